"""Meaning vectors from a frozen ADNet."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

import torch
from torch import Tensor

from stylecheck_training.adnet.data import words_of
from stylecheck_training.adnet.trained import TrainedADNet
from stylecheck_training.runs import CHECKPOINT, Run
from stylecheck_training.seq2seq.config import Config
from stylecheck_training.seq2seq.pairs import Pair

_COPY = "adnet"


class Meanings:
    """Without an ADNet the vectors have no dimensions, which leaves a plain Transformer."""

    def __init__(self, adnet: Path | None, config: Config) -> None:
        self._adnet = TrainedADNet(Run(adnet)) if adnet else None
        self._for_each_word = config.network.meaning_enters == "encoder"
        self.width = 0
        if self._adnet:
            sizes = self._adnet.config.network
            self.width = 2 * sizes.encoder if self._for_each_word else sizes.vector

    @classmethod
    def for_training(cls, run: Run, config: Config) -> Self:
        """The run keeps its own copy of ADNet, so that it outlives the folder it came from."""
        origin = config.network.meaning_from
        if origin is None or run.has(CHECKPOINT):
            return cls.kept_in(run, config)
        meanings = cls(origin, config)
        Run(origin).copy_model(Run(run.path / _COPY))
        return meanings

    @classmethod
    def kept_in(cls, run: Run, config: Config) -> Self:
        return cls(run.path / _COPY if config.network.meaning_from else None, config)

    def of(self, pairs: Sequence[Pair]) -> list[Tensor]:
        """For each source, (1, width) if one vector stands for it, and else (words, width)."""
        if self._adnet is None:
            return [torch.zeros(1, 0)] * len(pairs)
        if self._for_each_word:
            return self._adnet.word_states([[w.spelling for w in pair.source] for pair in pairs])
        sentences = [words_of(pair.sentence, self._adnet.config.data) for pair in pairs]
        return list(self._adnet.encode(sentences)[0][:, None])
