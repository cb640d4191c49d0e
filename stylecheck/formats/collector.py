"""Collects text into blocks. Which scope they have is the business of the `Reader`."""

import re
from bisect import bisect_left
from collections import Counter
from functools import partial
from itertools import accumulate

from stylecheck.formats.blocks import (
    PLACEHOLDER,
    SOFT_BREAK,
    Block,
    Comment,
    Label,
    Piece,
    Prose,
    ProseOptions,
    Refit,
    Scope,
    Unread,
    is_ascii,
)
from stylecheck.formats.builder import BlockBuilder, new_piece
from stylecheck.formats.lines import ends_line, has_blank_line
from stylecheck.formats.notation import signs_in
from stylecheck.formats.places import Place
from stylecheck.formats.roles import BLOCKQUOTE
from stylecheck.formats.unread import count_sentences

_PUNCTUATED = re.compile(r"[。．]|[^\x00-\x7f]\.(?![A-Za-z0-9])|[:：]\s*\Z")
# Quotations are taken for the body when they have this many sentences for each one outside them.
_QUOTED_PER_OWN, _FEWEST_QUOTED = 4, 3
# Looking a member up on its enum is slow, and these are wanted for every block.
_HEADING, _LIST, _QUOTATION = Scope.HEADING, Scope.LIST, Scope.QUOTATION
_NOT_YET_CAPTION = (Scope.BODY, Scope.LABEL)
_new_block = partial(tuple.__new__, Block)


