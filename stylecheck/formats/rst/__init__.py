"""reStructuredText, with Sphinx's roles and directives."""

from collections.abc import Container

from stylecheck.formats.blocks import Prose, Scope
from stylecheck.formats.comments import Slot
from stylecheck.formats.rst.structure import StructureReader


def parse(source: str, unread: Container[Scope]) -> Prose:
    return StructureReader(source, unread).read()


def comment_slot(source: str, offset: int) -> Slot | None:
    """Above the paragraph, since a comment cannot stand inside one."""
    reader = StructureReader(source, set(Scope))
    reader.read()
    if not offset:
        return Slot(reader.lines[0].start, "", blank_line=True)
    return next((slot for slot, end in reader.slots if slot.offset <= offset <= end), None)
