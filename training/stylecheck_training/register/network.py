"""ADNet with what a checker needs, which is to know the words that make a sentence casual."""

from typing import Any

from torch import nn

from stylecheck.models.style_input import END, Register
from stylecheck_training.adnet.network import ADNet
from stylecheck_training.register.config import Config

# Runs of format 1 also trained a decoder of replacements, and a choice between だ and である.
_RETIRED = ("decoder.", "span_brief.", "to_dearu.")


class RegisterNet(ADNet):
    """It has no decoder, because a table writes better replacements. Its meaning vector learns
    instead to pick out a casual sentence's formal twin."""

    def __init__(self, config: Config, features: int) -> None:
        super().__init__(config, len(Register), END, features)
        del self.decoder
        self.to_cause = nn.Linear(2 * config.network.encoder, 1)
        self.register_load_state_dict_pre_hook(_drop_retired)  # type: ignore[no-untyped-call]


def _drop_retired(network: nn.Module, weights: dict[str, Any], *_: object) -> None:
    for name in [name for name in weights if name.startswith(_RETIRED)]:
        del weights[name]
