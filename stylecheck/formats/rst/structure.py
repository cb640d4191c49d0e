"""Paragraphs, lists, titles, quotations and directives, which indentation nests."""

import re
from dataclasses import dataclass
from functools import partial

from stylecheck.formats import sphinx
from stylecheck.formats.blocks import HARD_BREAK, Prose, ProseOptions
from stylecheck.formats.builder import refuse
from stylecheck.formats.comments import Slot
from stylecheck.formats.lines import Line
from stylecheck.formats.roles import BOX_ROLES, SEALING_ROLES, Role
from stylecheck.formats.rst.cursor import MARKER, RULE, Cursor
from stylecheck.formats.rst.tables import read_csv_table, read_table
from stylecheck.formats.rst.widths import refit_title

_TARGET = re.compile(r"\.\. +_[^:]*:")
_VERSION = re.compile(r"(?:[!-~]+(?:[ \t]+|$))?(?:\d[!-~]*(?:[ \t]+|$))?")


@dataclass
class _Level:
    """An open list item, definition, quotation, footnote or directive."""

    marker: str
    column: int
    """The column of the marker. Whatever is indented further belongs to this level."""
    content: int | None
    """The column of its paragraphs, once known. Text indented further still is a quotation."""


class StructureReader(Cursor):
    def __init__(self, source: str, options: ProseOptions) -> None:
        super().__init__(source, options)
        self.levels = [_Level("", -1, 0)]
        self.slots: list[tuple[Slot, int]] = []
        """For each paragraph, where a comment on it can go and where it ends."""
        self.slot = Slot(0, "")
        self.has_prose = False
        """Whether a paragraph or a directive has ended the metadata at the top of the file."""

    def read(self) -> Prose:
        while self.index < len(self.lines):
            line = self.lines[self.index]
            self.index += 1
            if line.text:
                self.block(line)
        return self.finish()

    def block(self, line: Line) -> None:
        column = self.indent(line)
        marker = MARKER.match(self.source, line.text_start, line.end)
        following = self.lines[self.index]
        if marker and marker["number"] and RULE.fullmatch(following.text):
            marker = None  # This is a numbered title: 1. はじめに
        is_term = not marker and bool(following.text) and self.indent(following) > column
        sibling = self.return_to(column, _list_kind(marker) or ("term" if is_term else ""))
        # Between two items, only a comment inside the first leaves the list whole.
        inside = (sibling.content or column + 1) if sibling else column
        self.slot = Slot(line.start, " " * inside, blank_line=True)
        level = self.levels[-1]
        if marker and self.skip_metadata(marker, column):
            return
        if level.content is None and not sibling:
            level.content = column
        if not sibling and column > (level.content or 0) and self.is_quotation(line, marker):
            self.open_level(_Level("", column - 1, column), self.configured(Role.QUOTATION), None)
        self.marked(line, column, marker, sibling)

    def skip_metadata(self, marker: re.Match[str], column: int) -> bool:
        """Pass a doctest, a target, a directive's option, or a field at the top of the file."""
        if marker["unread"] == ">>>":
            self.skip_paragraph()
            return True
        field = marker["field"]
        is_setting = field and (self.is_directive_option() or not self.has_prose)
        if marker["unread"] or (is_setting and not self.is_read(field.strip(":"))):
            self.skip_deeper_than(column)
            return True
        return False

    def is_read(self, field: str) -> bool:
        return field in self.options.read or field.lower() == "abstract"

    def is_directive_option(self) -> bool:
        """Options follow the line of their directive, with no blank line between."""
        level = self.levels[-1]
        return level.content is None and not level.marker and bool(self.lines[self.index - 2].text)

    def is_quotation(self, line: Line, marker: re.Match[str] | None) -> bool:
        """People indent lists, tables and directives for looks, and mean no quotation by it."""
        if marker is None:
            return not (RULE.fullmatch(line.text) or re.match(r"\+[-=]|=+ +=", line.text))
        return bool(marker["line"]) or self.is_attributed(self.indent(line))

    def return_to(self, column: int, kind: str) -> _Level | None:
        """Close the levels that a line is outside, but for a list that it continues."""
        while column <= (level := self.levels[-1]).column:
            if kind and (level.marker, level.column) == (kind, column):
                return self.levels.pop()
            self.levels.pop()
            self.leave()
        return None

    def open_level(self, level: _Level, role: Role, sibling: _Level | None, name: str = "") -> None:
        self.levels.append(level)
        if not sibling:
            self.enter(role, name)
        if role is Role.LIST:
            self.start_item()

    def marked(
        self, line: Line, column: int, marker: re.Match[str] | None, sibling: _Level | None
    ) -> None:
        """Follow the markers that open a line, as in `- 1. .. note:: text`, to what they hold."""
        start = line.text_start
        while marker:
            end = self.follow_marker(marker, line, column, sibling)
            if end is None:
                return
            start, column, sibling = end, column + end - start, None
            marker = MARKER.match(self.source, start, line.end)
        if start == line.text_start and not sibling and (self.table() or self.title(line)):
            return
        if start < line.end:
            self.paragraph(start, column, sibling)

    def follow_marker(
        self, marker: re.Match[str], line: Line, column: int, sibling: _Level | None
    ) -> int | None:
        """Open what a marker starts, and give where its text is, unless it took the whole line."""
        if kind := _list_kind(marker):
            is_item = marker["bullet"] or marker["number"]
            content = column + len(marker[0]) if is_item else None
            self.open_level(_Level(kind, column, content), Role.LIST, sibling)
        elif marker["footnote"]:
            self.open_level(_Level("", column, None), Role.FOOTNOTE, None)
        elif marker["directive"]:
            return self.directive(marker, line, column)
        elif marker["line"]:
            self.line_block(line, marker.start(), column)
            return None
        elif _TARGET.match(self.source, marker.start(), line.end):
            self.skip_arguments(column)
            return None
        else:
            # An empty comment takes nothing after it, and only ends what is above it.
            is_empty = line.text == ".." and not self.lines[self.index].text
            end = line.end if is_empty else self.skip_deeper_than(column)
            if marker["comment"]:
                self.comment_on_next(marker.start(), marker.end(), end)
            return None
        return marker.end()

    def directive(self, marker: re.Match[str], line: Line, column: int) -> int | None:
        """Open a directive, and give where its text starts if that is on its own line."""
        name, argument = marker["directive"].lower(), self.source[marker.end() : line.end]
        classes = argument.split() if name in ("container", "rst-class") else []
        role = self.configured(sphinx.directive_role(name), marker["directive"], *classes)
        if role is Role.TABLE or (name in sphinx.TITLED and role is not Role.SEALED):
            title = Role.CAPTION if role is Role.TABLE else Role.LABEL
            self.whole(title, marker.end(), line.end, self.inline)
        self.is_under_picture = name == "image"
        if role in SEALING_ROLES or name == "csv-table":
            first, end = self.index, self.skip_deeper_than(column)
            if role is Role.TABLE:
                read_csv_table(self, self.lines[first : self.index], end)
            elif role is Role.UNKNOWN:
                self.pass_over(marker["directive"], marker.end(), end)
            return None
        self.open_level(_Level("", column, None), role, None, name)
        self.has_prose = True
        if name in sphinx.VERSION_NOTES:
            version = _VERSION.match(self.source, marker.end(), line.end)
            return version.end() if version else None
        is_text = "。" in argument and role in BOX_ROLES and name not in sphinx.TITLED
        if name in sphinx.ADMONITIONS or is_text:
            return marker.end()
        if argument or (role not in (*BOX_ROLES, Role.QUOTATION) and name != "glossary"):
            self.skip_arguments(column)
        return None

    def paragraph(self, start: int, column: int, sibling: _Level | None) -> None:
        level, first = self.levels[-1], self.index
        column = self.pass_rest_of_paragraph(level, column)
        end, following = self.lines[self.index - 1].end, self.lines[self.index]
        is_literal_next = self.source.endswith("::", start, end)
        is_term = self.index == first and following.text and self.indent(following) > column
        if sibling or (is_term and not is_literal_next and level.content is not None):
            self.term(start, end)
            self.open_level(_Level("term", column, None), Role.LIST, sibling)
            return
        self.has_prose |= level.marker != "field"
        self.inline(start, end - is_literal_next)
        self.end_block()
        self.slots.append((self.slot, end))
        if is_literal_next:
            self.skip_literal(column if level.content is not None else None, level.column)

    def term(self, start: int, end: int) -> None:
        """A sentence becomes a term by accident, when a sublist follows it with no blank line."""
        is_sentence = self.source.endswith(("。", "．"), start, end)
        self.enter(Role.BOX if is_sentence else Role.LABEL)
        self.inline(start, end)
        self.refit = refuse if self.is_open("glossary") else None  # Links use its words.
        self.leave()
        self.slots.append((self.slot, end))

    def pass_rest_of_paragraph(self, level: _Level, column: int) -> int:
        """Give the paragraph's column, which after `.. note:: text` only its second line shows."""
        while (line := self.lines[self.index]).text and not line.text.startswith(".. "):
            indent = self.indent(line)
            if level.content is None and indent > level.column:
                if line.text[0] == ":" and MARKER.match(line.text):
                    break
                level.content = column = indent
            is_outside = not level.column < indent <= column
            if is_outside or (indent < column and MARKER.match(line.text)):
                break
            self.index += 1
        return column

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
        if RULE.fullmatch(line.text):
            if len(lines) < 3 or not lines[1].text or not RULE.fullmatch(lines[2].text):
                return True
            line, rules = lines[1], lines[::2]
        elif RULE.fullmatch(lines[1].text):
            rules = lines[1:2]
        else:
            return False
        self.index += len(rules)
        refit = partial(refit_title, self.source, rules)
        self.heading(line.text_start, line.end, self.inline, refit)
        self.slots.append((self.slot, line.end))
        return True

    def table(self) -> bool:
        """Take a table, if one starts on the line at hand."""
        end = read_table(self, self.lines, self.index - 1)
        self.index = end or self.index
        return end is not None


def _list_kind(marker: re.Match[str] | None) -> str:
    """Items of one kind, at one column, make one list."""
    if marker is None:
        return ""
    if marker["field"] or marker["option"]:
        return marker.lastgroup or ""
    return marker["bullet"] or marker["number"] or ""
