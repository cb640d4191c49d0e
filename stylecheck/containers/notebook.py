"""The container of a Jupyter notebook. Its text is the Markdown cells, and its lines the JSON's."""

import json
import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any

from stylecheck.containers.container import Region, region_of
from stylecheck.containers.json_strings import JoinedStrings, members_of, values_in
from stylecheck.containers.plain import Source
from stylecheck.containers.text_file import TextFile
from stylecheck.formats.notebook import BETWEEN_CELLS
from stylecheck.text.edits import Edit
from stylecheck.text.errors import StylecheckError
from stylecheck.text.positions import LineIndex

# JSON can hold half of a surrogate pair, which is no character and cannot be printed.
_SURROGATE = re.compile("[\ud800-\udfff]")


class Notebook(TextFile):
    def __init__(self, source: Source) -> None:
        super().__init__(source)
        cells = _markdown_cells(source.text)
        self.text = _SURROGATE.sub("\ufffd", BETWEEN_CELLS.join(cells.values()))
        self._indexes = list(cells)
        lengths = (len(cell) + len(BETWEEN_CELLS) for cell in cells.values())
        self._starts = list(accumulate(lengths, initial=0))
        self._strings: dict[int, JoinedStrings] = {}

    def source_edits(self, edits: Sequence[Edit]) -> list[Edit]:
        # A notebook that spells its Japanese as \u3067 goes on doing so.
        ascii_only = self.source.text.isascii()
        mapped = []
        for start, end, text in edits:
            strings, base = self._cell_at(start)
            mapped += strings.edits(Edit(start - base, end - base, text), ascii_only=ascii_only)
        return mapped

    def region(self, start: int, end: int) -> Region:
        strings, base = self._cell_at(start)
        ranges = strings.ranges(start - base, end - base)
        return region_of(self._json_lines, ranges[0][0], ranges[-1][1])

    def replacements(self, edits: Sequence[Edit]) -> list[tuple[Region, str]]:
        return [
            (region_of(self._json_lines, edit.start, edit.end), edit.text)
            for edit in self.source_edits(edits)
        ]

    def placed(self, message: str, offset: int, sentence: str) -> str:
        index = self._indexes[bisect_right(self._starts, offset) - 1]
        return f"{message}（セル {index + 1}）"

    def _cell_at(self, offset: int) -> tuple[JoinedStrings, int]:
        """Cells are looked for in the JSON only now, as most have nothing to report."""
        number = bisect_right(self._starts, offset) - 1
        if number not in self._strings:
            members = members_of(self.source.text, self._cell_starts[self._indexes[number]])
            self._strings[number] = JoinedStrings(self.source.text, *members["source"])
        return self._strings[number], self._starts[number]

    @cached_property
    def _cell_starts(self) -> list[int]:
        text = self.source.text
        members = members_of(text, text.index("{"))
        if "cells" in members:
            return [start for start, _ in values_in(text, members["cells"][0])]
        [sheet, *_] = values_in(text, members["worksheets"][0])
        return [start for start, _ in values_in(text, members_of(text, sheet[0])["cells"][0])]

    @cached_property
    def _json_lines(self) -> LineIndex:
        return LineIndex(self.source.text)


def _markdown_cells(text: str) -> dict[int, str]:
    """Return the text of each Markdown cell, by its index among all the cells."""
    try:
        # Editors create a new notebook as an empty file.
        notebook: Any = json.loads(text) if text.strip() else {"cells": []}
    except (ValueError, RecursionError) as error:
        raise StylecheckError(f"a damaged notebook, not valid JSON: {error}") from error
    try:
        # Until version 4 of the format, the cells stood in a worksheet.
        cells = notebook["cells"] if "cells" in notebook else notebook["worksheets"][0]["cells"]
        sources = {
            index: cell["source"]
            for index, cell in enumerate(cells)
            if cell["cell_type"] == "markdown"
        }
        if not any(isinstance(source, dict) for source in sources.values()):
            return {index: "".join(source) for index, source in sources.items()}
    except (LookupError, TypeError):
        pass
    raise StylecheckError("JSON, but not a Jupyter notebook")
