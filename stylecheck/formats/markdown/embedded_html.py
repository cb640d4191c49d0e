"""HTML inside Markdown, which comes a fragment at a time with Markdown in between."""

import re
from collections.abc import Callable, Iterator

from stylecheck.formats.blocks import HARD_BREAK, SOFT_BREAK, ProseBuilder

_SKIPPED = frozenset(
    "address blockquote button caption cite code del figcaption h1 h2 h3 h4 h5 h6 iframe kbd "  # noqa: SIM905
    "math noscript pre q rp rt s samp script select strike style sub summary sup svg table "
    "textarea tt var video".split()
)
_UNREAD = {"rp", "rt", "sub", "sup"}
_LABELS = {"a", "b", "em", "i", "strong"}
_BREAKS = {"br", "p", "div", "li", "dd", "dt", "details", "section", "aside", "center", "hr"}
_TOKEN = re.compile(
    r"<!--(?P<comment>(?s:.*?))(?:-->|\Z)"
    r"""|<(?P<closes>/?)(?P<tag>[A-Za-z][\w:-]*)(?:"[^"<]*"|'[^'<]*'|[^<>])*+>"""
    r"|(?P<newline>[\r\n][\s>]*)|(?P<entity>&#?\w+;)"
)


class EmbeddedHtml:
    def __init__(
        self, builder: ProseBuilder, groups: Iterator[int], end_block: Callable[[], None]
    ) -> None:
        self.skipped: str | None = None
        """The open element whose content is not prose."""
        self.lists: list[int] = []
        """The groups of the open lists."""
        self.labels: list[int] = []
        """Where the open links and emphases start."""
        self._builder, self._groups, self._end_block = builder, groups, end_block
        self._depth = 0
        self._skipping_inline = False
        self._last_closers: dict[str, int] = {}

    def read(self, start: int, end: int, *, inline: bool, in_prose: bool) -> None:
        """Outside prose, as in a quotation, only comments and closing tags matter."""
        builder, outer = self._builder, self.skipped
        for token in _TOKEN.finditer(builder.source, start, end):
            reading = in_prose and not self.skipped
            if reading and not inline:
                builder.text(start, token.start())
            start = token.end()
            if token["comment"] is not None:
                builder.comment(*token.span(), token["comment"])
            elif token["tag"] and self.skipped:
                self._count_nesting(token)
            elif reading and token["tag"]:
                self._tag(token)
            elif reading and token["entity"]:
                from html import unescape

                builder.stand_in(*token.span(), unescape(token[0]))
            elif reading:
                builder.stand_in(*token.span(), SOFT_BREAK)
        if inline and self.skipped != outer:
            self._skipping_inline = self.skipped is not None
        elif in_prose and not inline and not self.skipped:
            builder.text(start, end)

    def end_paragraph(self) -> None:
        """An element that opens inside a paragraph hides no more than that paragraph."""
        if self._skipping_inline:
            self.skipped, self._skipping_inline = None, False

    def _count_nesting(self, token: re.Match[str]) -> None:
        if token["tag"].lower() == self.skipped:
            self._depth += -1 if token["closes"] else 1
            self.skipped = self.skipped if self._depth else None

    def _tag(self, token: re.Match[str]) -> None:
        name, closes, builder = token["tag"].lower(), bool(token["closes"]), self._builder
        if name in _SKIPPED and not closes:
            if name not in _UNREAD:
                builder.stand_in(*token.span())
            # One that never closes is being talked about: <script>タグに書きます。
            if self._is_closed(name, token.end()):
                self.skipped, self._depth = name, 1
        elif name in ("ul", "ol", "dl"):
            self._end_block()
            if closes:
                del self.lists[-1:]
            elif self._is_closed(name, token.end()):
                self.lists.append(next(self._groups))
        elif name in _BREAKS:
            builder.stand_in(*token.span(), HARD_BREAK)
        elif name in _LABELS and not closes:
            self.labels.append(builder.length)
        elif name in _LABELS and self.labels:
            builder.label(self.labels.pop(), link=name == "a")
        elif name == "img":
            builder.stand_in(*token.span())

    def _is_closed(self, name: str, after: int) -> bool:
        if name not in self._last_closers:
            closers = re.finditer(rf"(?i)</{name}\s*>", self._builder.source)
            self._last_closers[name] = max((closer.start() for closer in closers), default=-1)
        return self._last_closers[name] >= after
