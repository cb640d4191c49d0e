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
    """Encodes a batch, and decodes one more character for one stretch of its first sentence."""

    def __init__(self, network: RegisterNet, mean_styles: Tensor) -> None:
        super().__init__()
        self.network, self.mean_styles = network, mean_styles
        decoder, table = network.decoder, network.encoder.embedding
        network.encoder.add_module("embedding", _HalfEmbedding(table))
        decoder.embedding = nn.Embedding(decoder.words, table.embedding_dim)
        decoder.embedding.weight.data = table.weight.data[: decoder.words].clone()

    def forward(
        self, features: Tensor, cause: Tensor, style: Tensor, written: Tensor
    ) -> tuple[Tensor, ...]:
        network, decoder = self.network, self.network.decoder
        meanings, styles, states = network.encoder(features)
        state = network.start_rewrite(meanings[:1], self.mean_styles[style], states[:1, cause])
        return (
            network.motivator(styles).softmax(1),
            network.to_dearu(styles)[:, 0].sigmoid(),
            meanings,
            network.to_cause(states)[:, :, 0].sigmoid(),
            decoder.log_probabilities(decoder(written, state)[0][:, -1]),
        )


def load_network(run: Run) -> tuple[RegisterNet, Features]:
    features = Features(**run.read_json(FEATURES))
    network = RegisterNet(run.config(Config), len(features.characters), len(features))
    run.load_weights(network)
    return network, features


def export(run: Run, destination: Path) -> None:
    network, features = load_network(run)
    calibration = run.read_tensors(CALIBRATION)
    inputs = {
        "features": torch.ones(2, 3, 5, dtype=torch.long),
        "cause": torch.tensor([0, 1]),
        "style": torch.tensor([0]),
        "written": torch.ones(1, 2, dtype=torch.long),
    }
    outputs = ["registers", "dearu", "meanings", "causes", "following"]
    graph = trace(_Graph(network, calibration["mean-styles"]), inputs, outputs)
    vocabularies = {"features": features.words, "characters": features.characters}
    name = ModelName.STYLE_ENCODER
    write_model(graph, destination, name, FORMAT, vocabularies=vocabularies, constants={})
    (destination / FILENAME).write_bytes(calibration["screen"])
