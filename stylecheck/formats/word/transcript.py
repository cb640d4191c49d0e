"""The markup in which a Word file's container writes out its paragraphs, one on each line.

Fixing edits a text and parses it again, so the text itself must carry the structure. Its marks are
control characters, which XML forbids, and so nothing in a document needs to be escaped.
"""

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

END_OF_HEAD = "\x02"
END_OF_MARK = "\x03"
_BETWEEN_FIELDS = "\x01"


class Kind(StrEnum):
    """What a paragraph's style, numbering and position make it."""

    BODY = "body"
    ITEM = "item"
    HEADING = "heading"
    QUOTATION = "quotation"
    CAPTION = "caption"
    LABEL = "label"
    UNREAD = "unread"
    """Code, a table of contents or a bibliography."""


class Head(NamedTuple):
    """This opens each line."""

    kind: Kind = Kind.BODY
    level: int = 0
    """How deeply a list's item is nested, counted from 0."""
    style: str = ""
    table: int = 0
    """The number of the table that holds the paragraph, or 0 outside of tables."""
    in_footnote: bool = False
    runs_on: bool = False
    """Whether a tracked change deletes the paragraph's end, which joins it to the next one."""


class Mark(StrEnum):
    """Each opens a stretch that runs to END_OF_MARK. Marks do not nest."""

    BOLD = "\x0e"
    LINK = "\x0f"
    OPAQUE = "\x10"
    """Code, an equation, a picture or what a field generates."""
    CITATION = "\x11"
    FIXED = "\x12"
    """Text that is read but cannot be edited, such as a tab or a locked content control."""
    RUBY = "\x13"
    BREAK = "\x14"
    COMMENT = "\x15"
    """A comment in the margin that is addressed to stylecheck."""


EDITABLE = (None, Mark.BOLD, Mark.LINK)
"""An edit may change text that has one of these marks."""

MARKED = re.compile(f"([{''.join(Mark)}])([^{END_OF_MARK}]*){END_OF_MARK}")
CONTROL = re.compile("[\x00-\x1f]")
_UNSEEN = re.compile(
    f"(?m)^[^{END_OF_HEAD}\n]*{END_OF_HEAD}"
    f"|{Mark.COMMENT}[^{END_OF_MARK}]*"
    f"|[{''.join(Mark)}{END_OF_MARK}]"
)


@lru_cache(maxsize=1024)
def written(head: Head, kind: Kind, table: int, in_footnote: bool) -> str:
    """Write the head that a paragraph's formatting gives it, completed by where it stands."""
    numbers = map(int, (head.level, table, in_footnote, head.runs_on))
    style = CONTROL.sub(" ", head.style)
    return _BETWEEN_FIELDS.join((kind, style, *map(str, numbers))) + END_OF_HEAD


@lru_cache(maxsize=1024)
def read_head(text: str) -> Head:
    kind, style, *numbers = text.split(_BETWEEN_FIELDS)
    level, table, in_footnote, runs_on = map(int, numbers)
    return Head(Kind(kind), level, style, table, bool(in_footnote), bool(runs_on))


def visible(transcript: str) -> str:
    """Return the characters that Word shows."""
    return _UNSEEN.sub("", transcript)


def unseen_ranges(transcript: str) -> list[tuple[int, int]]:
    return [match.span() for match in _UNSEEN.finditer(transcript)]
