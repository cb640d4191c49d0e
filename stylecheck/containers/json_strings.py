"""Finds where the values of a valid JSON text stand, which the json module does not tell."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from stylecheck.text.edits import Edit

_DECODER = json.JSONDecoder()
_BEFORE_VALUE = re.compile(r"[\s,:]*")
_SURROGATE_PAIR = r"\\u[dD][89abAB]..\\u[dD][c-fC-F].."
_CHARACTERS = re.compile(
    rf"(?P<plain>[^\\]+)|(?P<pair>{_SURROGATE_PAIR})|(?P<codes>(?:(?!{_SURROGATE_PAIR})\\u....)+)|\\."
)
_WIDTHS = {"plain": 1, "pair": 12, "codes": 6, None: 2}


def values_in(text: str, start: int) -> Iterator[tuple[int, int]]:
    """Yield the range of each item of the array at `start`, or of an object's keys and values."""
    position = start + 1
    while True:
        gap = _BEFORE_VALUE.match(text, position)
        assert gap
        if text[gap.end()] in "]}":
            return
        _, position = _DECODER.raw_decode(text, gap.end())
        yield gap.end(), position


def members_of(text: str, start: int) -> dict[str, tuple[int, int]]:
    ranges = values_in(text, start)
    return {json.loads(text[slice(*key)]): value for key, value in zip(ranges, ranges, strict=True)}


class _Run(NamedTuple):
    """Characters of the decoded text that each take the same room in the JSON."""

    offset: int
    start: int
    width: int
    length: int


class JoinedStrings:
    """Maps the text that a string, or an array of them, holds back onto the JSON."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self._runs: list[_Run] = []
        offset = 0
        for first, last in values_in(text, start) if text[start] == "[" else [(start, end)]:
            for match in _CHARACTERS.finditer(text, first + 1, last - 1):
                width = _WIDTHS[match.lastgroup]
                self._runs.append(_Run(offset, match.start(), width, len(match[0]) // width))
                offset += self._runs[-1].length

    def ranges(self, start: int, end: int) -> list[tuple[int, int]]:
        """Return a range of the JSON for each string that a range of the text reaches into."""
        # An insertion goes with the character before it.
        first = self._run_at(start if start < end else max(start - 1, 0))
        ranges: list[tuple[int, int]] = []
        for run in self._runs[first : self._run_at(max(end - 1, 0)) + 1]:
            since, until = max(start - run.offset, 0), min(end - run.offset, run.length)
            opening = run.start + since * run.width
            if ranges and ranges[-1][1] == opening:
                opening = ranges.pop()[0]
            ranges.append((opening, run.start + until * run.width))
        return ranges

    def edits(self, edit: Edit, *, ascii_only: bool) -> list[Edit]:
        first, *others = self.ranges(edit.start, edit.end)
        escaped = json.dumps(edit.text, ensure_ascii=ascii_only)[1:-1]
        return [Edit(*first, escaped), *(Edit(*each, "") for each in others)]

    def _run_at(self, offset: int) -> int:
        return bisect_right(self._runs, offset, key=lambda run: run.offset) - 1
