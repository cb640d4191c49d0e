"""Where a comment can be put without changing what a document shows."""

import re
from typing import NamedTuple

from stylecheck.text.positions import LINE_BREAK


class Slot(NamedTuple):
    offset: int
    """The comment is inserted here, at the start of a line."""
    indent: str
    blank_line: bool = False
    """Whether the comment needs a blank line on either side."""


def slot_above(source: str, offset: int) -> Slot:
    """The usual slot is above the line that holds `offset`, and is indented like it."""
    start = max(source.rfind("\n", 0, offset), source.rfind("\r", 0, offset)) + 1
    start = start or int(source.startswith("\ufeff"))
    indent = re.compile(r"[ \t]*").match(source, start)
    return Slot(start, indent[0] if indent else "")


def fill(source: str, slot: Slot, comment: str) -> str:
    """The text to insert at a slot, with the document's own line ends."""
    line_break = LINE_BREAK.search(source)
    newline = line_break[0] if line_break else "\n"
    if not slot.blank_line:
        return slot.indent + comment + newline
    above = source[slot_above(source, max(slot.offset - len(newline), 0)).offset : slot.offset]
    return newline * bool(above.strip()) + slot.indent + comment + newline * 2
