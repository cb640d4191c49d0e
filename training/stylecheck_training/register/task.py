"""The losses of the shipped ADNet, on top of those that split meaning from style."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, normalize

from stylecheck.models.style_input import CASUAL, FORMAL, Register
from stylecheck_training.adnet.network import Encoding
from stylecheck_training.adnet.task import Decomposition, accuracy
from stylecheck_training.adnet.vocabulary import PAD, UNKNOWN
from stylecheck_training.batching import length_batches
from stylecheck_training.register.config import Config
from stylecheck_training.register.network import RegisterNet
from stylecheck_training.register.samples import Example, Sample
from stylecheck_training.register.vocabulary import Features
from stylecheck_training.task import Step, Update

STYLES = list(Register)

_TWIN_WEIGHT, _TWIN_SHARPNESS = 0.2, 10
_CAUSE_WEIGHT = 8
_HIDDEN_WORDS = 0.25
_NAMING_FEATURES = 2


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
        # The casual halves come first, then their formal halves in the same order, then the rest.
        samples = [*chain(*zip(*pairs, strict=True)), *(e[0] for e in examples if len(e) == 1)]
        features = self.features.batch(samples, step.device)
        encoding = self.network.encoder(self.drop_words(self._hide_words(features)))
        present = features[:, :, 0] != PAD
        losses = {"causes": _CAUSE_WEIGHT * self._cause_loss(encoding, samples, present)}
        if pairs:
            casual, formal = normalize(encoding.meaning[: 2 * len(pairs)]).chunk(2)
            own = torch.arange(len(pairs), device=step.device)
            losses["twins"] = _TWIN_WEIGHT * cross_entropy(_TWIN_SHARPNESS * casual @ formal.T, own)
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

    def _hide_words(self, features: Tensor) -> Tensor:
        """Hide which word some words are, so that the network learns to judge by their shape."""
        hidden = torch.rand_like(features[:, :, :1], dtype=torch.float) < _HIDDEN_WORDS
        names = torch.arange(features.shape[2], device=features.device) < _NAMING_FEATURES
        return features.masked_fill(hidden & names & (features != PAD), UNKNOWN)

    def _cause_loss(self, encoding: Encoding, samples: Sequence[Sample], present: Tensor) -> Tensor:
        logits = self.network.to_cause(encoding.states)[:, :, 0].float()
        wanted = np.zeros(logits.shape, dtype=np.float32)
        known = np.ones_like(wanted)
        for row, sample in enumerate(samples):
            for cause in sample.causes:
                wanted[row, cause.first : cause.last + 1] = 1
            for index in sample.doubtful:
                known[row, index] = 0
        weights = logits.new_tensor(known) * present
        return binary_cross_entropy_with_logits(logits, logits.new_tensor(wanted), weights)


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
