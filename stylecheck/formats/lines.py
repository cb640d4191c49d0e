"""Lines and paragraphs of a source, whichever line ends it was saved with."""

import re
from collections.abc import Iterator
from typing import NamedTuple

BLANK_LINE = r"(?:\r\n?+|\n)[ \t]*+[\r\n]"
"""A pattern for the end of a line and the empty line after it."""

_BLANK_LINE = re.compile(BLANK_LINE)
_LINE = re.compile(r"([ \t]*+)([^\r\n]*+)(?:\r\n?|\n|\Z)")
_LINE_END = re.compile(r"[ \t]*+(?:[\r\n]|\Z)")
# Indentation, with the markers of any quotations and list items that open on the line.
_MARGIN = re.compile(r"(?:[ \t>\ufeff]|(?:[-*+]|\d{1,9}[.)])[ \t])*+")
_WIDEST_MARGIN = 200


class Line(NamedTuple):
    start: int
    text_start: int
    text: str
    """The line without its indentation and trailing spaces."""

    @property
    def end(self) -> int:
        return self.text_start + len(self.text)


def lines_of(source: str) -> Iterator[Line]:
    for match in _LINE.finditer(source, source.startswith("\ufeff")):
        yield Line(match.start(), match.end(1), match[2].rstrip())


def margin_before(source: str, offset: int) -> str | None:
    """What stands before `offset` on its line, if that is only indentation and Markdown markers."""
    if source[offset - 1 : offset] == "\n":
        return ""
    earliest = max(offset - _WIDEST_MARGIN, 0)
    line_start = source.rfind("\n", earliest, offset) + 1
    if not line_start and earliest:
        return None
    margin = _MARGIN.fullmatch(source, line_start, offset)
    return margin[0] if margin else None


def starts_line(source: str, offset: int) -> bool:
    return margin_before(source, offset) is not None


def ends_line(source: str, offset: int) -> bool:
    return _LINE_END.match(source, offset) is not None


def line_end(source: str, offset: int) -> int:
    """Where the line that holds `offset` ends, before its line break."""
    end = source.find("\n", offset)
    return len(source) if end < 0 else end - source.endswith("\r", offset, end)


def paragraph_end(source: str, offset: int) -> int:
    blank_line = _BLANK_LINE.search(source, offset)
    return blank_line.start() if blank_line else len(source)


def has_blank_line(source: str, start: int, end: int) -> bool:
    return _BLANK_LINE.search(source, start, end) is not None
