"""What the adapters share: nested elements, each of which plays one of a few roles."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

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
from stylecheck.formats.builder import BlockBuilder, refuse
from stylecheck.formats.lines import ends_line, has_blank_line
from stylecheck.formats.notation import signs_in
from stylecheck.formats.places import Place, Places
from stylecheck.formats.roles import (
    INLINE_ROLES,
    INTERRUPTING_ROLES,
    TEXT_ROLES,
    Role,
    configured,
)
from stylecheck.formats.unread import count_sentences

CITATION = f"[{PLACEHOLDER}]"
"""Reads as a noun in [◇]で示す, and is passed over before a full stop: 有効である[◇]。"""

_PUNCTUATED = re.compile(r"[。．]|[^\x00-\x7f]\.(?![A-Za-z0-9])|[:：]\s*\Z")
_HEADING, _LIST = Scope.HEADING, Scope.LIST
_NOUN_ROLES = frozenset({Role.OPAQUE, Role.UNKNOWN, Role.INSET})


class _Element(NamedTuple):
    role: Role
    name: str
    start: int
    # The rest is the reader's state from when the element opened.
    place: Place
    builder: BlockBuilder
    length: int
    blocks_ended: int
    refit: Refit | None
    text_end: int


class Reader:
    """Builds a document's prose from an adapter's account of its elements and text.

    Elements are kept on a stack and never recursed into, so any depth of nesting is fine.
    """

    REFERENCE = r"(?!)"
    """Finds a link that names its target by the target's own words."""

    def __init__(self, source: str, options: ProseOptions) -> None:
        self.source = source
        self.options = options
        self.builder = BlockBuilder(source, signs_in(source))
        self.place = Place(Scope.BODY)
        self.refit: Refit | None = None
        """The refit of the next block to end."""
        self.blocks: list[Block] = []
        self.comments: list[Comment] = []
        self.elements: list[_Element] = []
        """The open elements, from the outermost to the innermost."""
        self.depths: defaultdict[str, list[int]] = defaultdict(list)
        """Where the open elements of each name stand in `elements`."""
        self._places = Places(options.unwanted)
        self._unread: Counter[tuple[str, bool]] = Counter()
        self._blocks_ended = 0
        self._text_end = 0
        self._opens_item = False

    def finish(self) -> Prose:
        self.unwind(0, len(self.source))
        self.end_block()
        self.blocks.sort(key=lambda block: block.pieces[0].start)
        self.comments.sort()
        unread = [Unread(name, n, unclosed) for (name, unclosed), n in self._unread.items() if n]
        return Prose(self.blocks, self.comments, unread)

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

    def whole(self, role: Role, start: int, end: int, read: Callable[[int, int], None]) -> None:
        """Read a range as one element, such as a title or a caption."""
        self.enter(role)
        read(start, end)
        self.leave()

    def heading(
        self, start: int, end: int, read: Callable[[int, int], None], refit: Refit | None = None
    ) -> None:
        """Read a heading on one line. A fix must not take its name from the links that use it."""
        self.enter(Role.HEADING)
        read(start, end)
        is_named = self.wants(Scope.HEADING) and self.source[start:end] in self.references
        self.refit = refuse if is_named else refit
        self.leave()

    @cached_property
    def references(self) -> set[str]:
        """The names that the document links to."""
        matches = re.finditer(self.REFERENCE, self.source)
        return {match[match.lastindex or 0] for match in matches}

    def comment(self, start: int, end: int, text: str, reach: int = 0) -> None:
        self.comments.append(Comment(start, end, text, reach))

    def pass_over(self, name: str, start: int, end: int, *, unclosed: bool = False) -> None:
        """Count the sentences in a range that is skipped although it may well be prose."""
        scope = self.place.scope
        if scope and scope is not Scope.QUOTATION and self.wants(scope):
            self._unread[name, unclosed] += count_sentences(self.source[start:end])

    def pass_over_unclosed(self, spelling: str) -> None:
        """At the end of the source, count what an element that is still open has hidden.

        The `spelling` of its opener has {} for its name.
        """
        hiding = (Role.OPAQUE, Role.HIDDEN, Role.SEALED, Role.QUOTATION)
        for depth, element in enumerate(self.elements):
            if element.role in hiding:
                self.unwind(depth, len(self.source))
                opener = spelling.format(element.name)
                self.pass_over(opener, element.start, len(self.source), unclosed=True)
                return

    def wants(self, scope: Scope) -> bool:
        return scope not in self.options.unwanted

    def configured(self, role: Role, *names: str, reading: Role = Role.BOX) -> Role:
        """The role of a construct with these names, once `[prose]` has had its say."""
        return configured(self.options, role, *names, reading=reading)

    def start_item(self) -> None:
        """Start an item of the open list, whose later paragraphs explain its first."""
        if self.builder.length:
            self.end_block()
        self._opens_item = True

    def end_block(self) -> None:
        scope, builder = self.place.scope, self.builder
        if not scope:
            return
        if builder.length:
            text = "".join(builder.parts)
            if self.place.is_panel and not _PUNCTUATED.search(text):
                scope = Scope.LABEL
            if self._keeps(scope, text):
                refit = builder.guard_ruby(self.refit) if builder.fragile_ruby else self.refit
                self.blocks.append(
                    Block(
                        scope,
                        self.place.group,
                        text,
                        builder.pieces,
                        builder.labels,
                        refit,
                        self._opens_item,
                    )
                )
            self._opens_item &= scope is not _LIST
            builder.clear()
            self._blocks_ended += 1
        self.refit = None

    def last_text(self, start: int, end: int) -> None:
        """Read a block's last text and end it. Most blocks are one text, and need no builder."""
        place, builder = self.place, self.builder
        if (
            builder.length
            or place.is_panel
            or not place.scope
            or builder.may_have_notation(start, end)
        ):
            self.text(start, end)
            self.end_block()
            return
        text = self.source[start:end]
        if self._keeps(place.scope, text):
            self.blocks.append(
                Block(
                    place.scope,
                    place.group,
                    text,
                    [Piece(0, start, end, True)],
                    [],
                    None,
                    self._opens_item,
                )
            )
        self._opens_item &= place.scope is not _LIST

    def _keeps(self, scope: Scope, text: str) -> bool:
        """Every heading is kept, even "Appendix", because it ends the section before it."""
        return scope is _HEADING or not (scope in self.options.unwanted or is_ascii(text))

    @property
    def innermost(self) -> str:
        """The name of the element that was opened last."""
        return self.elements[-1].name if self.elements else ""

    def is_open(self, name: str) -> bool:
        return bool(self.depths.get(name))

    def depth_of(self, name: str) -> int:
        """How many elements stand around the innermost open element of a name."""
        return self.depths[name][-1]

    def enter(self, role: Role, name: str = "", start: int = 0, known_as: str = "") -> None:
        """Open an element, which `close` finds by its `name`.

        One that reads as a noun needs its `start`. An unknown one is reported by the name that
        it is `known_as` to users, if that differs.
        """
        outer = self.builder
        if role not in INLINE_ROLES and (outer.length or self.refit):
            self.end_block()
        self.depths[name].append(len(self.elements))
        self.elements.append(
            _Element(
                role,
                name,
                start,
                self.place,
                outer,
                outer.length,
                self._blocks_ended,
                self.refit,
                self._text_end,
            )
        )
        self.place = self._places.inside(self.place, role, known_as or name)
        if role in INTERRUPTING_ROLES:
            self.builder, self.refit = BlockBuilder(self.source, outer.signs), None

    def leave(self, end: int = 0) -> None:
        """Close the innermost element. One that reads as a noun needs its `end`."""
        element, inner = self.elements.pop(), self.place
        role = element.role
        self.depths[element.name].pop()
        if role in INTERRUPTING_ROLES:
            self.end_block()
            self.builder, self.refit = element.builder, element.refit
            self._blocks_ended, self._text_end = element.blocks_ended, element.text_end
        elif role not in INLINE_ROLES and (self.builder.length or self.refit):
            self.end_block()
        self.place = element.place
        if role in TEXT_ROLES:
            if role is not Role.PLAIN:
                since = element.length if element.blocks_ended == self._blocks_ended else 0
                self.label(since, link=role is Role.LINK)
        elif role in _NOUN_ROLES:
            self.opaque(element.start, max(element.start, end))
        if inner.unread and self.place.scope:
            self._unread[inner.unknown, False] += count_sentences("".join(inner.unread))

    def close(self, name: str, end: int = 0) -> None:
        """Close the innermost element of a name, if any, with all that was left open inside."""
        if self.is_open(name):
            self.unwind(self.depth_of(name), end)

    def unwind(self, depth: int, end: int = 0) -> None:
        """Close elements until only `depth` of them are open."""
        while len(self.elements) > depth:
            self.leave(end)
