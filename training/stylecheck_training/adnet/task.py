"""ADNet's losses."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cosine_similarity, cross_entropy

from stylecheck_training.adnet.config import Config, Design
from stylecheck_training.adnet.information import ClubInformation, frozen
from stylecheck_training.adnet.markers import MarkerNoise
from stylecheck_training.adnet.network import ADNet, Encoding
from stylecheck_training.adnet.vocabulary import PAD, UNKNOWN
from stylecheck_training.batching import length_batches, pad
from stylecheck_training.config import Training
from stylecheck_training.task import Step, Task, Update, adamw

# The critics are cheap, and hide nothing from the meaning vector unless they keep up with it.
_CRITIC_STEPS = 3
_FEWEST_FOR_AN_ESTIMATE = 8


class Decomposition(Task):
    """What every ADNet is trained to do, whatever its decoder writes."""

    network: ADNet

    def __init__(self, network: ADNet, lengths: Sequence[int], config: Design) -> None:
        super().__init__(network, lengths)
        self.config = config

    def optimizers(self, settings: Training) -> dict[str, torch.optim.Optimizer]:
        groups: dict[str, list[Tensor]] = {"network": [], "critics": []}
        for name, weight in self.network.named_parameters():
            is_critic = name.startswith(("discriminator.", "information."))
            groups["critics" if is_critic else "network"].append(weight)
        return {name: adamw(weights, settings) for name, weights in groups.items()}

    def drop_words(self, features: Tensor) -> Tensor:
        dropped = torch.rand_like(features, dtype=torch.float) < self.config.network.word_dropout
        return features.masked_fill(dropped & (features != PAD), UNKNOWN)

    def descend(
        self, step: Step, encoding: Encoding, styles: Tensor, losses: dict[str, Tensor]
    ) -> Iterator[Update]:
        """Train the critics, and then the rest on `losses` and the losses of the decomposition."""
        network, weights = self.network, self.config.loss
        meaning, style, _ = encoding
        for _ in range(_CRITIC_STEPS):
            loss = cross_entropy(network.discriminator(meaning.detach()), styles)
            if isinstance(network.information, ClubInformation):
                loss = loss + network.information.misfit(_unit_spread(meaning), style)
            yield Update(loss, "critics")

        # The paper negates the discriminator's loss. That has no floor, and no gradient where the
        # style shows most clearly, so the encoder aims to leave it guessing instead. The guess is
        # the batch's own mixture, because a sentence's length is part of what must be kept.
        guesses = frozen(network.discriminator, meaning).float()
        mixture = styles.bincount(minlength=guesses.shape[1]) / len(styles)
        adversary = cross_entropy(guesses, mixture.expand_as(guesses))
        motivator = cross_entropy(network.motivator(style), styles)
        information = self._information(meaning, style, styles)
        total = (
            sum(losses.values())
            # At full weight from the start, the adversary keeps the meaning vector empty.
            + weights.adversary * min(2 * step.progress, 1) * adversary
            + weights.motivator * motivator
            + weights.information * information
        )
        metrics = {"adversary": adversary, "motivator": motivator, "information": information}
        yield Update(total, "network", losses | metrics)

    def _information(self, meaning: Tensor, style: Tensor, styles: Tensor) -> Tensor:
        """Estimate the mutual information within each style's sentences, and add the estimates."""
        total = meaning.new_zeros(())
        if self.network.information is not None:
            with torch.autocast(meaning.device.type, enabled=False):
                for each in torch.unique(styles):
                    if (members := styles == each).sum() >= _FEWEST_FOR_AN_ESTIMATE:
                        spread_out = _unit_spread(meaning[members])
                        total = total + self.network.information(spread_out, style[members])
        return total


def _unit_spread(meaning: Tensor) -> Tensor:
    """Scale does not change mutual information, but a batch's estimate of it falls when either
    vector shrinks. Left free, it is the meaning that shrinks, and the style takes the content."""
    centred = meaning - meaning.mean(0)
    return centred * (centred.square().mean() + 1e-6).rsqrt()


Examples = list[tuple[list[int], int]]
"""The words of each sentence, and its style."""


class Autoencoding(Decomposition):
    """The paper's task: the decoder writes the sentence again."""

    def __init__(
        self,
        network: ADNet,
        config: Config,
        train: Examples,
        dev: Examples,
        restyled: list[list[int]],
    ) -> None:
        """`restyled` is empty, or else holds each training sentence in another style."""
        super().__init__(network, [len(words) + 1 for words, _ in train], config)
        self.train, self.dev, self.restyled = train, dev, restyled
        rate = config.network.marker_noise
        self.markers = MarkerNoise(train, network.decoder.words, rate) if rate else None

    def epoch(self, batch_tokens: int, rng: np.random.Generator) -> list[list[int]]:
        """Every style gets as many sentences, or the discriminator could win by counting."""
        styles = np.array([style for _, style in self.train])
        fewest = np.bincount(styles).min()
        chosen = np.concatenate(
            [rng.permutation(np.flatnonzero(styles == each))[:fewest] for each in np.unique(styles)]
        )
        batches = length_batches([self.lengths[index] for index in chosen], batch_tokens, rng)
        return [chosen[batch].tolist() for batch in batches]

    def updates(self, step: Step) -> Iterator[Update]:
        sentences, styles = _unzip([self.train[index] for index in step.examples], step.device)
        words = pad(sentences, step.device)[:, :, None]
        encoding = self.network.encoder(self.drop_words(words))
        losses = {}
        if self.restyled:
            words = pad([self.restyled[index] for index in step.examples], step.device)[:, :, None]
        if self.markers or self.restyled:
            disguise = self.markers(words) if self.markers else words
            meaning = self.network.encoder(self.drop_words(disguise)).meaning
            if self.restyled:
                losses["agreement"] = 1 - cosine_similarity(meaning, encoding.meaning).mean()
            encoding = encoding._replace(meaning=meaning)
        losses["reconstruction"] = self._reconstruction(encoding, sentences)
        yield from self.descend(step, encoding, styles, losses)

    def validate(self, device: torch.device) -> Mapping[str, float]:
        sentences, styles = _unzip(self.dev, device)
        encoding = self.network.encoder(pad(sentences, device)[:, :, None])
        return {
            "reconstruction": self._reconstruction(encoding, sentences).item(),
            "discriminator-accuracy": accuracy(
                self.network.discriminator(encoding.meaning), styles
            ),
            "motivator-accuracy": accuracy(self.network.motivator(encoding.style), styles),
        }

    def _reconstruction(self, encoding: Encoding, sentences: list[list[int]]) -> Tensor:
        meaning, decoder = encoding.meaning, self.network.decoder
        if self.network.training:
            meaning = meaning + self.config.network.meaning_noise * torch.randn_like(meaning)
        return decoder.loss(decoder.start(meaning, encoding.style), sentences)


def accuracy(logits: Tensor, labels: Tensor) -> float:
    return (logits.argmax(1) == labels).float().mean().item()


def _unzip(examples: Examples, device: torch.device) -> tuple[list[list[int]], Tensor]:
    styles = torch.tensor([style for _, style in examples], device=device)
    return [words for words, _ in examples], styles
