"""Keeps Markdown's own nesting apart from that of the tags and marks that are strewn through it."""

import re
import sys

from stylecheck.formats.blocks import ProseOptions
from stylecheck.formats.html import elements
from stylecheck.formats.html.elements import Element
from stylecheck.formats.html.reader import COMMENT, TAG, TOKENS, HtmlReader, Tag
from stylecheck.formats.lines import ends_line, starts_line
from stylecheck.formats.masking import Mark, Marks, Meaning
from stylecheck.formats.places import Place
from stylecheck.formats.roles import BOX_ROLES, INLINE_ROLES, Role

_CODE = r"```(?s:.*?)(?:```|\Z)|`[^`\n]*+`"
_HOLDING_ONLY_HTML = ("dl", "ol", "p", "table", "tbody", "thead", "tr", "ul")
_NEVER = sys.maxsize


class EmbeddedReader(HtmlReader):
    # Most generators read Markdown inside HTML, so code there must not be taken for prose.
    TOKEN = re.compile(rf"(?=[<&`\r\n])(?:{TOKENS}|(?P<code>{_CODE})|(?P<newline>[\r\n][\s>]*+))")
    TAG_OR_SHIELD = re.compile(rf"\\[<`]|{_CODE}|{COMMENT}|{TAG}")

    def __init__(self, skeleton: str, marks: Marks, options: ProseOptions) -> None:
        self.floors = [0]
        """How many elements were open outside each of Markdown's open containers."""
        self.leaf_end = 0
        """Where the paragraph, item, cell or heading at hand ends."""
        self._outer_places: list[Place] = []
        self._postponed = _NEVER
        """The depth of the outermost element whose end tag has yet to take effect."""
        super().__init__(skeleton, marks, options)

    def enter_container(self, role: Role) -> None:
        """The parser nests its own containers rightly, so these need be no elements."""
        if self.builder.length:
            self.end_block()
        self.floors.append(len(self.elements))
        self._outer_places.append(self.place)
        self.place = self.places.inside(self.place, role, "")

    def leave_container(self, end: int) -> None:
        floor = self.floors.pop()
        if len(self.elements) > floor:
            self.unwind(floor, end)
        if self.builder.length:
            self.end_block()
        self.place = self._outer_places.pop()
        if self.floors[-1] <= self._postponed < _NEVER:
            self.unwind(self._postponed, end)
            self._postponed = _NEVER

    @property
    def innermost(self) -> str:
        return super().innermost if len(self.elements) > self.floors[-1] else ""

    def close(self, name: str, end: int = 0) -> None:
        """An end tag inside a list or a quotation takes effect only once that has ended."""
        if self.is_open(name) and self.depth_of(name) < self.floors[-1]:
            self._postponed = min(self._postponed, self.depth_of(name))
        else:
            super().close(name, end)

    def close_overdue(self, offset: int) -> None:
        """Close an element whose end tag the parser has passed over, as part of code or a link."""
        element = self.elements[-1]
        is_tag = element.role is not Role.BOX and self.source.startswith("<", element.start)
        if is_tag and self.closers.get(element.start, offset) < offset:
            self.close(element.name, element.start)

    def next_mark(self, offset: int) -> Mark:
        """The first mark that ends after `offset`. The parser saw those before it as code."""
        while self.marks[-1].start < offset and self.marks[-1].end <= offset:
            if (mark := self.marks.pop()).meaning is Meaning.CLOSE:
                self.follow(mark)
        return self.marks[-1]

    def read_html_block(self, start: int, end: int) -> None:
        self.leaf_end = _NEVER
        self.read_html(start, end)
        self.end_block()

    def continues_html(self, start: int, end: int) -> bool:
        """Whether what CommonMark takes for indented code is the rest of an open element.

        A blank line ends a block of HTML there, but not in kramdown, Python-Markdown or MDX.
        """
        name = self.innermost
        if not name or self.elements[-1].start not in self.closers:
            return False
        is_component = name not in elements.ELEMENTS
        return is_component or name in _HOLDING_ONLY_HTML or f"</{name}>" in self.source[start:end]

    def start_tag(self, tag: Tag, element: Element) -> None:
        """A tag that is never closed is only being talked about: <script>タグに書きます。"""
        if element.role in BOX_ROLES and not (self.options.skip and self.closer_of(tag)):
            super().start_tag(tag, element._replace(names=()))
        elif self.closer_of(tag) or (tag.name in elements.IMPLIED_ENDS and self.elements):
            super().start_tag(tag, self.adapted(tag, element))
        elif element.role in (Role.OPAQUE, Role.SEALED, Role.QUOTATION) or tag.name == "script":
            self.stand_in(tag.start, tag.end)

    def adapted(self, tag: Tag, element: Element) -> Element:
        """Markdown shows the text of an element that it does not know, so that is read."""
        if not element.is_component or element.role is Role.QUOTATION:
            return element
        if not self.is_block(tag):
            return element._replace(role=Role.PLAIN)
        return element._replace(role=Role.PANEL) if element.role is Role.UNKNOWN else element

    def closer_of(self, tag: Tag) -> int | None:
        """An inline element that opens in mid-line must close in the same paragraph."""
        closer = self.closers.get(tag.start)
        if closer is None or closer < self.leaf_end or starts_line(self.source, tag.start):
            return closer
        is_inline = elements.ELEMENTS.get(tag.name) in INLINE_ROLES
        return None if is_inline else closer

    def is_block(self, tag: Tag) -> bool:
        closer_end = self.closers.get(tag.start, tag.start) + len(f"</{tag.name}>")
        return starts_line(self.source, tag.start) and (
            ends_line(self.source, tag.end) or ends_line(self.source, closer_end)
        )
