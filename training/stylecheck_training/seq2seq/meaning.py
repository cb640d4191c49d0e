"""Meaning vectors from a frozen ADNet."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

import torch
from torch import Tensor

from stylecheck_training.adnet.trained import meaning_vectors
from stylecheck_training.runs import CHECKPOINT, Run
from stylecheck_training.seq2seq.config import Config

_COPY = "adnet"


class Meanings:
    """Without an ADNet the vectors have no dimensions, which leaves a plain Transformer."""

    def __init__(self, adnet: Path | None) -> None:
        self._adnet = adnet
        self.width = meaning_vectors(adnet, []).shape[1] if adnet else 0

    @classmethod
    def for_training(cls, run: Run, config: Config) -> Self:
        """The run keeps its own copy of ADNet, so that it outlives the folder it came from."""
        origin = config.network.meaning_from
        if origin is None or run.has(CHECKPOINT):
            return cls.kept_in(run, config)
        meanings = cls(origin)
        Run(origin).copy_model(Run(run.path / _COPY))
        return meanings

    @classmethod
    def kept_in(cls, run: Run, config: Config) -> Self:
        return cls(run.path / _COPY if config.network.meaning_from else None)

    def of(self, sentences: Sequence[str]) -> Tensor:
        if self._adnet:
            return meaning_vectors(self._adnet, sentences)
        return torch.zeros(len(sentences), 0)
