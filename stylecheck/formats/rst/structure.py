"""Paragraphs, lists, titles, tables and directives, which indentation nests."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import partial

from stylecheck.formats.blocks import HARD_BREAK, Prose, Scope
from stylecheck.formats.comments import Slot
from stylecheck.formats.reader import Line, Role, by_name, lines_of
from stylecheck.formats.rst import layout
from stylecheck.formats.rst.text import TextReader

_ADMONITIONS = "attention caution danger error hint important note seealso tip warning"
_DIRECTIVES = by_name(
    {
        Role.BOX: f"{_ADMONITIONS} admonition card column compound container deprecated "
        "dropdown grid grid-item grid-item-card group-tab hlist ifconfig only rst-class sidebar "
        "tab tab-item tab-set tabs toggle topic versionadded versionchanged versionremoved",
        # What describes an API is set as a list of definitions, and often has a style of its own.
        Role.LIST: "attribute class classmethod confval data decorator describe envvar exception "
        "function glossary macro member method option property staticmethod struct type",
        Role.TABLE: "csv-table list-table table",
    }
)
"""Directives whose content is prose."""

_MARKER = re.compile(
    r"(?:(?P<bullet>[-*+•‣⁃])|\(?(?:\d+|#|[a-zA-Z]|[ivx]+|[IVX]+)(?P<number>[.)])"
    r"|(?P<footnote>\.\. +\[(?:\d+|#[\w.-]*|\*)\])"
    r"|\.\. +(?:\w+:)?(?P<directive>\w[\w.+-]*) ?::"
    r"|(?P<comment>\.\.)|(?P<line>\|)"
    r"|(?P<unread>:(?:[^:`\\]|\\.)+:|>>>|__|--?[A-Za-z][\w=<>, -]*?  +(?=\S)[^ ]*)"
    r")(?:[ \t]+|$)"
)
_RULE = re.compile(r"(?!::$|\.\.$)([!-/:-@\[-`{-~])\1+")
_CSV_CELL = re.compile(r'"((?:[^"]|"")*+)"?|([^,\s][^,\r\n]*)')
_CODE_IN_CELL = re.compile(r"^(?:\.\. |>>>)|::$")
_ITEM_IN_CELL = re.compile(r"(?:[-*+|]|\d+\.|#\.) +")


@dataclass
class _Level:
    """An open list item, definition, footnote or directive."""

    marker: str
    column: int
    """The marker's. Whatever is indented further belongs to this level."""
    content: int | None
    """The column of its paragraphs, once known. Text indented further still is a quotation."""


