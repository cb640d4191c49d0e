"""Collects the text of one block, and remembers where each part of it came from."""

from bisect import bisect_left
from functools import partial

from stylecheck.formats import notation
from stylecheck.formats.blocks import PLACEHOLDER, Label, Piece, Refit
from stylecheck.text.edits import Edit

# An address is matched beyond the end of its text, to see whether it runs to the end of the line.
_LOOKAHEAD = 200

new_piece = partial(tuple.__new__, Piece)
"""Makes a piece from a tuple, in half the time that its constructor takes."""


class BlockBuilder:
    def __init__(self, source: str, signs: list[int]) -> None:
        self.source = source
        self.signs = signs
        self.length = 0
        self.parts: list[str] = []
        self.pieces: list[Piece] = []
        self.labels: list[Label] = []
        self.fragile_ruby: list[int] = []
        """The indexes of the pieces whose reading depends on the ending after them."""

    def add_text(self, start: int, end: int) -> None:
        """Add source that reads as it stands, but for URLs and ruby. It holds no line break."""
        if self.signs[bisect_left(self.signs, start)] < end:
            start = self._add_notation(start, end)
        if start < end:
            self._add_verbatim(start, end)

    def _add_notation(self, start: int, end: int) -> int:
        """Add the text up to the end of its last address or ruby, and give that offset."""
        for match in notation.pattern().finditer(self.source, start, end + _LOOKAHEAD):
            if match.start() >= end or (match.end() > end and match.lastgroup != "url"):
                break
            if start < match.start():
                self._add_verbatim(start, match.start())
            start = min(match.end(), end)
            if match.lastgroup == "url":
                self.add_stand_in(match.start(), start)
            elif match.lastgroup:
                self.add_ruby(match.start(), start, match[match.lastgroup])
        return start

    def _add_verbatim(self, start: int, end: int) -> None:
        pieces = self.pieces
        if pieces and pieces[-1].end == start and pieces[-1].verbatim:
            pieces[-1] = Piece(pieces[-1].offset, pieces[-1].start, end, True)
        else:
            pieces.append(new_piece((self.length, start, end, True)))
        self.parts.append(self.source[start:end])
        self.length += end - start

    def add_stand_in(self, start: int, end: int, text: str = PLACEHOLDER) -> None:
        """Add source that reads as something else: code, an entity, an escape or a line break."""
        if text:
            self.pieces.append(new_piece((self.length, start, end, False)))
            self.parts.append(text)
            self.length += len(text)

    def add_ruby(self, start: int, end: int, base: str) -> None:
        """Add characters that carry a reading. No edit may change them."""
        if notation.reading_changes(base):
            self.fragile_ruby.append(len(self.pieces))
        self.add_stand_in(start, end, base)

    def guard_ruby(self, refit: Refit | None) -> Refit:
        """Extend `refit` so that it refuses to turn 来(く)る into 来(く)ます."""
        after_ruby = (index + 1 for index in self.fragile_ruby if index + 1 < len(self.pieces))
        return partial(_refit_unless_at, {self.pieces[index].start for index in after_ruby}, refit)

    def clear(self) -> None:
        self.parts, self.pieces, self.labels, self.fragile_ruby = [], [], [], []
        self.length = 0


def _refit_unless_at(
    offsets: set[int], refit: Refit | None, edits: list[Edit]
) -> list[Edit] | None:
    if any(edit.start in offsets for edit in edits):
        return None
    return refit(edits) if refit else edits


def refuse(_: list[Edit]) -> None:
    """The refit of a block that no edit may touch."""
