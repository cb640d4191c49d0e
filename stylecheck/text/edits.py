"""Changes to a text. Offsets count code points, and the end of a range is exclusive."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple


class Edit(NamedTuple):
    start: int
    end: int
    text: str

    @property
    def growth(self) -> int:
        return len(self.text) - (self.end - self.start)


class Fix(NamedTuple):
    title: str
    safe: bool
    """Whether an editor would take the fix unseen, so that `--fix` may apply it."""
    edits: tuple[Edit, ...]
    """These are sorted, and do not overlap."""
    replacement: str
    """How the finding's range reads afterwards, without markup."""


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    parts: list[str] = []
    cursor = 0
    for edit in sorted(edits):
        parts += text[cursor : edit.start], edit.text
        cursor = edit.end
    return "".join([*parts, text[cursor:]])


def edits_of(fixes: Iterable[Fix]) -> list[Edit]:
    return sorted(edit for fix in fixes for edit in fix.edits)


def compatible_fixes(fixes: Iterable[Fix]) -> list[Fix]:
    """Choose fixes that can be applied together. Of two that clash, a safe one wins.

    Two fixes clash only where their edits overlap or touch, so a fix that changes both ends of a
    sentence leaves room for another one in the middle.
    """
    chosen = []
    claimed: set[int] = set()
    for fix in sorted(fixes, key=lambda fix: (not fix.safe, fix.edits[0].start)):
        offsets = {offset for edit in fix.edits for offset in range(edit.start, edit.end + 1)}
        if claimed.isdisjoint(offsets):
            claimed |= offsets
            chosen.append(fix)
    return chosen


def offset_after(edits: Sequence[Edit]) -> Callable[[int], int]:
    """Return a function that says where an offset has moved once the sorted edits are applied."""
    ends = [edit.end for edit in edits]
    growths = [0, *accumulate(edit.growth for edit in edits)]
    return lambda offset: offset + growths[bisect_right(ends, offset)]


def composed(first: Sequence[Edit], between: str, second: Sequence[Edit]) -> list[Edit]:
    """Merge two rounds of sorted edits into one round on the original text.

    `between` is the text after the first round, and `second` has offsets into it.
    """
    shifts = accumulate((edit.growth for edit in first), initial=0)
    # Each change is a range of `between`, with what the first round added there and what the
    # second round does there.
    changes: list[tuple[int, int, int, list[Edit]]] = [
        (edit.start + shift, edit.start + shift + len(edit.text), edit.growth, [])
        for edit, shift in zip(first, shifts, strict=False)
    ]
    changes += [(edit.start, edit.end, 0, [edit]) for edit in second]
    merged: list[tuple[int, int, int, list[Edit]]] = []
    for start, end, growth, later in sorted(changes):
        if merged and start <= merged[-1][1]:
            start, last_end, last_growth, earlier = merged.pop()
            earlier += later
            end, growth, later = max(end, last_end), growth + last_growth, earlier
        merged.append((start, end, growth, later))

    edits, shift = [], 0
    for start, end, growth, later in merged:
        inside = (Edit(edit.start - start, edit.end - start, edit.text) for edit in later)
        text = apply_edits(between[start:end], inside)
        edits.append(Edit(start - shift, end - shift - growth, text))
        shift += growth
    return edits
