"""AsciiDoc, as Asciidoctor reads it."""

from stylecheck.formats.asciidoc.structure import StructureReader
from stylecheck.formats.asciidoc.syntax import ITEM
from stylecheck.formats.blocks import Prose, ProseOptions
from stylecheck.formats.comments import Slot, slot_above


def parse(source: str, options: ProseOptions) -> Prose:
    return StructureReader(source, options).read()


def comment_slot(source: str, offset: int) -> Slot:
    """After a blank line a comment would end a list, so there it follows the item above."""
    start = slot_above(source, offset).offset
    above = len(source[:start].rstrip())
    if above and ITEM.match(source[start : start + 40].lstrip()):
        start = source.find("\n", above, start) + 1 or start
    return Slot(start, "")
