"""Finds sequences of words by their grammar, so that a word list can be kept as data."""

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter

from stylecheck.japanese.words.morphology import Morpheme

_Test = Callable[[Morpheme], bool]


class Pattern:
    """A sequence of words, written as one description for each word with spaces between them.

    A description is one or more conditions joined by `&`. A condition is `field=value` or
    `field!=value` for a field of `Morpheme`, and a bare value stands for the surface. Alternative
    values are joined by `|`, and a value that ends in `*` is a prefix. A `?` after a description
    makes its word optional. For example, this finds することができ and すること(は)でき:

        Pattern("pos=動詞&form=連体形* こと が|は|も? lemma=出来る")
    """

    def __init__(self, description: str) -> None:
        self._steps = [
            ([_test(each) for each in word.removesuffix("?").split("&")], word.endswith("?"))
            for word in description.split()
        ]

    def match(self, words: Sequence[Morpheme], first: int) -> Sequence[Morpheme]:
        """Return the words that match from the index `first` on, or nothing.

        An optional word is taken whenever it is there, and is never given back.
        """
        index = first
        for tests, optional in self._steps:
            if index < len(words) and all(test(words[index]) for test in tests):
                index += 1
            elif not optional:
                return ()
        return words[first:index]

    def find(self, words: Sequence[Morpheme]) -> Iterator[tuple[int, Sequence[Morpheme]]]:
        """Yield the index and the words of each match. Matches do not overlap."""
        index = 0
        while index < len(words):
            if found := self.match(words, index):
                yield index, found
            index += len(found) or 1


def _test(condition: str) -> _Test:
    name, _, listed = condition.rpartition("=")
    value_of, wanted = attrgetter(name.removesuffix("!") or "surface"), not name.endswith("!")
    values = listed.split("|")
    whole = frozenset(value for value in values if not value.endswith("*"))
    prefixes = tuple(value[:-1] for value in values if value.endswith("*"))
    return lambda word: ((value := value_of(word)) in whole or value.startswith(prefixes)) == wanted
