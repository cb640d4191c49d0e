"""Follows pulldown-cmark's events and hands the author's prose to a builder."""

from collections.abc import Container
from itertools import count
from typing import Any

from pyromark import Markdown, Options

from stylecheck.formats.blocks import HARD_BREAK, SOFT_BREAK, Prose, ProseBuilder, Scope
from stylecheck.formats.markdown.embedded_html import EmbeddedHtml
from stylecheck.formats.markdown.extensions import Masked

_PARSER = Markdown(
    options=Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_MATH
    | Options.ENABLE_GFM
    | Options.ENABLE_HEADING_ATTRIBUTES
)

Place = tuple[Scope, int] | None
"""The scope and group that text belongs to, or None where it is not the author's prose."""

_CONTAINERS = {"BlockQuote", "CodeBlock", "FootnoteDefinition", "Heading", "List", "Table"}
_LEAVES = {"Paragraph", "Item", "TableCell"}
_OPAQUE = {"Code", "InlineMath", "DisplayMath"}


class Walker:
    def __init__(self, masked: Masked, unread: Container[Scope]) -> None:
        self.masked = masked
        self.builder = ProseBuilder(masked.text, unread)
        self.places: list[Place] = [(Scope.BODY, 0)]
        self.groups = count(1)
        self.sublists: dict[int, int] = {}
        self.open_labels: list[int] = []
        self.html = EmbeddedHtml(self.builder, self.groups, self.end_block)
        self._data = masked.text[masked.start :].encode(errors="replace")
        self._byte, self._offset = 0, masked.start

    def offset(self, byte: int) -> int:
        """Code points from UTF-8 bytes. Events come nearly in order, so each step is short."""
        if byte > self._byte:
            self._offset += len(self._data[self._byte : byte].decode())
        elif byte < self._byte:
            self._offset -= len(self._data[byte : self._byte].decode())
        self._byte = byte
        return self._offset

    def walk(self) -> Prose:
        builder, offset, places = self.builder, self.offset, self.places
        events: Any = iter(_PARSER.events_with_range(self._data.decode()))
        value: Any
        for event, span in events:
            kind, value = (event, event) if type(event) is str else event.popitem()
            if kind == "Start" or kind == "End":
                tag, detail = (value, None) if type(value) is str else value.popitem()
                if kind == "End":
                    self.close(tag)
                elif not self.open(tag, detail, span):
                    _skip_element(events)
            elif kind == "InlineHtml":
                self.read_html(span, inline=True)
            elif places[-1] is None or self.html.skipped:
                continue
            elif kind == "Text":
                start = offset(span["start"])
                # An entity is an event of its own, and &amp; alone starts with what it means.
                if value != "&" and builder.source.startswith(value, start):
                    self._byte, self._offset = span["end"], start + len(value)
                    builder.text(start, self._offset)
                else:
                    builder.stand_in(start, offset(span["end"]), value)
            elif kind in _OPAQUE:
                builder.stand_in(offset(span["start"]), offset(span["end"]))
            elif kind == "SoftBreak" or kind == "HardBreak":
                text = SOFT_BREAK if kind == "SoftBreak" else HARD_BREAK
                builder.stand_in(offset(span["start"]), offset(span["end"]), text)
        self.end_block()
        return builder.prose

    def open(self, tag: str, detail: Any, span: dict[str, int]) -> bool:
        """Enter an element, or take it whole and return False."""
        if tag in _LEAVES:
            self.end_block()
            if tag == "Item":
                self.places.append(self.item_place(span))
        elif tag == "CodeBlock":
            self.end_block()
            return False
        elif tag == "HtmlBlock":
            self.end_block()
            self.read_html(span, inline=False)
            self.end_block()
            return False
        elif tag in _CONTAINERS:
            self.end_block()
            place = self.place_inside(tag, detail)
            if place is None and self._data.find(b"<!--", span["start"], span["end"]) < 0:
                return False
            self.places.append(place)
        elif tag in ("Image", "Strikethrough") or (tag == "Link" and _text_is_address(detail)):
            if self.places[-1] and not self.html.skipped:
                self.builder.stand_in(self.offset(span["start"]), self.offset(span["end"]))
            return False
        elif tag in ("Link", "Strong", "Emphasis"):
            self.open_labels.append(self.builder.length)
        return True

    def close(self, tag: str) -> None:
        if tag in _LEAVES or tag in _CONTAINERS:
            self.end_block()
            self.html.end_paragraph()
            if tag == "Item" or tag in _CONTAINERS:
                self.places.pop()
        elif tag in ("Link", "Strong", "Emphasis") and self.open_labels:
            self.builder.label(self.open_labels.pop(), link=tag == "Link")

    def place_inside(self, tag: str, detail: Any) -> Place:
        outer = self.places[-1]
        if outer is None or tag == "BlockQuote":
            is_alert = detail is not None
            return outer if is_alert else None
        if tag == "Heading":
            return Scope.HEADING, 0
        if tag == "FootnoteDefinition":
            return Scope.FOOTNOTE, 0
        if tag == "List" and outer[0] is Scope.LIST:
            # The sublists of one list are cousins, so they are judged together.
            return Scope.LIST, self.sublists.setdefault(outer[1], next(self.groups))
        return Scope.TABLE if tag == "Table" else Scope.LIST, next(self.groups)

    def item_place(self, span: dict[str, int]) -> Place:
        admonitions = self.masked.admonitions
        if admonitions:
            start = self.offset(span["start"])
            if any(start + indent in admonitions for indent in range(5)):
                return self.places[-2]
        return self.places[-1]

    def read_html(self, span: dict[str, int], *, inline: bool) -> None:
        start, end = self.offset(span["start"]), self.offset(span["end"])
        self.html.read(start, end, inline=inline, in_prose=self.places[-1] is not None)

    def end_block(self) -> None:
        if self.builder.length and (place := self.places[-1]):
            if self.html.lists:
                place = Scope.LIST, self.html.lists[-1]
            self.builder.end_block(*place)
            self.open_labels.clear()
            self.html.labels.clear()


def _skip_element(events: Any) -> None:
    depth = 1
    for event, _ in events:
        if "Start" in event:
            depth += 1
        elif "End" in event and not (depth := depth - 1):
            return


def _text_is_address(link: dict[str, str]) -> bool:
    """Editing the text of <https://…> or of a bare [reference] would break the link."""
    return link["link_type"] not in ("Inline", "Reference")
