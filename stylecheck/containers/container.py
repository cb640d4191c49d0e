"""What the commands need of a file, whatever holds its text."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple, Self

from stylecheck.text.edits import Edit
from stylecheck.text.positions import LINE_BREAK, LineIndex

# This is more than an excerpt can show, and a line may be megabytes long.
_MOST_CHARACTERS = 100


class Region(NamedTuple):
    """A range as a report gives it: counted from 1, in code points, with an exclusive end."""

    line: int
    column: int
    end_line: int
    end_column: int


class Excerpt(NamedTuple):
    before: str
    marked: str
    after: str

    @classmethod
    def of(cls, lines: LineIndex, start: int, end: int) -> Self:
        first, _ = lines.bounds(lines.position(start)[0])
        _, last = lines.bounds(lines.position(end)[0])
        return cls(
            lines.text[max(first, start - _MOST_CHARACTERS) : start],
            LINE_BREAK.sub("", lines.text[start : min(end, start + _MOST_CHARACTERS)]),
            lines.text[end : min(last, end + _MOST_CHARACTERS)],
        )


class Note(NamedTuple):
    """A finding that is to be left in the file as a comment."""

    start: int
    end: int
    rule: str
    message: str


class Container(ABC):
    """One version of a file. Every offset that its methods take is an offset into `text`."""

    data: bytes
    text: str
    """This is what the file's format parses, and so what findings and edits refer to."""

    @abstractmethod
    def edited(self, edits: Sequence[Edit]) -> Self:
        """Return the file with the edits made, or refuse if it would not read back as meant."""

    def annotated(self, notes: Sequence[Note]) -> tuple[Self, int]:
        """Return the file with each note in its margin, if it has one, and how many are new."""
        return self, 0

    @abstractmethod
    def region(self, start: int, end: int) -> Region:
        """Say where a range is, as the user would look for it."""

    def replacements(self, edits: Sequence[Edit]) -> list[tuple[Region, str]]:
        """Spell out edits for a program that applies them by line and column."""
        return [(self.region(edit.start, edit.end), edit.text) for edit in edits]

    def placed(self, message: str, offset: int, sentence: str) -> str:
        """Add the way to a place, for a user whose program shows no line numbers."""
        return message

    def excerpt(self, start: int, end: int) -> Excerpt:
        return Excerpt.of(self.lines, start, end)

    @abstractmethod
    def preview(self, edits: Sequence[Edit]) -> str:
        """Return the edited file as a terminal can show it."""

    def lock_names(self, name: str) -> list[str]:
        """Return the files that stand beside one of this name while a program has it open."""
        return []

    @cached_property
    def lines(self) -> LineIndex:
        return LineIndex(self.text)


def region_of(lines: LineIndex, start: int, end: int) -> Region:
    (line, column), (end_line, end_column) = lines.position(start), lines.position(end)
    return Region(line + 1, column + 1, end_line + 1, end_column + 1)
