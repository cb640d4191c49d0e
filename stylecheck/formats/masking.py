"""Hides what a parser would misread, such as template code, without moving any offset.

The parser is given a skeleton: the source in ASCII, with one byte for each character. Marks say
what the hidden ranges were, and the reader follows each when the parser's account reaches it.
"""

from collections import defaultdict
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from stylecheck.formats.blocks import Comment
from stylecheck.formats.lines import ends_line, starts_line
from stylecheck.formats.roles import SEALING_ROLES, Role

LETTER = b"\x7f"
"""Stands in a skeleton for any character outside ASCII. No markup gives it a meaning."""

# The codec writes ? for what it cannot encode, so a real ? travels as NUL.
_FROM_CODEC = bytes.maketrans(b"?\0", LETTER + b"?")


def skeleton_of(source: str) -> bytearray:
    return bytearray(source.replace("?", "\0").encode("ascii", "replace").translate(_FROM_CODEC))


class Meaning(Enum):
    NOUN = auto()
    NOTHING = auto()
    OPEN = auto()
    """An element opens, and a later mark closes it."""
    CLOSE = auto()
    OPEN_CONTAINER = auto()
    """An element opens, and Markdown's indentation or > says how far it reaches."""
    TAG = auto()
    """A tag of JSX, which is read as one of HTML is."""


class Mark(NamedTuple):
    start: int
    end: int
    meaning: Meaning
    is_line: bool = False
    """Whether the mark stands between paragraphs. The rest of its line is then a title."""
    name: str = ""
    role: Role = Role.BOX
    title: Role = Role.LABEL


class Marks:
    """What a scanner has found so far, in the order of the source."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.found: list[Mark] = []
        self.comments: list[Comment] = []
        self._openers: defaultdict[str, list[tuple[int, Mark]]] = defaultdict(list)

    def is_alone(self, start: int, end: int) -> bool:
        return ends_line(self.source, end) and starts_line(self.source, start)

    def hide(self, start: int, end: int, meaning: Meaning = Meaning.NOUN) -> None:
        """Hide a range, which ends the paragraph before it if it has its lines to itself."""
        self.found.append(Mark(start, end, meaning, self.is_alone(start, end)))

    def comment(self, start: int, end: int, text: str) -> None:
        self.comments.append(Comment(start, end, text))
        self.hide(start, end, Meaning.NOTHING)

    def open(self, opener: Mark) -> None:
        """Add a mark that opens an element only if a closer of its name comes later."""
        self._openers[opener.name].append((len(self.found), opener))
        self.found.append(Mark(opener.start, opener.end, Meaning.NOUN, opener.is_line))

    def close(self, closer: Mark) -> Mark | None:
        """Add a mark that closes the latest opener of its name, and give that opener."""
        index, opener = self._take_opener(closer.name)
        if opener is None:
            self.found.append(closer._replace(meaning=Meaning.NOUN))
        elif opener.role in SEALING_ROLES:
            # Code need not be good Markdown, so the parser must not see it.
            del self.found[index:]
            self.hide(opener.start, closer.end)
        else:
            self.found[index] = opener
            self.found.append(closer)
        return opener

    def _take_opener(self, name: str) -> tuple[int, Mark | None]:
        """An opener is gone if it stood in code that has been hidden since."""
        openers = self._openers[name]
        while openers:
            index, opener = openers.pop()
            if index < len(self.found) and self.found[index][:2] == opener[:2]:
                return index, opener
        return 0, None


def pair_up(edges: Iterable[tuple[str, int, bool]]) -> dict[int, int]:
    """Find the closer of each opener that has one, given each edge's name, offset and `closes`."""
    waiting: defaultdict[str, list[int]] = defaultdict(list)
    closers = {}
    for name, offset, closes in edges:
        if not closes:
            waiting[name].append(offset)
        elif waiting[name]:
            closers[waiting[name].pop()] = offset
    return closers
