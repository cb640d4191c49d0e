"""Noise that hides a sentence's style from the meaning vector. The paper has none.

Against the discriminator alone, the meaning vector keeps "great" or loses the whole sentence. So
the words that betray a style (markers; Li et al., 2018) are swapped at random in what the meaning
is computed from, and the decoder has to take them from the style vector.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

from stylecheck_training.adnet.vocabulary import END

# A word seen a few times in one style only is a topic, not a marker.
_SMOOTHING = 10
_LEANING_OF_A_MARKER = 0.4


class MarkerNoise:
    def __init__(self, examples: Iterable[tuple[list[int], int]], words: int, rate: float) -> None:
        cells = torch.tensor([style * words + word for ids, style in examples for word in ids])
        styles = int(cells.max()) // words + 1
        counts = cells.bincount(minlength=styles * words).view(styles, words).float()
        counts *= counts.sum(1).mean() / counts.sum(1, keepdim=True)
        shares = (counts + _SMOOTHING) / (counts + _SMOOTHING).sum(0)
        # From 0 for a word that every style uses alike to 1 for a word of one style.
        leaning = (shares.max(0).values - 1 / styles) / (1 - 1 / styles)
        self.chance = rate * ((leaning - _LEANING_OF_A_MARKER) / 0.3).clamp(0, 1)
        self.chance[: END + 1] = 0
        self.frequency = self.chance * counts.sum(0) + 1e-9

    def __call__(self, words: Tensor) -> Tensor:
        drawn = self.frequency.multinomial(words.numel(), replacement=True).view_as(words)
        swapped = torch.rand(words.shape) < self.chance[words.cpu()]
        return words.where(~swapped.to(words.device), drawn.to(words.device))
