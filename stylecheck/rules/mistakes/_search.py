"""Searches a text for hundreds of words at once."""

from collections.abc import Iterable, Iterator
from itertools import chain


class WordSearch:
    """Looks only for the words whose every two neighbouring characters are in the text.

    A regular expression would try each word at most places of a Japanese text. An Aho-Corasick
    automaton takes twice as long as this, as it has hundreds of first characters to go through.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self._pairs_of = {word: frozenset(_pairs(word)) for word in words}
        self._wanted = frozenset[int]().union(*self._pairs_of.values())

    def find(self, text: str) -> Iterator[tuple[int, str]]:
        """Yield the offset and the word of each occurrence, word by word."""
        present = self._wanted.intersection(_pairs(text))
        for word in [word for word, pairs in self._pairs_of.items() if pairs <= present]:
            at = text.find(word)
            while at >= 0:
                yield at, word
                at = text.find(word, at + 1)


def _pairs(text: str) -> Iterator[int]:
    """Give each two neighbouring characters as a number, which is cheaper than a string."""
    data = memoryview(text.encode("utf-16-le", "surrogatepass"))
    return chain(*(part[: len(part) // 4 * 4].cast("I") for part in (data, data[2:])))
