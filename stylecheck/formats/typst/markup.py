"""Reads Typst's markup: paragraphs, headings, lists and emphasis."""

import re
from dataclasses import dataclass, field

from stylecheck.formats.blocks import HARD_BREAK, ProseOptions
from stylecheck.formats.lines import paragraph_end
from stylecheck.formats.reader import CITATION, Reader
from stylecheck.formats.roles import Role
from stylecheck.formats.typst import syntax
from stylecheck.formats.unread import is_runaway

_SIMPLE_TERM = re.compile(r"/[ \t]+([^#$`*_\\\[\]<@/:]+):")


@dataclass
class Markup:
    """The file, or a [content block]."""

    brackets: int = 0
    """How many [ are open in its text."""
    lists: list[tuple[int, str]] = field(default_factory=list)
    """The column and marker of each open list."""


class MarkupReader(Reader):
    def __init__(self, source: str, options: ProseOptions) -> None:
        super().__init__(source, options)
        self.at = int(source.startswith("\ufeff"))

    def markup_token(self, markup: Markup, match: re.Match[str]) -> None:
        """Read a token that neither starts code nor ends the content block."""
        kind, (start, end) = match.lastgroup, match.span()
        if kind == "newline":
            self.close_on_line("heading")
            self.newlines(start, end)
            self.line_start(markup, self.source.rfind("\n", start, end) + 1)
        elif kind == "delimiter" and self.innermost == match[0]:
            self.leave()
        elif kind == "delimiter":
            self.enter(Role.EMPHASIS, match[0])
        elif kind in ("open", "close"):
            markup.brackets = max(markup.brackets + (1 if kind == "open" else -1), 0)
            self.stand_in(start, end, match[0])
        elif kind == "reference":
            self.stand_in(start, end, CITATION)
        elif kind == "hard":
            self.line_break(start, end, HARD_BREAK)
        elif kind in ("escape", "space"):
            self.stand_in(start, end, match["escape"] or " ")
        elif kind in ("comment", "nested"):
            self.skip(match)
        elif kind != "label":
            self.skip(match)
            self.opaque(start, self.at)

    def close_on_line(self, name: str) -> None:
        """Close an element of the present content block, with any emphasis left open in it."""
        if name == "heading" and not self.is_open(name):
            return
        while self.innermost in ("*", "_"):
            self.leave()
        if self.innermost == name:
            self.leave()

    def line_start(self, markup: Markup, line: int) -> None:
        """Follow the markers of headings and items that open the line which starts at `line`."""
        if self.source.startswith(("//", "/*", "]"), self.at):
            return
        while marker := syntax.MARKER.match(self.source, self.at):
            column, kind = marker.start(marker.lastgroup or 0) - line, _list_kind(marker)
            self._close_lists(markup, column, kind)
            self.at = marker.end()
            self.end_block()
            if not kind:
                self.enter(Role.HEADING, "heading")
                return
            self.start_item()
            if markup.lists[-1:] != [(column, kind)]:
                markup.lists.append((column, kind))
                self.enter(Role.LIST, "list")
            if kind == "/" and (term := _SIMPLE_TERM.match(self.source, marker.start("term"))):
                self.whole(Role.LABEL, *term.span(1), self.text)
        self._close_lists(markup, self.at - line, "")

    def _close_lists(self, markup: Markup, column: int, kind: str) -> None:
        """Close the lists that a line is not indented under, but for one that it continues."""
        lists = markup.lists
        while lists and column <= lists[-1][0] and lists[-1] != (column, kind):
            lists.pop()
            self.close_on_line("list")

    def skip(self, match: re.Match[str]) -> None:
        """Pass the rest of a comment, of raw text or of a formula."""
        start, opener = match.start(), match[0]
        if match["comment"]:
            self.comment(start, self.at, opener.lstrip("/"))
        elif match["nested"]:
            self._skip_block_comment(start)
        elif match["math"] and is_runaway(re.sub(r'"[^"\n]*"|//.*|\[[^\[\]]*\]', "", opener)):
            self.at = start + 1
        elif match["raw"] and opener != "``":
            self._skip_raw(opener)

    def _skip_block_comment(self, start: int) -> None:
        depth = 0
        for edge in syntax.COMMENT_EDGE.finditer(self.source, start):
            depth += 1 if edge[0] == "/*" else -1
            if not depth:
                self.at = edge.end()
                self.comment(start, self.at, self.source[start + 2 : edge.start()])
                return
        self.at = len(self.source)
        self.pass_over("/*", start, self.at, unclosed=True)

    def _skip_raw(self, opener: str) -> None:
        """A single backtick with no partner hides no more than its paragraph."""
        source, start = self.source, self.at
        closer = source.find(opener, start)
        if closer >= 0 and (len(opener) > 1 or not is_runaway(source[start:closer])):
            self.at = closer + len(opener)
            return
        self.at = len(source) if len(opener) > 1 else paragraph_end(source, start)
        self.pass_over(opener, start, self.at, unclosed=True)


def _list_kind(marker: re.Match[str]) -> str:
    """This is -, + or /, and empty for a heading. An item that is numbered by hand counts as +."""
    return marker["term"] or (marker["item"] or "").replace(".", "+")[-1:]
