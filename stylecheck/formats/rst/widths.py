"""Titles and tables are drawn to the width of their text, so an edit must redraw them."""

import unicodedata
from bisect import bisect_right
from collections import Counter
from itertools import accumulate
from typing import NamedTuple

from stylecheck.formats.lines import Line
from stylecheck.text.edits import Edit


class CellLine(NamedTuple):
    """The text that one line of a table has in one cell."""

    start: int
    end: int
    limit: int | None
    """Where its column ends. This is None in a column that is open to the right."""


def cell_line(source: str, start: int, end: int, limit: int | None) -> CellLine:
    """The line of a cell between two offsets, without the spaces that pad it."""
    text = source[start:end].lstrip()
    start = end - len(text)
    return CellLine(start, start + len(text.rstrip()), limit)


def columns_of(text: str) -> list[int]:
    """The column at which each character starts, and then the column after the last."""
    return [0, *accumulate(map(_char_width, text))]


def _char_width(char: str) -> int:
    """A Japanese character takes two columns, and a combining mark none of its own."""
    wide = unicodedata.east_asian_width(char) in "WF"
    return 1 + wide - bool(unicodedata.combining(char))


def _growth(source: str, edit: Edit) -> int:
    return columns_of(edit.text)[-1] - columns_of(source[edit.start : edit.end])[-1]


def refit_title(source: str, rules: list[Line], edits: list[Edit]) -> list[Edit]:
    """Lengthen the underline and overline by as much as the title grows."""
    growth = sum(_growth(source, edit) for edit in edits)
    longer = [Edit(rule.end, rule.end, rule.text[0] * growth) for rule in rules if growth > 0]
    return edits + longer


def refit_cell(source: str, cell: list[CellLine], edits: list[Edit]) -> list[Edit] | None:
    """Give or take padding so that the column's edge stays put, if there is enough to take."""
    growths: Counter[CellLine] = Counter()
    for edit in edits:
        line = cell[bisect_right(cell, edit.start, key=lambda line: line.start) - 1]
        growths[line] += _growth(source, edit)
    padding = []
    for (_, end, limit), growth in growths.items():
        if limit is None or not growth:
            continue
        if growth > limit - end or source[end:limit].strip(" "):
            return None
        padding.append(Edit(limit - max(growth, 0), limit, " " * -growth))
    return edits + padding
