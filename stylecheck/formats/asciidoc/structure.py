"""Paragraphs, lists, headings, delimited blocks and tables."""

import re
from functools import partial

from stylecheck.formats.asciidoc import syntax, tables
from stylecheck.formats.asciidoc.text import INLINE
from stylecheck.formats.blocks import Prose, ProseOptions, Refit, Scope
from stylecheck.formats.builder import refuse
from stylecheck.formats.front_matter import read_front_matter, without_front_matter
from stylecheck.formats.inline import read_inline
from stylecheck.formats.lines import Line, lines_of
from stylecheck.formats.lists import MarkedLists
from stylecheck.formats.reader import Reader
from stylecheck.formats.roles import BOX_ROLES, SEALING_ROLES, Role
from stylecheck.text.edits import Edit

_QUOTE_MARKS = re.compile(r"(?:>[ \t]*)*")


class StructureReader(Reader):
    REFERENCE = r"<<([^<>,]++)"

    def __init__(self, source: str, options: ProseOptions) -> None:
        super().__init__(source, options)
        self.lines = list(lines_of(without_front_matter(source)))
        self.index = 0
        self.lists = MarkedLists(self)
        self.outer_lists: list[MarkedLists] = []
        """The lists around each open delimited block, which has lists of its own."""
        self.attributes: list[str] = []
        """The lines of attributes that stand above the next block."""
        self.attached = False
        """Whether the next block belongs to the last list item."""

    def read(self) -> Prose:
        read_front_matter(self)
        while self.index < len(self.lines):
            line = self.lines[self.index]
            self.index += 1
            if not line.text:
                self.attached = False
            elif line.start < line.text_start or not self.preamble(line):
                self.block(line)
                self.attributes = []
        self.pass_over_unclosed("{}")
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
            if closer := self.skip_to(text, line):
                self.comment(line.start, closer.end, self.source[line.end : closer.start])
        elif syntax.ATTRIBUTES.fullmatch(text):
            self.attributes.append(text)
        elif syntax.BLOCK_TITLE.fullmatch(text):
            self.whole(Role.CAPTION, line.start + 1, line.end, self.inline)
        elif syntax.METADATA.fullmatch(text):
            while self.lines[self.index - 1].text.endswith(" \\") and self.index < len(self.lines):
                self.index += 1
            if text.endswith("]") and text[0] != ":" and not syntax.CONDITIONAL.fullmatch(text):
                self.is_under_picture = text.startswith("image::")
                self.attributes = []  # They were for this macro, such as image::a.png[].
        else:
            return False
        return True

    def styled(self, default: Role = Role.BOX) -> tuple[str, Role]:
        """The style of the next block, and the role that its attributes give it."""
        if not self.attributes:
            return "", self.configured(default)
        style = next(filter(None, map(syntax.style_in, reversed(self.attributes))), "")
        classes = [name for line in self.attributes for name in syntax.classes_in(line)]
        role = syntax.style_role(style) if style else default
        if role is Role.BOX:
            role = default
        return style, self.configured(role, style, *classes)

    def block(self, line: Line) -> None:
        text, flush = line.text, line.start == line.text_start
        style, role = self.styled()
        item = self.item(line) if role in BOX_ROLES else None
        is_code_comment = role is Role.SEALED and text[0] == "#"
        if not item and not self.attached:
            self.lists.close()
        if item:
            self.list_item(*item, line)
        elif (
            flush and (delimiter := syntax.DELIMITER.match(text)) and delimiter[0] in (text, "```")
        ):
            self.delimited(delimiter[0], line)
        elif flush and (heading := syntax.HEADING.match(text)) and not is_code_comment:
            self.heading(line.start + heading.end(), line.end, self.inline)
            if text[1] in " \t":
                self.skip_header()
        elif (rule := self.rule_below()) and _underlines(rule, len(text)):
            self.index += 1
            self.heading(line.text_start, line.end, self.inline, refuse)
        else:
            refit = partial(_keep_paragraph, rule, len(text)) if rule else None
            self.styled_paragraph(line, style, role, refit)

    def styled_paragraph(self, line: Line, style: str, role: Role, refit: Refit | None) -> None:
        first, end = self.index - 1, self.paragraph_end()
        is_indented = line.start < line.text_start and style != "normal"
        if role is Role.UNKNOWN:
            self.pass_over(style, line.start, end)
        if role in SEALING_ROLES or (is_indented and role in BOX_ROLES):
            return
        label = syntax.ADMONITION.match(line.text)
        if label:
            role = self.configured(role, label[1])
        elif line.text.startswith("> ") or self.lines[self.index - 1].text.startswith("-- "):
            role = self.configured(Role.QUOTATION)
        self.enter(role)
        if line.text.startswith("> "):
            self.quoted_lines(self.lines[first : self.index])
        else:
            self.inline(line.text_start + (label.end() if label else 0), end)
        self.refit = refit
        self.leave()

    def quoted_lines(self, lines: list[Line]) -> None:
        for line in lines:
            marks = _QUOTE_MARKS.match(self.source, line.text_start, line.end)
            assert marks
            self.line_break(line.start, marks.end())
            self.inline(marks.end(), line.end)

    def list_item(self, marker: str, start: int, line: Line) -> None:
        self.lists.item(marker)
        self.attached = True
        if marker[0] in ":;":
            term_end = self.source.rindex(marker, line.text_start, start)
            self.whole(Role.LABEL, line.text_start, term_end, self.inline)
        # A term's definition may follow after a blank line.
        while (
            start >= line.end and self.index < len(self.lines) and not self.lines[self.index].text
        ):
            self.index += 1
        last = self.index
        end = self.paragraph_end()
        if self.index == last:
            end = line.end
        if not self.source.startswith("[[[", start):  # That would be an entry in a bibliography.
            self.whole(Role.BOX, start, end, self.inline)

    def item(self, line: Line) -> tuple[str, int] | None:
        """The marker of a list item, and where its text starts."""
        if item := syntax.ITEM.match(line.text):
            kind = item.lastindex or 0
            return f"{kind}{item[kind]}", line.text_start + item.end()
        if ("::" in line.text or ";;" in line.text) and (term := syntax.TERM.search(line.text)):
            return term[1], line.text_start + term.end()
        return None

    def rule_below(self) -> int:
        """The length of the next line, if it could be the underline of a heading."""
        below = self.lines[self.index].text if self.index < len(self.lines) else ""
        return len(below) if not self.outer_lists and syntax.RULE.fullmatch(below) else 0

    def skip_header(self) -> None:
        """Pass the author and revision under a document's title."""
        while self.index < len(self.lines) and (line := self.lines[self.index]).text:
            is_sentence = ("。" in line.text or "．" in line.text) and line.text[0] not in ":/"
            if is_sentence or syntax.DELIMITER.match(line.text):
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
                syntax.DELIMITER.fullmatch(text)
                or text.startswith("```")
                or syntax.ATTRIBUTES.fullmatch(text)
                or syntax.CONDITIONAL.fullmatch(text)
                or (not self.lines[self.index - 1].text and syntax.HEADING.match(text))
            ):
                break
            self.index += 1
        return self.lines[self.index - 1].end

    def inline(self, start: int, end: int) -> None:
        read_inline(self, INLINE, start, end)

    def delimited(self, delimiter: str, line: Line) -> None:
        if self.is_open(delimiter):
            while self.is_open(delimiter):
                self.lists.close()
                self.leave()
                self.lists = self.outer_lists.pop()
            return
        is_compound = delimiter == "--" or delimiter[0] in "=*_"
        style, role = self.styled(Role.QUOTATION if delimiter[0] == "_" else Role.BOX)
        if is_compound and role not in SEALING_ROLES:
            self.enter(role, delimiter, line.start)
            self.outer_lists.append(self.lists)
            self.lists = MarkedLists(self)
        elif closer := self.skip_to(delimiter, line):
            if is_compound and role is Role.UNKNOWN:
                self.pass_over(style, line.end, closer.start)
            elif delimiter[0] in "|,:!" and role is not Role.SEALED and self.wants(Scope.TABLE):
                self.table(delimiter, line.end, closer.start)

    def skip_to(self, delimiter: str, opener: Line) -> Line | None:
        while self.index < len(self.lines):
            line = self.lines[self.index]
            self.index += 1
            if line.text == delimiter and line.start == line.text_start:
                return line
        self.pass_over(delimiter, opener.end, len(self.source), unclosed=True)
        return None

    def table(self, delimiter: str, start: int, end: int) -> None:
        if tables.is_readable(delimiter, "".join(self.attributes)):
            self.enter(Role.TABLE)
            for paragraph in tables.cell_paragraphs(self.source, start, end):
                self.whole(Role.BOX, *paragraph, self.inline)
            self.leave()


def _underlines(rule: int, length: int) -> bool:
    """Only its length tells the old form of a heading from a line above a listing."""
    return abs(rule - length) < 2


def _keep_paragraph(rule: int, length: int, edits: list[Edit]) -> list[Edit] | None:
    length += sum(len(edit.text) - (edit.end - edit.start) for edit in edits)
    return None if _underlines(rule, length) else edits
