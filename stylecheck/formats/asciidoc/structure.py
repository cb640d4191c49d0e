"""Paragraphs, lists, headings, delimited blocks and tables."""

import re
from collections.abc import Container
from functools import partial

from stylecheck.formats.asciidoc.text import INLINE
from stylecheck.formats.blocks import Prose, Scope
from stylecheck.formats.inline import read_inline
from stylecheck.formats.lists import MarkedLists
from stylecheck.formats.reader import Line, Reader, Role, lines_of
from stylecheck.text.edits import Edit

_DELIMITER = re.compile(r"([-.+/_=*])\1{3,}|--|```(?=[^`]*$)|[|,:!]={3,}")
_PROSE_STYLES = re.compile(
    "|NOTE|TIP|IMPORTANT|WARNING|CAUTION|abstract|partintro|example|sidebar|normal|open|discrete"
    "|float|preface|appendix|glossary|horizontal|qanda|square|circle|disc|none|unstyled|arabic"
    "|(?:lower|upper)(?:alpha|roman|greek)|decimal|tabs|colophon|index|dedication|acknowledgments"
)
_ATTRIBUTES = re.compile(r"\[(?:\[.*\]|([\w-]*+)(?:[,#.%\"{].*)?|([\w-]+ *=.*))\]")
_METADATA = re.compile(
    r":!?\w[^:]*:(?:\s.*)?|\w[\w-]*::(?:\S[^\[]*)?\[.*\]|\.\.?[^\s.].*|'{3,}|<{3,}"
)
_CONDITIONAL = re.compile(r"(?:ifn?def|ifeval|endif|include)::.*\]")
_RULE = re.compile(r"([-=~^+])\1+")
_HEADING = re.compile(r"(?:={1,6}|#{1,6})[ \t]+")
ITEM = re.compile(
    r"(?:(\*+|-|\.+|•)|(?:\d+|[a-zA-Z])(\.)|[ivxIVX]+(\))|<(?:\d+|\.)(>))[ \t]+(?:\[[ x*]\] )?"
)
_TERM = re.compile(r"(?<=[^\s:])(:{2,4}|;;)(?:[ \t]+|$)")
_ADMONITION = re.compile(r"(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION): +")
_CELL_EDGE = re.compile(r"(?:(?<!\S)[\d.+*<>^]{0,12}([adehlmsv]?))?(?<!\\)\|")
_PARAGRAPH = re.compile(r"(?:[^\r\n]|(?:\r\n?+|\n)(?![ \t]*+[\r\n]))++")
_BLOCK_IN_CELL = re.compile(r"(?m)^(?:[-.+_/]{4}|```|\[\w|[ \t]+\S|> )")


