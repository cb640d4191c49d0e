"""Follows pulldown-cmark's events, and tells the reader what they mean."""

import re
from collections.abc import Iterator
from functools import cached_property
from html import unescape
from typing import Any

from pyromark import Markdown, Options

from stylecheck.formats.blocks import HARD_BREAK, SOFT_BREAK, Prose, ProseOptions, Scope
from stylecheck.formats.lines import ends_line, has_blank_line
from stylecheck.formats.markdown.embedded import EmbeddedReader
from stylecheck.formats.markdown.extensions import ExtensionScanner
from stylecheck.formats.markdown.tables import SimpleRows, without_tables
from stylecheck.formats.masking import Meaning
from stylecheck.formats.roles import Role
from stylecheck.formats.unread import crosses_sentences

_PARSER = Markdown(
    options=Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_MATH
    | Options.ENABLE_HEADING_ATTRIBUTES
)

_LEAVES = frozenset({"Paragraph", "Item", "TableCell", "TableHead", "TableRow"})
_BLOCKS = _LEAVES | {"Heading", "List"}
_CONTAINERS = {
    "BlockQuote": Role.QUOTATION,
    "FootnoteDefinition": Role.FOOTNOTE,
    "List": Role.LIST,
    "Table": Role.TABLE,
}
_LABELS = frozenset({"Emphasis", "Link", "Strong"})
_CONTAINER_MARGIN = re.compile(r"[ \t]*+(?:>[ \t]*+)?")
# Before it had alerts, GitHub made one of a quotation that opens with such a word in bold.
_NOTE_AS_QUOTATION = re.compile(
    r"(?i)[ \t]*>[ \t]*\*\*(?:note|tip|important|warning|caution|メモ|注|注意|警告|補足|ヒント)"
    r"[:：]?\*\*"
)
_LINK_DEFINITION = re.compile(r"\[([^\[\]]++)\]:")


