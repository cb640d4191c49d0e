"""The words that a network knows, numbered."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Self

from stylecheck_training.seq2seq.config import Data
from stylecheck_training.seq2seq.pairs import Pair

PAD, UNKNOWN, START, END = range(4)
_SPECIAL = ["<pad>", "<unk>", "<s>", "</s>"]


class Vocabulary:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = list(words)
        self._ids = {word: index for index, word in enumerate(words)}

    @classmethod
    def commonest(cls, words: Iterable[str], size: int) -> Self:
        return cls(_SPECIAL + [word for word, _ in Counter(words).most_common(size)])

    def __len__(self) -> int:
        return len(self.words)

    def ids(self, words: Iterable[str]) -> list[int]:
        return [self._ids.get(word, UNKNOWN) for word in words]


def count_vocabularies(pairs: Sequence[Pair], data: Data) -> dict[str, Vocabulary]:
    sources = [word for pair in pairs for word in pair.source]
    targets = (word for pair in pairs for word in pair.target)
    size = data.source_vocabulary
    return {
        "spellings": Vocabulary.commonest((word.spelling for word in sources), size),
        "lemmas": Vocabulary.commonest((word.lemma for word in sources), size),
        "targets": Vocabulary.commonest(targets, data.target_vocabulary),
    }
