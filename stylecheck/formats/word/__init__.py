"""Word, as its container transcribes it."""

import re

from stylecheck.formats.blocks import HARD_BREAK, Prose, ProseOptions
from stylecheck.formats.reader import CITATION, Reader
from stylecheck.formats.roles import Role
from stylecheck.formats.word.transcript import (
    CONTROL,
    END_OF_HEAD,
    MARKED,
    Head,
    Kind,
    Mark,
    read_head,
)
from stylecheck.text.edits import Edit

_LINE = re.compile(f"([^{END_OF_HEAD}\n]*){END_OF_HEAD}([^\n]*)")
_ROLES = {
    Kind.BODY: Role.BOX,
    Kind.ITEM: Role.BOX,
    Kind.HEADING: Role.HEADING,
    Kind.QUOTATION: Role.QUOTATION,
    Kind.CAPTION: Role.CAPTION,
    Kind.LABEL: Role.LABEL,
    Kind.UNREAD: Role.SEALED,
}
# Many theses make their headings by hand, and these two change how the section below is read.
_UNSTYLED_HEADING = re.compile(r"[\W\d]{0,12}(?:謝\s*辞|(?:参考|引用)文献|付\s*録\s*\w?)\W{0,4}")

_Around = tuple[tuple[Role, int], ...]


def parse(source: str, options: ProseOptions) -> Prose:
    return _WordReader(source, options).read()


class _WordReader(Reader):
    """Word has no element for a list, so the paragraphs' heads open and close them here."""

    _around: _Around = ()
    _runs_on = False

    def read(self) -> Prose:
        for line in _LINE.finditer(self.source):
            start, end = line.span(2)
            # An empty paragraph is only spacing, and ends no list.
            if start < end:
                self._paragraph(read_head(line[1]), start, end)
        return self.finish()

    def _paragraph(self, head: Head, start: int, end: int) -> None:
        role = self.configured(_ROLES[head.kind], head.style)
        if role is Role.BOX and _UNSTYLED_HEADING.fullmatch(self.source, start, end):
            role = Role.HEADING
        if not self._runs_on:
            self._move_to(head, role, start)
            if head.kind is Kind.ITEM:
                self.start_item()
        self._inline(start, end)
        self._runs_on = head.runs_on
        if not head.runs_on:
            self.refit = _refuse_control_characters
            self.end_block()

    def _move_to(self, head: Head, role: Role, start: int) -> None:
        around: _Around = (
            *[(Role.FOOTNOTE, 0)] * head.in_footnote,
            *[(Role.TABLE, head.table)] * bool(head.table),
            *[(Role.LIST, 0)] * (1 + bool(head.level)) * (head.kind is Kind.ITEM),
            (role, 0),
        )
        if around == self._around:
            return
        shared = 0
        while around[shared : shared + 1] == self._around[shared : shared + 1]:
            shared += 1
        self.unwind(shared)
        if head.in_footnote and not shared:
            self._end_last_section(start)
        for each, _ in around[shared:]:
            self.enter(each)
        self._around = around

    def _end_last_section(self, offset: int) -> None:
        """The notes come last in a transcript, but are no part of a closing 謝辞."""
        self.enter(Role.HEADING)
        self.stand_in(offset - 1, offset)
        self.leave()

    def _inline(self, start: int, end: int) -> None:
        for marked in MARKED.finditer(self.source, start, end):
            self.text(start, marked.start())
            start = marked.end()
            mark, (first, last) = marked[1], marked.span(2)
            if mark in (Mark.BOLD, Mark.LINK):
                since = self.builder.length
                self.text(first, last)
                self.label(since, link=mark == Mark.LINK)
            elif mark == Mark.OPAQUE:
                self.stand_in(first, last)
            elif mark == Mark.CITATION:
                self.stand_in(first, last, CITATION)
            elif mark == Mark.RUBY:
                self.ruby(first, last, marked[2])
            elif mark == Mark.BREAK:
                self.line_break(first, last, HARD_BREAK)
            elif mark == Mark.COMMENT:
                self.comment(first, last, marked[2])
            elif self.builder.length or marked[2].strip("\t"):
                self.stand_in(first, last, marked[2])
        self.text(start, end)


def _refuse_control_characters(edits: list[Edit]) -> list[Edit] | None:
    """A line break would be a new paragraph, and XML cannot hold the other control characters."""
    return None if any(CONTROL.search(edit.text) for edit in edits) else edits
