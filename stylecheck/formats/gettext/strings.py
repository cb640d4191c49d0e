"""Joins the quoted strings of a catalog into one text, and maps prose back onto them."""

import re
from bisect import bisect_right

from stylecheck.formats.blocks import Block, Piece
from stylecheck.formats.builder import refuse
from stylecheck.text.edits import Edit

STRING = r'"(?:[^"\\\r\n]++|\\.)*+"'

_STRING = re.compile(STRING)
_CHARACTERS = re.compile(r"[^\\]+|\\(?:[0-7]{1,3}|x[0-9A-Fa-f]+|.)")
_UNESCAPED = {"\\n": "\n", "\\t": "\t", '\\"': '"', "\\\\": "\\"}
_ESCAPED = str.maketrans({character: escape for escape, character in _UNESCAPED.items()})


class Unquoted:
    def __init__(self, source: str) -> None:
        self.length = 0
        self._source = source
        self._parts: list[str] = []
        self._runs: list[Piece] = []
        """Each is an escape, or the characters between escapes and the ends of a string."""
        self._offsets: list[int] = []

    @property
    def text(self) -> str:
        return "".join(self._parts)

    def add(self, start: int, end: int) -> tuple[int, int]:
        """Add the strings in a range of the source, and return their range in the text."""
        since = self.length
        for string in _STRING.finditer(self._source, start, end):
            for run in _CHARACTERS.finditer(self._source, string.start() + 1, string.end() - 1):
                is_plain = run[0][0] != "\\"
                self._add(
                    run[0] if is_plain else _UNESCAPED.get(run[0], " "), *run.span(), is_plain
                )
        self._add("\n", end, end, False)
        return since, self.length - 1

    def _add(self, text: str, start: int, end: int, verbatim: bool) -> None:
        self._runs.append(Piece(self.length, start, end, verbatim))
        self._offsets.append(self.length)
        self._parts.append(text)
        self.length += len(text)

    def in_source(self, block: Block) -> Block:
        """Return a block of the text with pieces that point into the source."""
        pieces = []
        for offset, start, end, verbatim in block.pieces:
            first, stop = bisect_right(self._offsets, start), bisect_right(self._offsets, end - 1)
            runs = self._runs[first - 1 : max(stop, first)]
            if not verbatim:
                pieces.append(Piece(offset, _start(runs[0], start), _end(runs[-1], end), False))
                continue
            for run in runs:
                at = offset + max(run.offset - start, 0)
                pieces.append(Piece(at, _start(run, start), _end(run, end), run.verbatim))
        # A refit of the block's own knows only the offsets of the joined text.
        return block._replace(pieces=pieces, refit=refuse if block.refit else _escaped)


def _start(run: Piece, offset: int) -> int:
    return run.start + offset - run.offset if offset > run.offset else run.start


def _end(run: Piece, offset: int) -> int:
    return min(run.start + offset - run.offset, run.end) if run.verbatim else run.end


def _escaped(edits: list[Edit]) -> list[Edit]:
    return [edit._replace(text=edit.text.translate(_ESCAPED)) for edit in edits]
