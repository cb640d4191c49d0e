"""ADNet with what a checker needs: which words are casual, and what to put in their place."""

from torch import Tensor, nn

from stylecheck.models.style_input import Register
from stylecheck_training.adnet.network import ADNet
from stylecheck_training.register.config import Config


class RegisterNet(ADNet):
    """Its decoder writes only what replaces the casual words, a character at a time. The rest of
    the sentence is copied, which no decoder can do reliably from 128 numbers."""

    def __init__(self, config: Config, characters: int, features: int) -> None:
        super().__init__(config, len(Register), characters, features)
        sizes = config.network
        self.to_cause = nn.Linear(2 * sizes.encoder, 1)
        self.to_dearu = nn.Linear(sizes.vector, 1)
        self.span_brief = nn.Linear(4 * sizes.encoder, self.decoder.brief.out_features)

    def start_rewrite(self, meaning: Tensor, style: Tensor, edges: Tensor) -> Tensor:
        """`edges` holds the encoder's states at the first and last word: (spans, 2, state)."""
        brief: Tensor = self.span_brief(edges.flatten(1))
        return self.decoder.start(meaning, style) + brief
