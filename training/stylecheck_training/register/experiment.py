"""`train`, `evaluate` and `export` for the shipped ADNet."""

from itertools import chain

import torch

from stylecheck.models.style_input import FORMAL
from stylecheck.models.style_screen import Screen
from stylecheck_training.loop import fit
from stylecheck_training.register.config import Config
from stylecheck_training.register.data import Examples
from stylecheck_training.register.evaluation import evaluate
from stylecheck_training.register.export import CALIBRATION, FEATURES, export, load_network
from stylecheck_training.register.network import RegisterNet
from stylecheck_training.register.screen import fit_screen
from stylecheck_training.register.task import RegisterTask, style_vectors
from stylecheck_training.register.vocabulary import Features
from stylecheck_training.runs import Run

__all__ = ["Config", "evaluate", "export", "train"]

_DEV_SHARE = 0.02


def train(config: Config, run: Run) -> None:
    examples = Examples(config.data, config.seed)
    training, dev = examples.of_split("train"), examples.of_split("dev", _DEV_SHARE)
    if config.start_from:
        earlier = Run(config.start_from)
        network, features = load_network(earlier)
        training += examples.suspects(
            Screen.from_bytes(earlier.read_tensors(CALIBRATION)["screen"])
        )
    else:
        features = Features.of(training, config.data.vocabulary)
        network = RegisterNet(config, len(features.characters), len(features))
    run.pin_json(FEATURES, {"characters": features.characters, "others": features.others})
    fit(RegisterTask(network, config, features, training, dev), config, run)
    formal = [example[-1] for example in dev if example[-1].style in FORMAL]
    vectors = style_vectors(network.cpu().eval(), features, formal)
    means = [vectors[[sample.style is style for sample in formal]].mean(0) for style in FORMAL]
    texts = [sample.text for sample in formal]
    screen = fit_screen(chain.from_iterable(training), texts, config.screen, config.seed)
    run.write_tensors(CALIBRATION, {"screen": screen.to_bytes(), "mean-styles": torch.stack(means)})
