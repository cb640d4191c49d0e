"""AsciiDoc, as Asciidoctor reads it."""

from collections.abc import Container

from stylecheck.formats.asciidoc.structure import ITEM, StructureReader
from stylecheck.formats.blocks import Prose, Scope
from stylecheck.formats.comments import Slot, slot_above
from stylecheck.formats.front_matter import without_front_matter


def parse(source: str, unread: Container[Scope]) -> Prose:
    return StructureReader(without_front_matter(source), unread).read()


def comment_slot(source: str, offset: int) -> Slot:
    """After a blank line a comment would end a list, so there it follows the item above."""
    start = slot_above(source, offset).offset
    above = len(source[:start].rstrip())
    if above and ITEM.match(source[start : start + 40].lstrip()):
        start = source.find("\n", above, start) + 1 or start
    return Slot(start, "")
