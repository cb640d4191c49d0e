"""Numbers for the features of words."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor

from stylecheck.models.style_input import FEATURES_IN_FORMAT_1
from stylecheck_training.adnet.vocabulary import Vocabulary, commonest
from stylecheck_training.register.samples import Example, Sample


class Features(Vocabulary):
    def __init__(self, words: list[str], width: int) -> None:
        """The network reads the first `width` features of each word."""
        super().__init__(words)
        self.width = width
        self._of_word: dict[tuple[str, ...], list[int]] = {}

    @classmethod
    def of(cls, examples: Sequence[Example], size: int) -> Self:
        words = Counter(chain.from_iterable(s.words for s in chain.from_iterable(examples)))
        counts: Counter[str] = Counter()
        for word, count in words.items():
            counts.update(dict.fromkeys(word, count))
        return cls(commonest([counts.elements()], size), len(next(iter(words))))

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        if "characters" in stored:
            return cls(stored["characters"] + stored["others"], FEATURES_IN_FORMAT_1)
        return cls(stored["features"], stored["width"])

    def to_json(self) -> dict[str, Any]:
        return {"features": self.words, "width": self.width}

    def batch(self, samples: Sequence[Sample], device: torch.device) -> Tensor:
        """Return ids in the shape (samples, words, features of a word)."""
        shape = len(samples), max(len(s.words) for s in samples), self.width
        padded = np.zeros(shape, dtype=np.int64)
        for row, sample in enumerate(samples):
            padded[row, : len(sample.words)] = [self._word(word) for word in sample.words]
        return torch.from_numpy(padded).to(device)

    def _word(self, word: tuple[str, ...]) -> list[int]:
        if word not in self._of_word:
            self._of_word[word] = self.ids(word[: self.width])
        return self._of_word[word]