class Walker(EmbeddedReader):
    def __init__(self, skeleton: str, scanner: ExtensionScanner, options: ProseOptions) -> None:
        self.simple_cells: dict[int, list[tuple[int, int]]] = {}
        if Scope.TABLE in options.unwanted:
            skeleton = without_tables(skeleton, scanner.source)
        else:
            rows = SimpleRows(skeleton, [mark.start for mark in scanner.found])
            skeleton, self.simple_cells = rows.skeleton, rows.cells
        super().__init__(skeleton, scanner, options)
        self.label_starts: list[int | None] = []
        """Where each open link or emphasis starts in its block, or None for a caption."""
        for name, start, end in scanner.unknown:
            self.pass_over(name, start, end)
        for name, start, end in scanner.unclosed:
            self.pass_over(name, start, end, unclosed=True)

    def read(self) -> Prose:
        """This loop runs for every event, so it handles the two commonest kinds by itself."""
        events: Iterator[Any] = iter(_PARSER.events_with_range(self.skeleton))
        marks, elements, in_ruby = self.marks, self.elements, self.ruby_depths
        # The parser cuts text at every sign that might be markup, so adjacent texts are joined.
        text_start = text_end = 0
        value: Any
        detail: Any = None
        for event, span in events:
            kind, value = (event, "") if type(event) is str else event.popitem()
            if kind == "Text":
                start, end = span["start"], span["end"]
                if len(value) == end - start:
                    if start != text_end:
                        if text_start < text_end:
                            self.words(text_start, text_end)
                        text_start = start
                    text_end = end
                    continue
                value = ""  # This is an entity, which is longer in the source.
            elif type(value) is dict:
                value, detail = value.popitem()
            if text_start < text_end:
                if marks[-1].start < text_end or in_ruby:
                    self.words(text_start, text_end)
                elif value in _BLOCKS and (kind == "End" or kind == "Start"):
                    self.last_text(text_start, text_end)
                else:
                    self.text(text_start, text_end)
                text_start = text_end
            if kind == "End":
                if value not in _LEAVES:
                    self.end(value, span["end"])
                elif self.builder.length:
                    self.end_block()
            elif kind != "Start":
                self.atom(kind, span["start"], span["end"])
            elif value in _LEAVES:
                self.leaf_end = span["end"]
                if elements:
                    self.close_overdue(span["start"])
                if value == "Item":
                    self.start_item()
                elif self.builder.length:
                    self.end_block()
            elif not self.start(value, detail, span["start"], span["end"]):
                _skip_element(events)
        return self.finish()

    def atom(self, kind: str, start: int, end: int) -> None:
        """Read an event that has nothing inside it."""
        if kind == "Code":
            self.stand_in(start, end)
        elif kind == "SoftBreak" or kind == "HardBreak":
            # The skeleton of MDX has spaces at the ends of lines that the source lacks.
            is_hard = kind == "HardBreak" and self.source.startswith(("  ", "\\"), start)
            # The mask of a mark may end in spaces, which the parser counts into the break.
            start = max(start, self.builder.pieces[-1].end) if self.builder.length else start
            self.line_break(start, end, HARD_BREAK if is_hard else SOFT_BREAK)
        elif kind == "InlineHtml":
            self.read_html(start, end)
        elif kind == "Text":
            self.stand_in(start, end, unescape(self.source[start:end]))
        elif kind == "InlineMath" or kind == "DisplayMath":
            formula = self.source[start:end]
            if crosses_sentences(formula) and "\\" not in formula:
                self.read_html(start, end)
            else:
                self.stand_in(start, end)
        elif kind == "Rule":
            self.end_block()

    def start(self, tag: str, detail: Any, start: int, end: int) -> bool:
        """Enter an element, or take it whole and return False."""
        if tag in _CONTAINERS:
            self.enter_container(self._role_of_container(tag, start))
            for cell in self.simple_cells.get(start, ()):
                self.last_text(*cell)
        elif tag == "Heading":
            return self._start_heading(start, end)
        elif tag == "Link" and detail["link_type"] not in ("Inline", "Reference"):
            self._link_to_own_text(start, end)
            return False
        elif tag in _LABELS:
            self._start_label(tag, start, end)
        elif tag == "Image" or tag == "Strikethrough":
            (self.picture if tag == "Image" else self.stand_in)(start, end)
            return False
        elif tag == "CodeBlock" or tag == "HtmlBlock":
            self.end_block()
            if tag == "HtmlBlock" or (detail == "Indented" and self.continues_html(start, end)):
                self.read_html_block(start, end)
            return False
        return True

    def end(self, tag: str, end: int) -> None:
        if tag in _CONTAINERS or tag == "Heading":
            self.leave_container(end)
        elif tag in _LABELS:
            since = self.label_starts.pop()
            if since is None:
                self.leave_container(end)
            else:
                self.label(since, link=tag == "Link")

    def _role_of_container(self, tag: str, start: int) -> Role:
        """An admonition or a callout is a list or a quotation only in the skeleton."""
        mark = self.next_mark(start)
        if (
            mark.is_line
            and mark.meaning is Meaning.OPEN_CONTAINER
            and _CONTAINER_MARGIN.fullmatch(self.source, start, mark.start)
        ):
            return Role.BOX
        if tag != "BlockQuote":
            return _CONTAINERS[tag]
        is_note = _NOTE_AS_QUOTATION.match(self.source, start)
        return Role.BOX if is_note else self.configured(Role.QUOTATION)

    def _start_heading(self, start: int, end: int) -> bool:
        """A heading of the skeleton may be the mask of a mark, with a title after it."""
        role = Role.HEADING
        mark = self.next_mark(start)
        if mark.is_line and mark.start <= start:
            self.end_block()
            if mark.meaning is Meaning.OPEN_CONTAINER:
                self.unwind(
                    self.floors[-1]
                )  # The admonition before it is an item of the same list.
            if mark.meaning is not Meaning.NOUN:
                self.follow(mark)
            self.marks.pop()
            if ends_line(self.source, mark.end):
                return False
            role = mark.title
        self.leaf_end = end
        self.enter_container(role)
        return True

    def _start_label(self, tag: str, start: int, end: int) -> None:
        # Bold type is a caption only in the picture's own paragraph.
        is_candidate = self.picture_end >= 0 and tag != "Link"
        if (
            is_candidate
            and tag == "Strong"
            and has_blank_line(self.source, self.picture_end, start)
        ):
            self.picture_end = -1
        if is_candidate and self.is_caption(start, end):
            self.enter_container(Role.CAPTION)
            self.label_starts.append(None)
        else:
            self.label_starts.append(self.builder.length)

    def _link_to_own_text(self, start: int, end: int) -> None:
        """An edit would break <https://…> or a bare [reference], so these read as nouns.

        In the skeleton all Japanese words of one length are alike, so the reference may be none.
        """
        text = self.source[start:end]
        is_bracketed_text = text.startswith("[") and not text.isascii() and "\n" not in text
        if is_bracketed_text and text.strip("[]").casefold() not in self._link_labels:
            self.words(start, end)
        else:
            self.stand_in(start, end)

    @cached_property
    def _link_labels(self) -> set[str]:
        return {label.casefold() for label in _LINK_DEFINITION.findall(self.source)}


def _skip_element(events: Iterator[Any]) -> None:
    depth = 1
    for event, _ in events:
        if "Start" in event:
            depth += 1
        elif "End" in event and not (depth := depth - 1):
            return
