"""Writes a run as the files that `stylecheck.models.style_encoder` and `style_screen` open."""

from pathlib import Path

import torch
from torch import Tensor, nn

from stylecheck.models.files import ModelName
from stylecheck.models.style_input import FORMAT
from stylecheck.models.style_screen import FILENAME
from stylecheck_training.model_file import trace, write_model
from stylecheck_training.register.config import Config
from stylecheck_training.register.network import RegisterNet
from stylecheck_training.register.vocabulary import Features
from stylecheck_training.runs import Run

FEATURES = "features.json"
CALIBRATION = "calibration.pt"


class _HalfEmbedding(nn.Module):
    """The table is most of the file, and loses nothing at half the size."""

    def __init__(self, embedding: nn.Embedding) -> None:
        super().__init__()
        self.weight = nn.Parameter(embedding.weight.detach().half())

    def forward(self, ids: Tensor) -> Tensor:
        return nn.functional.embedding(ids, self.weight).float()


class _Graph(nn.Module):
    def __init__(self, network: RegisterNet) -> None:
        super().__init__()
        self.network = network
        network.encoder.add_module("embedding", _HalfEmbedding(network.encoder.embedding))

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        _, styles, states = self.network.encoder(features)
        registers = self.network.motivator(styles).softmax(1)
        return registers, self.network.to_cause(states)[:, :, 0].sigmoid()


def load_network(run: Run) -> tuple[RegisterNet, Features]:
    features = Features.from_json(run.read_json(FEATURES))
    network = RegisterNet(run.config(Config), len(features))
    run.load_weights(network)
    return network, features


def export(run: Run, destination: Path) -> None:
    network, features = load_network(run)
    inputs = {"features": torch.ones(2, 3, features.width, dtype=torch.long)}
    write_model(
        trace(_Graph(network), inputs, ["registers", "causes"]),
        destination,
        ModelName.STYLE_ENCODER,
        FORMAT,
        vocabularies={"features": features.words},
        constants={"features": features.width},
    )
    (destination / FILENAME).write_bytes(run.read_tensors(CALIBRATION)["screen"])