class StructureReader(Reader):
    REFERENCE = r"<<([^<>,]++)"

    def __init__(self, source: str, unread: Container[Scope]) -> None:
        super().__init__(source, unread)
        self.lines = list(lines_of(source))
        self.index = 0
        self.lists = MarkedLists(self)
        self.outer_lists: list[MarkedLists] = []
        """The lists around each open delimited block, which has lists of its own."""
        self.attributes = ""
        self.is_prose = True
        """False once a style such as [source] or [quote] has claimed the next block."""
        self.attached = False
        """Whether the next block belongs to the last list item."""

    def read(self) -> Prose:
        while self.index < len(self.lines):
            line = self.lines[self.index]
            self.index += 1
            if not line.text:
                self.attached = False
            elif line.start < line.text_start or not self.preamble(line):
                self.block(line)
                self.attributes, self.is_prose = "", True
        return self.finish()

    def preamble(self, line: Line) -> bool:
        """Take a line that comes before a block, if this is one."""
        text = line.text
        if not text[0].isascii():
            return False
        if text == "+":
            self.attached = True
        elif text.startswith("//") and not text.startswith("///"):
            self.comment(line.start, line.end, text[2:])
            if not self.attached:
                self.lists.close()
        elif text.startswith("////") and not text.strip("/"):
            if closer := self.skip_to(text):
                self.comment(line.start, closer.end, self.source[line.end : closer.start])
        elif attributes := _ATTRIBUTES.fullmatch(text):
            self.attributes += text
            self.is_prose &= _PROSE_STYLES.fullmatch(attributes[1] or "") is not None
        elif _METADATA.fullmatch(text):
            while self.lines[self.index - 1].text.endswith(" \\") and self.index < len(self.lines):
                self.index += 1
            if text.endswith("]") and text[0] not in ".:" and not _CONDITIONAL.fullmatch(text):
                self.attributes, self.is_prose = "", True
        else:
            return False
        return True

    def block(self, line: Line) -> None:
        text, flush = line.text, line.start == line.text_start
        item = self.item(line) if self.is_prose else None
        if not item and not self.attached:
            self.lists.close()
        if item:
            self.list_item(*item, line)
        elif flush and (delimiter := _DELIMITER.match(text)) and (delimiter[0] in (text, "```")):
            self.delimited(delimiter[0], line)
        elif flush and (heading := _HEADING.match(text)):
            self.heading(line.start + heading.end(), line.end, self.inline)
            if text[1] in " \t":
                self.skip_header()
        elif (rule := self.rule_below()) and _underlines(rule, len(text)):
            self.index += 1
        else:
            end = self.paragraph_end()
            attributed = self.lines[self.index - 1].text.startswith("-- ")
            if flush and self.is_prose and not text.startswith("> ") and not attributed:
                label = _ADMONITION.match(text)
                self.refit = partial(_keep_paragraph, rule, len(text)) if rule else None
                self.paragraph(line.start + (label.end() if label else 0), end)

    def list_item(self, marker: str, start: int, line: Line) -> None:
        self.lists.item(marker)
        self.attached = True
        # A term's definition may follow after a blank line.
        while (
            start >= line.end and self.index < len(self.lines) and not self.lines[self.index].text
        ):
            self.index += 1
        last = self.index
        end = self.paragraph_end()
        if self.index == last:
            end = line.end
        if not self.source.startswith("[[[", start):  # an entry in a bibliography
            self.paragraph(start, end)

    def item(self, line: Line) -> tuple[str, int] | None:
        """The marker of a list item, and where its text starts."""
        if item := ITEM.match(line.text):
            kind = item.lastindex or 0
            return f"{kind}{item[kind]}", line.text_start + item.end()
        if ("::" in line.text or ";;" in line.text) and (term := _TERM.search(line.text)):
            return term[1], line.text_start + term.end()
        return None

    def rule_below(self) -> int:
        """The length of the next line, if it could be the underline of a heading."""
        below = self.lines[self.index].text if self.index < len(self.lines) else ""
        return len(below) if not self.outer_lists and _RULE.fullmatch(below) else 0

    def skip_header(self) -> None:
        """Pass the author and revision under a document's title."""
        while self.index < len(self.lines) and (line := self.lines[self.index]).text:
            if ("。" in line.text and line.text[0] not in ":/") or _DELIMITER.match(line.text):
                return
            self.index += 1
            self.preamble(line)

    def paragraph_end(self) -> int:
        while self.index < len(self.lines):
            line = self.lines[self.index]
            text = line.text
            if not text or (self.lists and (text == "+" or self.item(line))):
                break
            if text[0].isascii() and (
                _DELIMITER.fullmatch(text)
                or text.startswith("```")
                or _ATTRIBUTES.fullmatch(text)
                or _CONDITIONAL.fullmatch(text)
                or (not self.lines[self.index - 1].text and _HEADING.match(text))
            ):
                break
            self.index += 1
        return self.lines[self.index - 1].end

    def inline(self, start: int, end: int) -> None:
        read_inline(self, INLINE, start, end)

    def paragraph(self, start: int, end: int) -> None:
        self.inline(start, end)
        self.end_block()

    def delimited(self, delimiter: str, line: Line) -> None:
        if self.is_open(delimiter):
            while self.is_open(delimiter):
                self.lists.close()
                self.leave()
                self.lists = self.outer_lists.pop()
        elif self.is_prose and (delimiter == "--" or delimiter[0] in "=*"):
            self.enter(Role.BOX, delimiter)
            self.outer_lists.append(self.lists)
            self.lists = MarkedLists(self)
        else:
            closer = self.skip_to(delimiter)
            if closer and delimiter[0] == "|":
                self.table(line.end, closer.start)

    def skip_to(self, delimiter: str) -> Line | None:
        while self.index < len(self.lines):
            line = self.lines[self.index]
            self.index += 1
            if line.text == delimiter and line.start == line.text_start:
                return line
        return None

    def table(self, start: int, end: int) -> None:
        # Which cells a column of code holds depends on the spans, so such a table is not read.
        if Scope.TABLE in self.unread or re.search(
            r"format=|separator=|cols=\"?[^\"=]*(?<![a-z])[lm]\b", self.attributes
        ):
            return
        self.enter(Role.TABLE)
        edges = list(_CELL_EDGE.finditer(self.source, start, end))
        for edge, cell_end in zip(edges, [*(e.start() for e in edges[1:]), end], strict=False):
            if edge[1] in ("l", "m") or _BLOCK_IN_CELL.search(self.source, edge.end(), cell_end):
                continue
            for paragraph in _PARAGRAPH.finditer(self.source, edge.end(), cell_end):
                self.paragraph(paragraph.start(), paragraph.start() + len(paragraph[0].rstrip()))
        self.leave()


def _underlines(rule: int, length: int) -> bool:
    """Only its length tells the old form of a heading from a line above a listing."""
    return abs(rule - length) < 2


def _keep_paragraph(rule: int, length: int, edits: list[Edit]) -> list[Edit] | None:
    length += sum(len(edit.text) - (edit.end - edit.start) for edit in edits)
    return None if _underlines(rule, length) else edits
