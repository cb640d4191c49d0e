"""What the adapters share: nested elements, each of which plays one of a few roles."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from stylecheck.formats.blocks import (
    PLACEHOLDER,
    Prose,
    ProseOptions,
    Refit,
    Scope,
)
from stylecheck.formats.builder import BlockBuilder, refuse
from stylecheck.formats.collector import Collector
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


class Reader(Collector):
    """Builds a document's prose from an adapter's account of its elements and text.

    Elements are kept on a stack and never recursed into, so any depth of nesting is fine.
    """

    REFERENCE = r"(?!)"
    """Finds a link that names its target by the target's own words."""

    def __init__(self, source: str, options: ProseOptions) -> None:
        super().__init__(source, options)
        self.elements: list[_Element] = []
        """The open elements, from the outermost to the innermost."""
        self.depths: defaultdict[str, list[int]] = defaultdict(list)
        """Where the open elements of each name stand in `elements`."""
        self.places = Places(options.unwanted)

    def finish(self) -> Prose:
        self.unwind(0, len(self.source))
        return super().finish()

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

    def configured(self, role: Role, *names: str, reading: Role = Role.BOX) -> Role:
        """The role of a construct with these names, once `[prose]` has had its say."""
        return configured(self.options, role, *names, reading=reading)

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
        self.place = self.places.inside(self.place, role, known_as or name)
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
