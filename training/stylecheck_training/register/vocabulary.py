"""Numbers for the features of words. The characters that the decoder writes come first."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

import numpy as np
import torch
from torch import Tensor

from stylecheck_training.adnet.vocabulary import Vocabulary, commonest
from stylecheck_training.register.data import Example, Sample


class Features(Vocabulary):
    def __init__(self, characters: list[str], others: list[str]) -> None:
        super().__init__(characters + others)
        self.characters, self.others = characters, others
        self._of_word: dict[tuple[str, ...], list[int]] = {}

    @classmethod
    def of(cls, examples: Sequence[Example], size: int) -> "Features":
        samples = list(chain.from_iterable(examples))
        rewrites = (cause.rewrite or "" for sample in samples for cause in sample.causes or ())
        characters = commonest(rewrites, size)
        counts: Counter[str] = Counter()
        for word, count in Counter(chain.from_iterable(s.words for s in samples)).items():
            counts.update(dict.fromkeys(word, count))
        taken = set(characters)
        return cls(characters, [each for each, _ in counts.most_common(size) if each not in taken])

    def batch(self, samples: Sequence[Sample], device: torch.device) -> Tensor:
        """(samples, words, features of a word)"""
        shape = len(samples), max(len(s.words) for s in samples), len(samples[0].words[0])
        padded = np.zeros(shape, dtype=np.int64)
        for row, sample in enumerate(samples):
            padded[row, : len(sample.words)] = [self._word(word) for word in sample.words]
        return torch.from_numpy(padded).to(device)

    def _word(self, word: tuple[str, ...]) -> list[int]:
        if word not in self._of_word:
            self._of_word[word] = self.ids(word)
        return self._of_word[word]
