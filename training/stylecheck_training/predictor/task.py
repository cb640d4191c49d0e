"""The predictor's loss, which is taken at verbs alone."""

from collections.abc import Iterator, Mapping

import numpy as np
import torch
from torch import Tensor

from stylecheck.models.predictor_input import UNKNOWN, WINDOW
from stylecheck_training.config import Training
from stylecheck_training.predictor.examples import Examples
from stylecheck_training.predictor.network import Predictor
from stylecheck_training.task import Step, Task, Update, adamw

# Hiding words now and then teaches their classes and characters to stand in for them.
_HIDDEN_WORDS = 0.06
_VALIDATION_EXAMPLES = 8192


class NextVerb(Task):
    network: Predictor

    def __init__(self, network: Predictor, train: Examples, dev: Examples, rates: Tensor) -> None:
        super().__init__(network, [WINDOW] * len(train.labels))
        self.train, self.dev, self.rates = train, dev, rates

    def optimizers(self, settings: Training) -> dict[str, torch.optim.Optimizer]:
        learned = (p for name, p in self.network.named_parameters() if "calibration" not in name)
        return {"network": adamw(learned, settings)}

    def epoch(self, batch_tokens: int, rng: np.random.Generator) -> list[list[int]]:
        drawn = self._draw(self.train, rng)
        size = max(1, batch_tokens // WINDOW)
        return [drawn[start : start + size] for start in range(0, len(drawn), size)]

    def updates(self, step: Step) -> Iterator[Update]:
        yield Update(self._loss(self.train, step.examples, step.device))

    def validate(self, device: torch.device) -> Mapping[str, float]:
        rows = self._draw(self.dev, np.random.default_rng(0))[:_VALIDATION_EXAMPLES]
        return {"loss": self._loss(self.dev, rows, device).item()} if rows else {}

    def _draw(self, examples: Examples, rng: np.random.Generator) -> list[int]:
        chances = (examples.chances * self.rates[examples.own]).numpy()
        times = (chances + rng.random(len(chances))).astype(np.int64)
        drawn: list[int] = rng.permutation(np.repeat(np.arange(len(times)), times)).tolist()
        return drawn

    def _loss(self, examples: Examples, rows: list[int], device: torch.device) -> Tensor:
        batch = torch.tensor(rows)
        words = examples.features[examples.windows[batch]].to(device)
        if self.network.training:
            words[..., 0].masked_fill_(
                torch.rand_like(words[..., 0].float()) < _HIDDEN_WORDS, UNKNOWN
            )
        logits = self.network(words, examples.endings[batch].to(device)).float()
        labels = examples.labels[batch]
        possible = logits.gather(1, examples.lexemes[labels].long().to(device))
        seen = (possible + examples.log_shares[labels].to(device)).logsumexp(1)
        # Verbs were drawn at unequal rates; with those in the sum, logits keep the text's own odds.
        loss: Tensor = ((logits + self.rates.log().to(device)).logsumexp(1) - seen).mean()
        return loss
