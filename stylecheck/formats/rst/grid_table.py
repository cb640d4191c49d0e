"""Finds the cells of a table that is drawn with +, - and |."""

import re
from collections.abc import Iterator
from itertools import pairwise

from stylecheck.formats.lines import Line
from stylecheck.formats.rst.widths import CellLine, cell_line, columns_of

BORDER = re.compile(r"\+[-=][-=+]*\+")
_PART_OF_A_BORDER = re.compile(r"\+[-=]{2}")


def cells(source: str, lines: list[Line]) -> Iterator[list[CellLine]]:
    """Each cell as its lines. A table with tabs, or with cells that span rows, is left alone."""
    if any("\t" in line.text or _has_partial_border(line.text) for line in lines):
        return
    corners: set[int] = set()
    row: dict[int, list[CellLine]] = {}
    for line in lines:
        if line.text[0] == "+":
            yield from row.values()
            corners, row = {corner.start() for corner in re.finditer(r"\+", line.text)}, {}
        else:
            for column, part in _cell_lines(source, line, corners):
                row.setdefault(column, []).append(part)


def _has_partial_border(text: str) -> bool:
    """A border stops short where a cell goes on into the next row."""
    return _PART_OF_A_BORDER.search(text) is not None and not BORDER.fullmatch(text)


def _cell_lines(source: str, line: Line, corners: set[int]) -> Iterator[tuple[int, CellLine]]:
    """Cut a line at the bars that stand under a corner, and give each part with its column."""
    columns = columns_of(line.text)
    bars = [at for at, char in enumerate(line.text) if char == "|" and columns[at] in corners]
    for left, right in pairwise(bars):
        start, end = line.text_start + left + 1, line.text_start + right
        yield columns[left], cell_line(source, start, end, end)
