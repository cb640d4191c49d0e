"""What the adapters share: nested elements, each of which plays one of a few roles."""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterator
from enum import Enum, auto
from functools import cached_property
from itertools import count
from typing import NamedTuple

from stylecheck.formats.blocks import (
    PLACEHOLDER,
    SOFT_BREAK,
    Comment,
    Prose,
    ProseBuilder,
    Refit,
    Scope,
)
from stylecheck.text.edits import Edit

CITATION = f"[{PLACEHOLDER}]"
"""Reads as a noun in [◇]で示す, and is passed over before a full stop: 有効である[◇]。"""

BLANK_LINE = r"(?:\r\n?+|\n)[ \t]*+[\r\n]"
_BLANK_LINE = re.compile(BLANK_LINE)
_LINE = re.compile(r"([ \t]*+)([^\r\n]*+)(?:\r\n?|\n|\Z)")
_LINE_END = re.compile(r"[ \t]*(?:[\r\n]|\Z)")


class Role(Enum):
    """What an element means for the text inside it."""

    # Within a sentence.
    PLAIN = auto()
    EMPHASIS = auto()
    LINK = auto()
    OPAQUE = auto()
    """Not prose, and reads as a noun: code, math, a picture, anything unknown."""
    HIDDEN = auto()
    """Not prose, and leaves no trace: ruby, an index entry."""
    FOOTNOTE = auto()
    """Prose of its own; the sentence around it goes on afterwards."""
    # Between paragraphs.
    BOX = auto()
    """Part of whatever holds it: an admonition, a theorem, a list item."""
    DISPLAY = auto()
    """Its own text is a caption or a title, but a list or table inside it is read."""
    SEALED = auto()
    """Nothing inside is the author's prose: a quotation, a listing, a bibliography."""
    LIST = auto()
    TABLE = auto()
    HEADING = auto()


INLINE_ROLES = frozenset(
    {Role.PLAIN, Role.EMPHASIS, Role.LINK, Role.OPAQUE, Role.HIDDEN, Role.FOOTNOTE}
)


def by_name(names: dict[Role, str]) -> dict[str, Role]:
    """Turn space-separated names for each role into a role for each name."""
    return {name: role for role, listed in names.items() for name in listed.split()}


class Line(NamedTuple):
    start: int
    text_start: int
    text: str
    """Without the indentation and trailing spaces."""

    @property
    def end(self) -> int:
        return self.text_start + len(self.text)


def lines_of(source: str) -> Iterator[Line]:
    for match in _LINE.finditer(source, source.startswith("\ufeff")):
        yield Line(match.start(), match.end(1), match[2].rstrip())


class _Place(NamedTuple):
    scope: Scope | None
    """None where text is not read."""
    group: int = 0
    sealed: bool = False


_SEALED = _Place(None, sealed=True)


class _Element(NamedTuple):
    role: Role
    name: str
    start: int
    # The reader's state when the element opened.
    place: _Place
    builder: ProseBuilder
    length: int
    blocks_ended: int
    refit: Refit | None


