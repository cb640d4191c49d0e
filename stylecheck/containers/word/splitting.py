"""Splits runs, since Word can delete or comment on nothing smaller than a run."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from copy import deepcopy
from itertools import count, pairwise

from stylecheck.containers.word.names import (
    ID,
    RUN_PROPERTIES,
    SPACE,
    TEXT,
    Element,
    W,
    parent_of,
    text_of,
)
from stylecheck.containers.word.runs import Stretch

FORMAT_CHANGE = f"{W}rPrChange"


def unused_ids(roots: Iterable[Element]) -> Iterator[str]:
    """Revisions, comments and bookmarks all take their ids from one range of numbers."""
    taken = {
        identifier
        for root in roots
        for identifier in root.xpath("//@w:id", namespaces={"w": W[1:-1]}, smart_strings=False)
    }
    return (str(number) for number in count() if str(number) not in taken)


class SplitRuns:
    """The stretches of a paragraph that some ranges touch, each cut into runs of its own."""

    def __init__(
        self, stretches: list[Stretch], ranges: Iterable[tuple[int, int]], ids: Iterator[str]
    ) -> None:
        self._ids = ids
        self._pieces: list[Stretch] = []
        cuts: dict[int, set[int]] = {}
        for start, end in ranges:
            for index in _touched(stretches, start, end):
                cuts.setdefault(index, set()).update((start, end))
        # From the end, so that what follows in the same run is moved only once.
        for index in sorted(cuts, reverse=True):
            first, last, element = stretches[index]
            inside = sorted(cut for cut in cuts[index] if first < cut < last)
            self._split(element, [first, *inside, last])
        self._pieces.sort(key=lambda piece: piece[0])

    def runs_in(self, start: int, end: int) -> list[Element]:
        """An empty range gives the run that ends there, or else the one that starts there."""
        return [self._pieces[index][2] for index in _touched(self._pieces, start, end)]

    def ends_a_run(self, offset: int) -> bool:
        touched = _touched(self._pieces, offset, offset)
        return any(self._pieces[index][1] == offset for index in touched)

    def _split(self, element: Element, bounds: list[int]) -> None:
        """A run may also hold tabs, breaks and more text, which keep their order around it."""
        run, text = parent_of(element), text_of(element)
        later = list(element.itersiblings())
        is_first = all(each.tag == RUN_PROPERTIES for each in element.itersiblings(preceding=True))
        run.remove(element)
        last = run
        for start, end in pairwise(bounds):
            piece = run if is_first and start == bounds[0] else self._run_after(last)
            add_text(piece, text[start - bounds[0] : end - bounds[0]])
            self._pieces.append((start, end, piece))
            last = piece
        if later:
            self._run_after(last).extend(later)

    def _run_after(self, run: Element) -> Element:
        twin = run_like(run)
        for change in twin.iter(FORMAT_CHANGE):
            change.set(ID, next(self._ids))
        run.addnext(twin)
        return twin


def run_like(run: Element) -> Element:
    """Return an empty run with the same formatting."""
    twin = run.makeelement(run.tag, dict(run.items()))
    twin.extend(map(deepcopy, run.iterchildren(RUN_PROPERTIES)))
    return twin


def add_text(run: Element, text: str) -> None:
    element = run.makeelement(TEXT, {SPACE: "preserve"})
    element.text = text
    run.append(element)


def _touched(stretches: list[Stretch], start: int, end: int) -> range:
    if start == end:
        index = bisect_left(stretches, start, key=lambda stretch: stretch[1])
        return range(index, index + (index < len(stretches) and stretches[index][0] <= start))
    first = bisect_right(stretches, start, key=lambda stretch: stretch[1])
    return range(first, bisect_left(stretches, end, key=lambda stretch: stretch[0]))
