"""What a dictionary is made of, and what it finds."""

from typing import NamedTuple


class Entry(NamedTuple):
    expected: str
    pattern: str
    """The source of a JavaScript regular expression, spelled as prh would spell it."""
    flags: str
    words: tuple[str, ...]
    """An entry that has these matches them as whole words, and does not use its pattern."""
    must_be_empty: int = 0
    """The number of a group that must match nothing, or 0."""
    note: str = ""
    specs: tuple[tuple[str, str], ...] = ()
    place: str = ""
    """The file, the line and the entry, for an error to name."""


class Hit(NamedTuple):
    start: int
    end: int
    replacement: str
    entry: Entry
