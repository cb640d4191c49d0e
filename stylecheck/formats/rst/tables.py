"""Reads the cells of grid, simple and CSV tables."""

import re
from collections.abc import Iterable
from functools import partial

from stylecheck.formats.blocks import Scope
from stylecheck.formats.lines import Line
from stylecheck.formats.roles import Role
from stylecheck.formats.rst import grid_table, simple_table
from stylecheck.formats.rst.text import TextReader
from stylecheck.formats.rst.widths import CellLine, refit_cell

_CSV_CELL = re.compile(r'"((?:[^"]|"")*+)"?|([^,\s][^,\r\n]*)')
_CODE_IN_CELL = re.compile(r"^(?:\.\. |>>>)|::$")
_ITEM_IN_CELL = re.compile(r"(?:[-*+|]|\d+\.|#\.) +")


def read_table(reader: TextReader, lines: list[Line], first: int) -> int | None:
    """Read the table that starts on the line `first`, if one does, and give the line after it."""
    end = first + 1
    if grid_table.BORDER.fullmatch(lines[first].text):
        while lines[end].text.startswith(("+", "|")):
            end += 1
        _read_cells(reader, grid_table.cells(reader.source, lines[first:end]))
    elif simple_table.BORDER.fullmatch(lines[first].text):
        end = _simple_table_end(lines, first)
        _read_cells(reader, simple_table.cells(reader.source, lines[first:end]))
    else:
        return None
    return end


def _simple_table_end(lines: list[Line], first: int) -> int:
    """The table ends with a border above a blank line. With none, it ends with its paragraph."""
    for index in range(first + 1, len(lines) - 1):
        if simple_table.BORDER.fullmatch(lines[index].text) and not lines[index + 1].text:
            return index + 1
        # A line that is not indented and fills no column is a paragraph after a broken table.
        if not lines[index - 1].text and _is_paragraph(lines[index]):
            return index
    return len(lines) - 1


def _is_paragraph(line: Line) -> bool:
    return line.start == line.text_start and "。" in line.text and "  " not in line.text


def _read_cells(reader: TextReader, cells: Iterable[list[CellLine]]) -> None:
    reader.enter(Role.TABLE)
    for cell in cells if reader.wants(Scope.TABLE) else ():
        texts = [reader.source[line.start : line.end] for line in cell]
        if any(map(_may_be_code, texts)):
            continue
        refit = partial(refit_cell, reader.source, cell)
        for line, text in zip(cell, texts, strict=True):
            item = _ITEM_IN_CELL.match(text)
            if item or not text:
                reader.end_block()
            reader.line_break(line.start, line.start)
            reader.inline(line.start + (item.end() if item else 0), line.end)
            reader.refit = refit
        reader.end_block()
    reader.leave()


def _may_be_code(text: str) -> bool:
    """Code that runs over a cell's lines cannot be told from the words beside it."""
    return bool(_CODE_IN_CELL.search(text) or text.count("`") % 2 or text.count("``") % 2)


def read_csv_table(reader: TextReader, lines: list[Line], end: int) -> None:
    """Read the content of a csv-table, unless its options give it a dialect of its own."""
    if any(line.text.startswith((":delim:", ":quote:", ":escape:")) for line in lines):
        return
    start = next((line.start for line in lines if not line.text), end)
    reader.enter(Role.TABLE)
    for cell in _CSV_CELL.finditer(reader.source, start, end):
        if "::" not in cell[0]:
            reader.whole(Role.BOX, *cell.span(cell.lastindex or 0), reader.inline)
    reader.leave()