class Reader:
    """Builds a document's prose from an adapter's account of its elements and text.

    Elements are kept on a stack and never recursed into, so any depth of nesting is fine, and
    whatever is left open simply runs to the end.
    """

    REFERENCE = r"(?!)"
    """Finds a link that names its target by the target's own words."""

    def __init__(self, source: str, unread: Container[Scope]) -> None:
        self.source = source
        self.unread = unread
        self.builder = ProseBuilder(source, unread)
        self.place = _Place(Scope.BODY)
        self.refit: Refit | None = None
        """For the next block to end."""
        self._elements: list[_Element] = []
        self._open: Counter[str] = Counter()
        self._groups = count(1)
        self._sublists: dict[int, int] = {}
        self._blocks_ended = 0
        self._text_end = 0

    def finish(self) -> Prose:
        while self._elements:
            self.leave(len(self.source))
        self.end_block()
        self.builder.prose.blocks.sort(key=lambda block: block.pieces[0].start)
        return self.builder.prose

    def text(self, start: int, end: int) -> None:
        """Source that reads as it stands, on one line."""
        if start < end and self.place.scope:
            if not self.builder.length:
                start = end - len(self.source[start:end].lstrip(" \t"))
            self.builder.text(start, end)
            self._text_end = end

    def stand_in(self, start: int, end: int, text: str = PLACEHOLDER) -> None:
        if self.place.scope:
            self.builder.stand_in(start, end, text)
            self._text_end = 0

    def opaque(self, start: int, end: int) -> None:
        """Something unread. One that stands between sentences is not part of the next."""
        last = self.source[max(self._text_end - 4, 0) : self._text_end].rstrip()
        between = not self.builder.length or last.endswith(("。", "．", "."))
        if not (between and _LINE_END.match(self.source, end)):
            self.stand_in(start, end)

    def line_break(self, start: int, end: int, text: str = SOFT_BREAK) -> None:
        if self.builder.length and self.place.scope:
            self.builder.stand_in(start, end, text)

    def newlines(self, start: int, end: int) -> None:
        """White space from a line's end on, which ends the paragraph if it holds a blank line."""
        if _BLANK_LINE.match(self.source, start, end):
            self.end_block()
        else:
            self.line_break(start, end)

    def ruby(self, start: int, end: int, base: str) -> None:
        """Characters with a reading, which an edit must not make wrong: 来(く)る, 来(き)ます."""
        self.stand_in(start, end, base)
        if base == "来":
            self.refit = _refuse

    def heading(
        self, start: int, end: int, read: Callable[[int, int], None], refit: Refit | None = None
    ) -> None:
        """A heading on one line. A fix must not take its name from the links that use it."""
        self.enter(Role.HEADING)
        read(start, end)
        is_named = Scope.HEADING not in self.unread and self.source[start:end] in self.references
        self.refit = _refuse if is_named else refit
        self.leave()

    @cached_property
    def references(self) -> set[str]:
        """The names that the document links to."""
        matches = re.finditer(self.REFERENCE, self.source)
        return {match[match.lastindex or 0] for match in matches}

    def comment(self, start: int, end: int, text: str, reach: int = 0) -> None:
        self.builder.prose.comments.append(Comment(start, end, text, reach))

    def end_block(self) -> None:
        if self.place.sealed:
            return
        if self.builder.length and self.place.scope:
            self.builder.end_block(self.place.scope, self.place.group, self.refit)
            self._blocks_ended += 1
        self.refit = None

    @property
    def innermost(self) -> str:
        """The name of the element that was opened last."""
        return self._elements[-1].name if self._elements else ""

    def is_open(self, name: str) -> bool:
        return self._open[name] > 0

    def enter(self, role: Role, name: str = "", start: int = 0) -> None:
        """Open an element. An opaque one needs its `start`."""
        if role not in INLINE_ROLES:
            self.end_block()
        outer = self.builder
        self._elements.append(
            _Element(
                role, name, start, self.place, outer, outer.length, self._blocks_ended, self.refit
            )
        )
        self._open[name] += 1
        if self.place.sealed:
            return
        self.place = self._place_inside(role)
        if role is Role.FOOTNOTE:
            self.builder = ProseBuilder(self.source, self.unread)
            self.builder.prose = outer.prose

    def _place_inside(self, role: Role) -> _Place:
        place = self.place
        if role in (Role.OPAQUE, Role.HIDDEN, Role.SEALED):
            return _SEALED
        if role is Role.DISPLAY:
            return place if place.scope is Scope.TABLE else _Place(None)
        if role is Role.FOOTNOTE:
            return _Place(Scope.FOOTNOTE)
        if role is Role.HEADING:
            return _Place(Scope.HEADING)
        if role is Role.TABLE:
            return _Place(Scope.TABLE, next(self._groups))
        if role is Role.LIST and place.scope not in (Scope.TABLE, Scope.FOOTNOTE):
            group = next(self._groups)
            if place.scope is Scope.LIST:
                # The sublists of one list are judged together.
                group = self._sublists.setdefault(place.group, group)
            return _Place(Scope.LIST, group)
        return place

    def leave(self, end: int = 0) -> None:
        """Close the innermost element. An opaque one needs its `end`."""
        role, name, start, place, builder, length, blocks_ended, refit = self._elements.pop()
        self._open[name] -= 1
        if role is Role.FOOTNOTE or role not in INLINE_ROLES:
            self.end_block()
        if role is Role.FOOTNOTE:
            self._blocks_ended, self.refit = blocks_ended, refit
        self.place, self.builder = place, builder
        if role is Role.OPAQUE:
            self.opaque(start, max(start, end))
        elif role in (Role.EMPHASIS, Role.LINK) and place.scope and builder.length:
            since = length if blocks_ended == self._blocks_ended else 0
            builder.label(since, link=role is Role.LINK)

    def close(self, name: str, end: int = 0) -> None:
        """Close the innermost element of a name, if any, with all that was left open inside."""
        remaining = self._open[name] - 1
        while self._open[name] > remaining >= 0:
            self.leave(end)


def _refuse(_: list[Edit]) -> None:
    return None
