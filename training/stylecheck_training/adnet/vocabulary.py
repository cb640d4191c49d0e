"""Numbers for words, commonest first."""

from collections import Counter
from collections.abc import Iterable

from stylecheck.models.style_input import END, UNKNOWN

__all__ = ["END", "PAD", "UNKNOWN", "Vocabulary", "commonest"]

PAD = 0
_RESERVED = ["<pad>", "<unknown>", "<end>"]


def commonest(sentences: Iterable[Iterable[str]], size: int) -> list[str]:
    counts = Counter(word for sentence in sentences for word in sentence)
    return _RESERVED + [word for word, _ in counts.most_common(size) if word not in _RESERVED]


class Vocabulary:
    def __init__(self, words: list[str]) -> None:
        self.words = words
        self._ids = {word: index for index, word in enumerate(words) if index >= len(_RESERVED)}

    def __len__(self) -> int:
        return len(self.words)

    def ids(self, words: Iterable[str]) -> list[int]:
        return [self._ids.get(word, UNKNOWN) for word in words]
