"""A sentence as the network is trained on it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from stylecheck.japanese.words.morphology import Morpheme
from stylecheck.models.style_input import Register, features, own_words, runs_of

Range = tuple[int, int]

# Equal tuples are stored once, which saves gigabytes.
_shared: dict[tuple[str, ...], tuple[str, ...]] = {}


class Cause(NamedTuple):
    """A run of words that make a sentence casual."""

    first: int
    last: int
    """Both are indices of words."""
    characters: Range


class Sample(NamedTuple):
    text: str
    words: list[tuple[str, ...]]
    """Each word is given as its features."""
    style: Register
    causes: tuple[Cause, ...]
    doubtful: tuple[int, ...] = ()
    """These words may or may not be causes too, so nothing is learned about them."""


Example = tuple[Sample, ...]
"""A sentence, or a casual sentence and then its formal twin."""


def sample_of(
    text: str, style: Register, casual: Sequence[Range] = (), words: list[Morpheme] | None = None
) -> Sample:
    """The `casual` ranges are widened to whole words, and those that then touch are joined."""
    words = words or own_words(text)
    marked: Iterable[bool] = ()
    if casual:
        marked = (any(start < w.end and w.start < end for start, end in casual) for w in words)
    causes = (Cause(a, b, (words[a].start, words[b].end)) for a, b in runs_of(marked))
    described = [_shared.setdefault(each, each) for each in map(features, words)]
    return Sample(text, described, style, tuple(causes))
