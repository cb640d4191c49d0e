"""Titles and tables are drawn to the width of their text, so an edit must redraw them."""

import re
import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from stylecheck.formats.reader import Line
from stylecheck.text.edits import Edit

GRID_BORDER = re.compile(r"\+[-=][-=+]*\+")
SIMPLE_BORDER = re.compile(r"=+(?: +=+)+")


class CellLine(NamedTuple):
    start: int
    end: int
    limit: int | None
    """Where its column ends; None in a column that is open to the right."""


def width(text: str) -> int:
    return sum(map(_char_width, text))


def _char_width(char: str) -> int:
    wide = unicodedata.east_asian_width(char) in "WF"
    return 1 + wide - bool(unicodedata.combining(char))


def _growth(source: str, edit: Edit) -> int:
    return width(edit.text) - width(source[edit.start : edit.end])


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


def grid_cells(source: str, lines: list[Line]) -> Iterator[list[CellLine]]:
    """The cells of a grid table. One with cells that span rows is left alone."""
    if any(
        "\t" in line.text
        or (re.search(r"\+[-=]{2}", line.text) and not GRID_BORDER.fullmatch(line.text))
        for line in lines
    ):
        return
    corners: set[int] = set()
    row: dict[int, list[CellLine]] = {}
    for line in lines:
        if line.text[0] == "+":
            yield from row.values()
            corners, row = {corner.start() for corner in re.finditer(r"\+", line.text)}, {}
            continue
        columns = _columns(line)
        bars = [at for at, char in enumerate(line.text) if char == "|" and columns[at] in corners]
        for left, right in pairwise(line.text_start + bar for bar in bars):
            cell = row.setdefault(columns[left - line.text_start], [])
            cell.append(_cell_line(source, left + 1, right, right))


def simple_cells(source: str, lines: list[Line]) -> Iterator[list[CellLine]]:
    """The cells of a simple table. Lines that run over a column's edge are left alone."""
    margin = lines[0].text_start - lines[0].start
    spans = [rule.span() for rule in re.finditer("=+", lines[0].text)]
    row: dict[int, list[CellLine]] = {}
    for line in lines[1:]:
        is_rule = not line.text.strip("=- ")
        if line.text and (is_rule or line.text_start - line.start < margin + spans[0][1]):
            yield from row.values()
            row = {}
        if is_rule or "\t" in source[line.start : line.end]:
            continue
        start = min(line.start + margin, line.text_start)
        columns = _columns(Line(start, start, source[start : line.end]))
        offsets = {column: start + at for at, column in enumerate(columns)}
        reached = spans[: bisect_right(spans, (columns[-1], 0))]
        edges = [offsets.get(min(edge, columns[-1]), -1) for span in reached for edge in span]
        gaps = zip(edges[1::2], edges[2::2], strict=False)
        if -1 in edges[:-1] or any(source[left:right].strip() for left, right in gaps):
            continue
        for index, (left, right) in enumerate(zip(edges[::2], edges[1::2], strict=True)):
            is_last = index == len(spans) - 1
            if is_last or right == line.end or index < len(reached) - 1:
                cell = row.setdefault(index, [])
                cell.append(
                    _cell_line(
                        source, left, line.end if is_last else right, None if is_last else right
                    )
                )


def _columns(line: Line) -> list[int]:
    """The column at which each character starts, and the one after the last."""
    return [0, *accumulate(map(_char_width, line.text))]


def _cell_line(source: str, start: int, end: int, limit: int | None) -> CellLine:
    text = source[start:end].lstrip()
    start = end - len(text)
    return CellLine(start, start + len(text.rstrip()), limit)