class Collector:
    def __init__(self, source: str, options: ProseOptions) -> None:
        self.source = source
        self.options = options
        self.builder = BlockBuilder(source, signs_in(source))
        self.place = Place(Scope.BODY)
        self.refit: Refit | None = None
        """The refit of the next block to end."""
        self.is_under_picture = False
        """Whether the next block follows a picture, and so is its caption if it is in italics."""
        self.blocks: list[Block] = []
        self.comments: list[Comment] = []
        self._unread: Counter[tuple[str, bool]] = Counter()
        self._quotations: list[str] = []
        self._ascii_blocks: list[Block] = []
        self._blocks_ended = 0
        self._text_end = 0
        self._opens_item = False

    def finish(self) -> Prose:
        self.end_block()
        self.blocks.sort(key=lambda block: block.pieces[0].start)
        self.comments.sort()
        self._unread[BLOCKQUOTE, False] += self._sentences_in_quoted_body()
        unread = [Unread(name, n, unclosed) for (name, unclosed), n in self._unread.items() if n]
        return Prose(self.blocks, self.comments, unread, self._ascii_blocks)

    def _sentences_in_quoted_body(self) -> int:
        """Some translations set all their text in block quotes, and must not pass as clean."""
        quoted = sum(map(count_sentences, self._quotations))
        if quoted < _FEWEST_QUOTED:
            return 0
        own = accumulate(
            count_sentences(block.text) for block in self.blocks if block.scope is not _QUOTATION
        )
        return 0 if any(count * _QUOTED_PER_OWN > quoted for count in own) else quoted

    def wants(self, scope: Scope) -> bool:
        return scope not in self.options.unwanted

    def text(self, start: int, end: int) -> None:
        """Read source that stands for itself, on one line."""
        if self.place.scope:
            if not self.builder.length and self.source.startswith((" ", "\t"), start):
                start = end - len(self.source[start:end].lstrip(" \t"))
            if start < end:
                self.builder.add_text(start, end)
                self._text_end = end
        elif self.place.unread is not None:
            self.place.unread.append(self.source[start:end])

    def stand_in(self, start: int, end: int, text: str = PLACEHOLDER) -> None:
        """Read source as some other text, which no edit may change."""
        if self.place.scope:
            self.builder.add_stand_in(start, end, text)
            self._text_end = 0

    def opaque(self, start: int, end: int) -> None:
        """Read something as a noun, unless it stands between sentences at the end of a line."""
        last = self.source[max(self._text_end - 4, 0) : self._text_end].rstrip()
        between = not self.builder.length or last.endswith(("。", "．", "."))
        if not (between and ends_line(self.source, end)):
            self.stand_in(start, end)

    def line_break(self, start: int, end: int, text: str = SOFT_BREAK) -> None:
        if self.builder.length and self.place.scope:
            self.builder.add_stand_in(start, end, text)

    def newlines(self, start: int, end: int) -> None:
        """Read the white space after a line, which ends the paragraph if it holds a blank line."""
        if has_blank_line(self.source, start, end):
            self.end_block()
        else:
            self.line_break(start, end)

    def ruby(self, start: int, end: int, base: str) -> None:
        """Read characters that carry a reading, which no edit may part from it."""
        if self.place.scope:
            self.builder.add_ruby(start, end, base)

    def label(self, since: int, *, link: bool) -> None:
        """Close a link or an emphasis that opened when the block's length was `since`."""
        if self.place.scope and (length := self.builder.length):
            self.builder.labels.append(Label(min(since, length), length, link))

    def comment(self, start: int, end: int, text: str, reach: int = 0) -> None:
        self.comments.append(Comment(start, end, text, reach))

    def pass_over(self, name: str, start: int, end: int, *, unclosed: bool = False) -> None:
        """Count the sentences in a range that is skipped although it may well be prose."""
        scope = self.place.scope
        if scope and scope is not Scope.QUOTATION and self.wants(scope):
            self._unread[name, unclosed] += count_sentences(self.without_comments(start, end))

    def without_comments(self, start: int, end: int) -> str:
        return self.source[start:end]

    def start_item(self) -> None:
        """Start an item of the open list, whose later paragraphs explain its first."""
        if self.builder.length:
            self.end_block()
        self._opens_item = True

    def end_block(self) -> None:
        place, builder = self.place, self.builder
        if not place.scope:
            return
        if builder.length:
            text = "".join(builder.parts)
            if place.is_panel and not _PUNCTUATED.search(text):
                place = Place(Scope.LABEL)
            if (
                self.is_under_picture
                and place.scope in _NOT_YET_CAPTION
                and is_all_emphasis(text, builder.labels)
            ):
                place = Place(Scope.CAPTION)
            self.is_under_picture = False
            refit = builder.guard_ruby(self.refit) if builder.fragile_ruby else self.refit
            self._add_block(place, text, builder.pieces, builder.labels, refit)
            builder.clear()
            self._blocks_ended += 1
        self.refit = None

    def last_text(self, start: int, end: int) -> None:
        """Read a block's last text and end it. Most blocks are one text, and need no builder."""
        place, builder = self.place, self.builder
        has_sign = builder.signs[bisect_left(builder.signs, start)] < end
        if has_sign or builder.length or place.is_panel or not place.scope:
            self.text(start, end)
            self.end_block()
        else:
            self._add_block(
                place, self.source[start:end], [new_piece((0, start, end, True))], [], None
            )

    def _add_block(
        self, place: Place, text: str, pieces: list[Piece], labels: list[Label], refit: Refit | None
    ) -> None:
        """Every heading is kept, even "Appendix", because it ends the section before it."""
        scope = place.scope
        if scope is _HEADING or scope not in self.options.unwanted:
            fields = scope, place.group, text, pieces, labels, refit, self._opens_item
            is_kept = scope is _HEADING or not is_ascii(text)
            (self.blocks if is_kept else self._ascii_blocks).append(_new_block(fields))
        if scope is _LIST:
            self._opens_item = False
        elif scope is _QUOTATION:
            self._quotations.append(text)


def is_all_emphasis(text: str, labels: list[Label]) -> bool:
    if not labels or labels[-1].link:
        return False
    outside = text[: labels[-1].start] + text[labels[-1].end :]
    return not outside.replace(PLACEHOLDER, "").strip()