class StructureReader(TextReader):
    def __init__(self, source: str, unread: Container[Scope]) -> None:
        super().__init__(source, unread)
        self.lines = [*lines_of(source), Line(len(source), len(source), "")]
        self.index = 0
        self.levels = [_Level("", -1, 0)]
        self.slots: list[tuple[Slot, int]] = []
        """For each paragraph, where a comment on it can go and where it ends."""
        self.slot = Slot(0, "")

    def read(self) -> Prose:
        while self.index < len(self.lines):
            line = self.lines[self.index]
            self.index += 1
            if line.text:
                self.block(line)
        return self.finish()

    def indent(self, line: Line) -> int:
        return len(self.source[line.start : line.text_start].expandtabs())

    def block(self, line: Line) -> None:
        column, start = self.indent(line), line.text_start
        marker = _MARKER.match(self.source, start, line.end)
        following = self.lines[self.index]
        if marker and marker["number"] and _RULE.fullmatch(following.text):
            marker = None  # 1. はじめに, underlined
        is_term = not marker and bool(following.text) and self.indent(following) > column
        sibling = self.return_to(column, _list_kind(marker) or ("term" if is_term else ""))
        # Between two items, only a comment inside the first leaves the list whole.
        inside = (sibling.content or column + 1) if sibling else column
        self.slot = Slot(line.start, " " * inside, blank_line=True)
        level = self.levels[-1]
        if marker and marker["unread"]:
            self.skip_deeper_than(column, doctest=marker["unread"] == ">>>")
            return
        if level.content is None and not sibling:
            level.content = column
        if sibling or marker or column <= (level.content or 0) or _RULE.fullmatch(line.text):
            self.marked(line, column, marker, sibling)
        elif not self.table(line):
            self.skip_deeper_than(column - 1)

    def return_to(self, column: int, kind: str) -> _Level | None:
        """Close the levels that a line is outside, but for a list that it continues."""
        while column <= (level := self.levels[-1]).column:
            if kind and (level.marker, level.column) == (kind, column):
                return self.levels.pop()
            self.levels.pop()
            self.leave()
        return None

    def open_level(self, level: _Level, role: Role, sibling: _Level | None) -> None:
        self.levels.append(level)
        if not sibling:
            self.enter(role)

    def marked(
        self, line: Line, column: int, marker: re.Match[str] | None, sibling: _Level | None
    ) -> None:
        """Follow the markers that open a line, as in `- 1. .. note:: text`, to what they hold."""
        start = line.text_start
        while marker:
            content = column + marker.end() - start
            if kind := _list_kind(marker):
                self.open_level(_Level(kind, column, content), Role.LIST, sibling)
            elif marker["footnote"]:
                self.open_level(_Level("", column, None), Role.FOOTNOTE, None)
            elif marker["directive"]:
                if not self.directive(marker["directive"].lower(), column):
                    return
            elif marker["line"]:
                self.line_block(line, start, column)
                return
            else:
                end = (
                    self.skip_deeper_than(column)
                    if line.text != ".." or self.lines[self.index].text
                    else line.end
                )
                if marker["comment"]:
                    self.comment_on_next(start, marker.end(), end)
                return
            start, column, sibling = marker.end(), content, None
            marker = _MARKER.match(self.source, start, line.end)
        if start == line.text_start and not sibling and (self.table(line) or self.title(line)):
            return
        if start < line.end:
            self.paragraph(start, column, sibling)

    def directive(self, name: str, column: int) -> bool:
        """Whether the rest of the line is content, not an argument."""
        role = _DIRECTIVES.get(name)
        if role is None or name == "csv-table":
            first = self.index
            end = self.skip_deeper_than(column)
            if role:
                self.csv_table(self.lines[first : self.index], end)
            return False
        self.open_level(_Level("", column, None), role, None)
        if name in _ADMONITIONS.split():
            return True
        while name not in ("glossary", "tabs") and self.is_argument(column, name):
            self.index += 1
        return False

    def is_argument(self, column: int, name: str) -> bool:
        line = self.lines[self.index]
        return (
            bool(line.text)
            and self.indent(line) > column
            and not name.startswith(("version", "deprecated"))
        )

    def comment_on_next(self, start: int, text_start: int, end: int) -> None:
        text, reach = self.source[text_start:end], 0
        if "next-line" in text:
            index = self.index
            while index < len(self.lines) - 1 and not self.lines[index].text:
                index += 1
            while (line := self.lines[index]).text:
                marker = _MARKER.match(line.text)
                if reach and marker and marker.lastgroup not in ("line", "unread"):
                    break
                reach, index = line.end, index + 1
        self.comment(start, end, text, reach)

    def skip_deeper_than(self, column: int, *, doctest: bool = False) -> int:
        """Pass the lines that are indented under the last, and give where they end."""
        last = self.index - 1
        for index in range(self.index, len(self.lines)):
            line = self.lines[index]
            if not line.text:
                if doctest:
                    break
            elif doctest or self.indent(line) > column:
                last = index
            else:
                break
        self.index = last + 1
        return self.lines[last].end

    def paragraph(self, start: int, column: int, sibling: _Level | None) -> None:
        level, first = self.levels[-1], self.index
        while (line := self.lines[self.index]).text and not line.text.startswith(".. "):
            indent = self.indent(line)
            if level.content is None and indent > level.column:
                if line.text[0] == ":" and _MARKER.match(line.text):
                    break
                level.content = column = indent
            if not level.column < indent <= column or (
                indent < column and _MARKER.match(line.text)
            ):
                break
            self.index += 1
        end = self.lines[self.index - 1].end
        is_literal_next = self.source.endswith("::", start, end)
        is_term = self.index == first and line.text and self.indent(line) > column
        if sibling or (is_term and not is_literal_next and level.content is not None):
            self.open_level(_Level("term", column, None), Role.LIST, sibling)
            return
        self.inline(start, end - is_literal_next)
        self.end_block()
        self.slots.append((self.slot, end))
        if is_literal_next:
            self.skip_literal(column if level.content is not None else None)

    def skip_literal(self, column: int | None) -> None:
        first = self.index
        while first < len(self.lines) - 1 and not self.lines[first].text:
            first += 1
        line = self.lines[first]
        if column is None:
            column = max(self.indent(line) - 1, self.levels[-1].column)
        if self.indent(line) == column and re.match(r"[!-,/:-@^{-~]", line.text):
            # Unindented, with a mark such as $ or > before each line.
            self.index = first + 1
            self.skip_deeper_than(column, doctest=True)
        else:
            self.skip_deeper_than(column)

    def line_block(self, line: Line, start: int, column: int) -> None:
        self.inline(min(start + 2, line.end), line.end)
        while (following := self.lines[self.index]).text:
            indent = self.indent(following)
            if indent == column and following.text[:2] in ("|", "| "):
                self.line_break(line.end, following.text_start, HARD_BREAK)
                self.inline(min(following.text_start + 2, following.end), following.end)
            elif indent > column:
                self.inline(line.end, following.end)
            else:
                break
            line = following
            self.index += 1
        self.end_block()
        self.slots.append((self.slot, line.end))

    def title(self, line: Line) -> bool:
        """Take a title or a transition, if one starts on this line."""
        lines = self.lines[self.index - 1 : self.index + 2]
        if _RULE.fullmatch(line.text):
            if len(lines) < 3 or not lines[1].text or not _RULE.fullmatch(lines[2].text):
                return True
            line, rules = lines[1], lines[::2]
        elif _RULE.fullmatch(lines[1].text):
            rules = lines[1:2]
        else:
            return False
        self.index += len(rules)
        refit = partial(layout.refit_title, self.source, rules)
        self.heading(line.text_start, line.end, self.inline, refit)
        self.slots.append((self.slot, line.end))
        return True

    def table(self, line: Line) -> bool:
        """Take a table, if one starts on this line."""
        first = self.index - 1
        if layout.GRID_BORDER.fullmatch(line.text):
            while self.lines[self.index].text.startswith(("+", "|")):
                self.index += 1
            self.cells(layout.grid_cells(self.source, self.lines[first : self.index]))
        elif layout.SIMPLE_BORDER.fullmatch(line.text):
            while self.index < len(self.lines) - 1:
                self.index += 1
                is_border = layout.SIMPLE_BORDER.fullmatch(self.lines[self.index - 1].text)
                if is_border and not self.lines[self.index].text:
                    break
            self.cells(layout.simple_cells(self.source, self.lines[first : self.index]))
        else:
            return False
        return True

    def cells(self, cells: Iterable[list[layout.CellLine]]) -> None:
        self.enter(Role.TABLE)
        for cell in () if Scope.TABLE in self.unread else cells:
            texts = [self.source[line.start : line.end] for line in cell]
            # Code that runs over a cell's lines cannot be told from the words beside it.
            if any(_CODE_IN_CELL.search(t) or t.count("`") % 2 or t.count("``") % 2 for t in texts):
                continue
            refit = partial(layout.refit_cell, self.source, cell)
            for line, text in zip(cell, texts, strict=True):
                item = _ITEM_IN_CELL.match(text)
                if item or not text:
                    self.end_block()
                self.line_break(line.start, line.start)
                self.inline(line.start + (item.end() if item else 0), line.end)
                self.refit = refit
            self.end_block()
        self.leave()

    def csv_table(self, lines: list[Line], end: int) -> None:
        start = next((line.start for line in lines if not line.text), end)
        if any(line.text.startswith((":delim:", ":quote:", ":escape:")) for line in lines):
            return
        self.enter(Role.TABLE)
        for cell in _CSV_CELL.finditer(self.source, start, end):
            if "::" not in cell[0]:
                self.inline(*cell.span(cell.lastindex or 0))
                self.end_block()
        self.leave()


def _list_kind(marker: re.Match[str] | None) -> str:
    return (marker["bullet"] or marker["number"] or "") if marker else ""
