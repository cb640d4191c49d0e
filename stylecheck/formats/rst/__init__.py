"""reStructuredText, with Sphinx's roles and directives."""

from stylecheck.formats.blocks import Prose, ProseOptions, Scope
from stylecheck.formats.comments import Slot
from stylecheck.formats.rst.structure import StructureReader


def parse(source: str, options: ProseOptions) -> Prose:
    return StructureReader(source, options).read()


def comment_slot(source: str, offset: int) -> Slot | None:
    """The slot is above the paragraph, since a comment cannot stand inside one."""
    reader = StructureReader(source, ProseOptions(frozenset(Scope)))
    reader.read()
    if not offset:
        return Slot(reader.lines[0].start, "", blank_line=True)
    return next((slot for slot, end in reader.slots if slot.offset <= offset <= end), None)
