"""The losses of the shipped ADNet, on top of those that split meaning from style."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, normalize

from stylecheck.models.style_input import CASUAL, FORMAL, Register
from stylecheck_training.adnet.network import Encoding
from stylecheck_training.adnet.task import Decomposition, accuracy
from stylecheck_training.adnet.vocabulary import PAD, UNKNOWN
from stylecheck_training.batching import length_batches
from stylecheck_training.register.config import Config
from stylecheck_training.register.data import Example, Sample
from stylecheck_training.register.network import RegisterNet
from stylecheck_training.register.vocabulary import Features
from stylecheck_training.task import Step, Update

STYLES = list(Register)

_TWIN_WEIGHT, _TWIN_SHARPNESS = 0.2, 10
_CAUSE_WEIGHT = 8
_COPULA_WEIGHT = 0.1


class RegisterTask(Decomposition):
    network: RegisterNet

    def __init__(
        self,
        network: RegisterNet,
        config: Config,
        features: Features,
        train: list[Example],
        dev: list[Example],
    ) -> None:
        super().__init__(network, [len(example[0].words) for example in train], config)
        self.features, self.train, self.dev = features, train, list(chain.from_iterable(dev))

    def updates(self, step: Step) -> Iterator[Update]:
        examples = [self.train[index] for index in step.examples]
        pairs = [example for example in examples if len(example) == 2]
        # Casual halves, then their formal halves in the same order, then the rest.
        samples = [*chain(*zip(*pairs, strict=True)), *(e[0] for e in examples if len(e) == 1)]
        features = self.features.batch(samples, step.device)
        encoding = self.network.encoder(self.drop_words(features))
        losses = {
            "causes": _CAUSE_WEIGHT * self._cause_loss(encoding, samples, features[:, :, 0] != PAD),
            "copula": _COPULA_WEIGHT * self._copula_loss(encoding, samples),
        }
        if pairs:
            casual, formal = normalize(encoding.meaning[: 2 * len(pairs)]).chunk(2)
            own = torch.arange(len(pairs), device=step.device)
            losses["twins"] = _TWIN_WEIGHT * cross_entropy(_TWIN_SHARPNESS * casual @ formal.T, own)
        if any(sample.causes for sample in samples):
            losses["rewrites"] = self._rewrite_loss(encoding, samples, len(pairs))
        yield from self.descend(step, encoding, styles_of(samples, step.device), losses)

    def validate(self, device: torch.device) -> Mapping[str, float]:
        logits = self.network.motivator(style_vectors(self.network, self.features, self.dev))
        styles = styles_of(self.dev, device)
        is_casual = torch.tensor([style in CASUAL for style in STYLES], device=device)
        found = logits.softmax(1)[:, is_casual].sum(1) > 0.5
        is_formal = torch.tensor([sample.style in FORMAL for sample in self.dev], device=device)
        return {
            "style-accuracy": accuracy(logits, styles),
            "casual-found": found[is_casual[styles]].float().mean().item(),
            "formal-mistaken": found[is_formal].float().mean().item(),
        }

    def _cause_loss(self, encoding: Encoding, samples: Sequence[Sample], known: Tensor) -> Tensor:
        logits = self.network.to_cause(encoding.states)[:, :, 0].float()
        wanted = torch.zeros_like(logits)
        for row, sample in enumerate(samples):
            for cause in sample.causes or ():
                wanted[row, cause.first : cause.last + 1] = 1
        known = known & known.new_tensor([[sample.causes is not None] for sample in samples])
        return binary_cross_entropy_with_logits(logits, wanted, known.float())

    def _copula_loss(self, encoding: Encoding, samples: Sequence[Sample]) -> Tensor:
        logits = self.network.to_dearu(encoding.style)[:, 0].float()
        wanted = logits.new_tensor([bool(sample.dearu) for sample in samples])
        known = logits.new_tensor([sample.dearu is not None for sample in samples])
        total: Tensor = binary_cross_entropy_with_logits(logits, wanted, known, reduction="sum")
        return total / max(sum(sample.dearu is not None for sample in samples), 1)

    def _rewrite_loss(self, encoding: Encoding, samples: Sequence[Sample], pairs: int) -> Tensor:
        """Words that have no rewrite are rewritten as UNKNOWN, so the decoder learns to decline."""
        spans = [(row, cause) for row, s in enumerate(samples) for cause in s.causes or ()]
        rows = torch.tensor([row for row, _ in spans])
        edges = encoding.states[rows[:, None], torch.tensor([cause[:2] for _, cause in spans])]
        # The style to write in is the formal twin's. A sentence without one borrows the first's.
        styles = encoding.style[pairs + rows.where(rows < pairs, 0)]
        state = self.network.start_rewrite(encoding.meaning[rows], styles, edges)
        rewrites = [
            [UNKNOWN] if cause.rewrite is None else self.features.ids(cause.rewrite)
            for _, cause in spans
        ]
        return self.network.decoder.loss(state, rewrites)


def styles_of(samples: Sequence[Sample], device: torch.device) -> Tensor:
    return torch.tensor([STYLES.index(sample.style) for sample in samples], device=device)


@torch.no_grad()
def style_vectors(network: RegisterNet, features: Features, samples: Sequence[Sample]) -> Tensor:
    weights = network.encoder.to_style.weight
    vectors = weights.new_empty(len(samples), len(weights))
    for batch in length_batches([len(sample.words) for sample in samples], 4096):
        chosen = [samples[index] for index in batch]
        vectors[batch] = network.encoder(features.batch(chosen, weights.device)).style
    return vectors
