"""Moves through the lines of reStructuredText, past the ones that are not read."""

import re

from stylecheck.formats.blocks import ProseOptions
from stylecheck.formats.lines import Line, lines_of
from stylecheck.formats.rst.text import TextReader

_ITEM = r"(?P<bullet>[-*+•‣⁃])|\(?(?:\d+|#|[a-zA-Z]|[ivx]+|[IVX]+)(?P<number>[.)])"
_FOOTNOTE = r"(?P<footnote>\.\. +\[(?:\d+|#[\w.-]*|\*)\])"
_DIRECTIVE = r"\.\. +(?P<directive>\w(?:[\w.+-]|:(?=\w))*) ?::"
_FIELD = r"(?P<field>:(?:[^:`\\]|\\.)+:)"
_OPTION = r"(?P<option>--?[A-Za-z][\w=<>, -]*? (?= +\S))"
MARKER = re.compile(
    rf"(?:{_ITEM}|{_FOOTNOTE}|{_DIRECTIVE}|(?P<comment>\.\.)|(?P<line>\|)|{_FIELD}|{_OPTION}"
    r"|(?P<unread>>>>|__))(?:[ \t]+|$)"
)
"""This is what opens a line that is not an ordinary paragraph's."""

RULE = re.compile(r"(?!::$|\.\.$)([!-/:-@\[-`{-~])\1+")

_QUOTED_LITERAL = re.compile(r"(?!\.\. )[!-/:-@\[-`{-~]")
_ATTRIBUTION = ("-- ", "--- ", "—", "――")


class Cursor(TextReader):
    def __init__(self, source: str, options: ProseOptions) -> None:
        super().__init__(source, options)
        self.lines = [*lines_of(source), Line(len(source), len(source), "")]
        self.index = 0
        """The index of the next line."""

    def indent(self, line: Line) -> int:
        return len(self.source[line.start : line.text_start].expandtabs())

    def next_with_text(self) -> int:
        """The index of the next line that is not blank, or else of the last line."""
        index = self.index
        while index < len(self.lines) - 1 and not self.lines[index].text:
            index += 1
        return index

    def skip_deeper_than(self, column: int) -> int:
        """Pass the lines that are indented under the last, and give where they end."""
        last = self.index - 1
        for index in range(self.index, len(self.lines)):
            line = self.lines[index]
            if line.text and self.indent(line) <= column:
                break
            if line.text:
                last = index
        self.index = last + 1
        return self.lines[last].end

    def skip_arguments(self, column: int) -> None:
        """Pass the lines that are indented under the last, up to a blank one."""
        while (line := self.lines[self.index]).text and self.indent(line) > column:
            self.index += 1

    def skip_paragraph(self) -> None:
        while self.lines[self.index].text:
            self.index += 1

    def skip_literal(self, column: int | None, outer_column: int) -> None:
        """Pass the block after ::. The `column` of the text above it may not be known yet."""
        first = self.next_with_text()
        line = self.lines[first]
        if column is None:
            column = max(self.indent(line) - 1, outer_column)
        if self.indent(line) == column and _QUOTED_LITERAL.match(line.text):
            # It is not indented, but has a mark such as $ or > before each line.
            self.index = first
            self.skip_paragraph()
        else:
            self.skip_deeper_than(column)

    def is_attributed(self, column: int) -> bool:
        """Whether the indented block at hand ends with the name of whom it quotes."""
        before = self.index
        self.skip_deeper_than(column - 1)
        last, self.index = self.lines[self.index - 1], before
        return self.indent(last) == column and last.text.startswith(_ATTRIBUTION)

    def comment_on_next(self, start: int, text_start: int, end: int) -> None:
        """A comment cannot stand inside a paragraph, so "the next line" is the next paragraph."""
        text, reach = self.source[text_start:end], 0
        if "next-line" in text:
            index = self.next_with_text()
            while (line := self.lines[index]).text:
                marker = MARKER.match(line.text)
                if reach and marker and marker.lastgroup not in ("line", "unread"):
                    break
                reach, index = line.end, index + 1
        self.comment(start, end, text, reach)
