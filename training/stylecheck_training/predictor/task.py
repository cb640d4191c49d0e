"""The predictor's loss, which is taken at verbs alone."""

from collections.abc import Iterator, Mapping

import numpy as np
import torch
from torch import Tensor

from stylecheck.models.predictor_input import UNKNOWN
from stylecheck_training.config import Training
from stylecheck_training.predictor.clause import OTHER_VERBS
from stylecheck_training.predictor.examples import Examples
from stylecheck_training.predictor.network import Predictor
from stylecheck_training.task import Step, Task, Update, adamw

# Hiding words now and then teaches their classes and characters to stand in for them.
_HIDDEN_WORDS = 0.06
_VALIDATION_EXAMPLES = 8192


class NextVerb(Task):
    network: Predictor

    def __init__(
        self, network: Predictor, train: Examples, dev: Examples, rates: Tensor, *, lstm: bool
    ) -> None:
        """The clause reader learns if there is one, and the LSTM if `lstm` is true."""
        super().__init__(network, [network.words_read] * len(train.labels))
        self.train, self.dev, self.rates, self.lstm = train, dev, rates, lstm

    def optimizers(self, settings: Training) -> dict[str, torch.optim.Optimizer]:
        fixed = set(self.network.calibrated())
        learned = (
            weight
            for name, weight in self.network.named_parameters()
            if weight not in fixed and (self.lstm or name.startswith("clause."))
        )
        return {"network": adamw(learned, settings)}

    def epoch(self, batch_tokens: int, rng: np.random.Generator) -> list[list[int]]:
        drawn = self._draw(self.train, rng)
        size = max(1, batch_tokens // self.network.words_read)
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
        endings, labels = examples.endings[batch].to(device), examples.labels[batch]
        lexemes, rates = examples.lexemes[labels].long().to(device), self.rates.to(device)
        log_shares = examples.log_shares[labels].to(device)
        loss = torch.zeros((), device=device)
        if self.lstm:
            loss += _surprisals(self.network(words, endings), lexemes, log_shares, rates).mean()
        if reader := self.network.clause:
            columns = reader.columns[lexemes]
            rates = torch.ones_like(reader.log_priors).scatter_reduce(
                0, reader.columns, rates, "amin"
            )
            surprisals = _surprisals(reader(words, endings), columns, log_shares, rates)
            loss += (surprisals * (columns[:, 0] != OTHER_VERBS)).mean()
        return loss


def _surprisals(logits: Tensor, possible: Tensor, log_shares: Tensor, rates: Tensor) -> Tensor:
    """How unlikely each example's spelling is, summed over the verbs that it could be."""
    seen = (logits.float().gather(1, possible) + log_shares).logsumexp(1)
    # Verbs were drawn at unequal rates; with those in the sum, logits keep the text's own odds.
    return (logits.float() + rates.log()).logsumexp(1) - seen
