"""Finds the cells of a table whose columns are marked only by runs of = in its borders."""

import re
from collections.abc import Iterator

from stylecheck.formats.lines import Line
from stylecheck.formats.rst.widths import CellLine, cell_line, columns_of

BORDER = re.compile(r"=+(?: +=+)+")


def cells(source: str, lines: list[Line]) -> Iterator[list[CellLine]]:
    """Each cell as its lines. A line with text in the first column starts a new row."""
    top = lines[0]
    margin = top.text_start - top.start
    spans = [rule.span() for rule in re.finditer("=+", top.text)]
    row: dict[int, list[CellLine]] = {}
    for line in lines[1:]:
        is_rule = not line.text.strip("=- ")
        starts_row = line.text_start - line.start < margin + spans[0][1]
        if line.text and (is_rule or starts_row):
            yield from row.values()
            row = {}
        if not is_rule and "\t" not in source[line.start : line.end]:
            start = min(line.start + margin, line.text_start)
            for index, part in enumerate(_cell_lines(source, start, line.end, spans)):
                row.setdefault(index, []).append(part)


def _cell_lines(source: str, start: int, end: int, spans: list[tuple[int, int]]) -> list[CellLine]:
    """Cut a line into its columns. One whose text runs over a column's edge is left alone."""
    columns = columns_of(source[start:end])
    width = columns[-1]
    offsets = {column: start + at for at, column in enumerate(columns)}
    parts = []
    previous_end = start
    for index, (left, right) in enumerate(spans):
        if left >= width:
            break
        # Only the last column may be wider than its border.
        is_last = index == len(spans) - 1
        part_start = offsets.get(left)
        part_end = end if is_last else offsets.get(min(right, width))
        if part_start is None or part_end is None or source[previous_end:part_start].strip():
            return []
        parts.append(cell_line(source, part_start, part_end, None if is_last else part_end))
        previous_end = part_end
    return parts if previous_end == end else parts[:-1]
