"""Spares the parser the rows of ordinary tables, which can be half of its work on a manual."""

import re
from bisect import bisect_left

_TABLE = re.compile(r"\n\r?\n(?P<head>\|.*)\n\|[-:| ]+\r?(?P<rows>(?:\n\|.*)*+)(?=\n\r?\n|\n?\Z)")
_ROWS_WITHOUT_MARKUP = re.compile(r"(?:\r?\n\|[^\r\n`*_\[<\\&~$]*+(?![^\r\n]))++")
_CELL_WITH_JAPANESE = re.compile(r"\|[ \t]*+([^|\n\x7f]*+\x7f(?:[ \t]*+[^|\s]++)*+)")


def without_tables(skeleton: str, source: str) -> str:
    """Blank out tables, for when no rule reads them."""

    def blank(table: re.Match[str]) -> str:
        # A comment or a closing tag in a cell matters outside the table too.
        text = source[table.start() : table.end()]
        is_needed = ">" in text and ("<!--" in text or "-->" in text or "</" in text)
        return table[0] if is_needed else "\n".ljust(len(table[0]))

    return _TABLE.sub(blank, skeleton)


class SimpleRows:
    """Blanks out the rows that hold no markup, and keeps the ranges of their cells."""

    def __init__(self, skeleton: str, mark_starts: list[int]) -> None:
        self.cells: dict[int, list[tuple[int, int]]] = {}
        """The cells, by where their table starts."""
        self._mark_starts = mark_starts
        self.skeleton = _TABLE.sub(self._blank, skeleton)

    def _blank(self, table: re.Match[str]) -> str:
        skeleton, (copied, end) = table.string, table.span()
        if bisect_left(self._mark_starts, copied) != bisect_left(self._mark_starts, end):
            return table[0]
        cells = self.cells[table.start("head")] = []
        parts: list[str] = []
        # The carriage return of the line above goes with each row.
        for rows in _ROWS_WITHOUT_MARKUP.finditer(skeleton, table.start("rows") - 1, end):
            cells += (cell.span(1) for cell in _CELL_WITH_JAPANESE.finditer(skeleton, *rows.span()))
            parts += skeleton[copied : rows.start()], " " * len(rows[0])
            copied = rows.end()
        return "".join([*parts, skeleton[copied:end]])
