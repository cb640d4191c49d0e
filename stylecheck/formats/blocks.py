"""What every adapter yields: blocks of prose that know where they stand in the source."""

from bisect import bisect_right
from enum import StrEnum
from typing import NamedTuple

PLACEHOLDER = "◇"
"""Stands in prose for code, math, a URL or an image, which read as a noun."""

SOFT_BREAK = "\n"
"""Stands in prose for the end of a source line, which may or may not end a sentence."""


class Scope(StrEnum):
    BODY = "body"
    LIST = "list"
    HEADING = "heading"
    TABLE = "table"
    FOOTNOTE = "footnote"


class Piece(NamedTuple):
    """A run of a block's text that comes from one place in the source."""

    offset: int
    """Where it starts in the block's text."""
    start: int
    end: int
    verbatim: bool
    """Whether the text is the source's own, which alone may be edited."""


class Block(NamedTuple):
    """A paragraph, list item, heading or cell, with its markup taken out."""

    scope: Scope
    group: int
    """Blocks of one scope and group are judged together: each list and table has its own."""
    text: str
    pieces: list[Piece]

    def piece_index(self, offset: int) -> int:
        return bisect_right(self.pieces, offset, key=lambda piece: piece.offset) - 1

    def source_range(self, start: int, end: int) -> tuple[int, int]:
        """Where a non-empty range of the text stands in the source."""
        first = self.pieces[self.piece_index(start)]
        last = self.pieces[self.piece_index(end - 1)]
        return (
            first.start + start - first.offset if first.verbatim else first.start,
            last.start + end - last.offset if last.verbatim else last.end,
        )


class Comment(NamedTuple):
    start: int
    end: int
    text: str
    """Without its delimiters."""


class Prose(NamedTuple):
    """A document's own words. Quotations, captions, code and metadata are left out."""

    blocks: list[Block]
    comments: list[Comment]


class ProseBuilder:
    """Collects a document's prose while an adapter walks its markup from start to end."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.prose = Prose([], [])
        self._parts: list[str] = []
        self._pieces: list[Piece] = []
        self._length = 0

    def text(self, start: int, end: int) -> None:
        """Source text that reads as it stands. It must hold no line break."""
        if start == end:
            return
        pieces = self._pieces
        if pieces and pieces[-1].end == start and pieces[-1].verbatim:
            pieces[-1] = Piece(pieces[-1].offset, pieces[-1].start, end, True)
        else:
            pieces.append(Piece(self._length, start, end, True))
        self._parts.append(self.source[start:end])
        self._length += end - start

    def stand_in(self, start: int, end: int, text: str = PLACEHOLDER) -> None:
        """Source that reads as something else: code, an entity, an escape or a line break."""
        self._pieces.append(Piece(self._length, start, end, False))
        self._parts.append(text)
        self._length += len(text)

    def comment(self, start: int, end: int, text: str) -> None:
        self.prose.comments.append(Comment(start, end, text))

    def end_block(self, scope: Scope, group: int = 0) -> None:
        """Close the block that has been collected, if there is one."""
        if self._parts:
            text = "".join(self._parts)
            if not text.isascii():
                self.prose.blocks.append(Block(scope, group, text, self._pieces))
            self._parts, self._pieces, self._length = [], [], 0
