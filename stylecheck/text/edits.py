"""Changes to a text. Offsets count code points, and the end of a range is exclusive."""

from collections.abc import Iterable
from typing import NamedTuple


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    parts: list[str] = []
    cursor = 0
    for edit in sorted(edits):
        parts += text[cursor : edit.start], edit.text
        cursor = edit.end
    return "".join([*parts, text[cursor:]])
