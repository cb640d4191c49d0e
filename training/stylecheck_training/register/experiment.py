"""`train`, `evaluate` and `export` for the shipped ADNet."""

from itertools import chain, filterfalse
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from torch import nn

from stylecheck.models.style_encoder import StyleEncoder
from stylecheck.models.style_input import END, FORMAL, UNKNOWN
from stylecheck.models.style_screen import Screen, load_screen
from stylecheck_training.loop import fit
from stylecheck_training.register.config import Config
from stylecheck_training.register.data import Examples
from stylecheck_training.register.evaluation import evaluate
from stylecheck_training.register.export import CALIBRATION, FEATURES, export, load_network
from stylecheck_training.register.network import RegisterNet
from stylecheck_training.register.samples import Example
from stylecheck_training.register.screen import fit_screen
from stylecheck_training.register.task import RegisterTask
from stylecheck_training.register.vocabulary import Features
from stylecheck_training.runs import Run

__all__ = ["Config", "evaluate", "export", "train"]

_DEV_SHARE = 0.02
_NEAR_ALARM = 0.3
_ALARM_REPEATS = 6


def train(config: Config, run: Run) -> None:
    examples = Examples(config.data, config.seed)
    training = examples.of_split("train", config.data.share)
    dev = examples.of_split("dev", _DEV_SHARE)
    formal = [example[-1].text for example in dev if example[-1].style in FORMAL]
    if not config.start_from:
        training = list(filterfalse(examples.has_unseen_word, training))

    def screen_of(training: list[Example]) -> Screen:
        return fit_screen(chain.from_iterable(training), formal, config.screen, config.seed)

    # The network only ever judges what the screen lets through, so it sees more of that.
    first_screen = screen_of(training)
    training += examples.edited(lambda texts: _passing(texts, first_screen))
    if config.start_from:
        earlier = Run(config.start_from)
        training += _false_alarms(examples, earlier) * _ALARM_REPEATS
        size = int(config.data.vocabulary * config.data.share)
        network, features = _continued(earlier, Features.of(training, size))
    else:
        features = Features.of(training, config.data.vocabulary)
        network = RegisterNet(config, len(features))
    run.pin_json(FEATURES, features.to_json())
    fit(RegisterTask(network, config, features, training, dev), config, run)
    run.write_tensors(CALIBRATION, {"screen": screen_of(training).to_bytes()})


def _passing(texts: list[str], screen: Screen) -> list[str]:
    peaks = screen.peaks(texts)
    return [text for text, peak in zip(texts, peaks, strict=True) if peak >= screen.lax]


def _false_alarms(examples: Examples, run: Run) -> list[Example]:
    """Return the sentences of edited prose that a run finds casual, or nearly so."""
    with TemporaryDirectory() as folder:
        export(run, Path(folder))
        encoder, screen = StyleEncoder(Path(folder)), load_screen(Path(folder))

    def mistaken(texts: list[str]) -> list[str]:
        encodings = encoder.encode(_passing(texts, screen))
        return [each.text for each in encodings if each.casual >= _NEAR_ALARM]

    return examples.edited(mistaken)


@torch.no_grad()
def _continued(earlier: Run, wanted: Features) -> tuple[RegisterNet, Features]:
    """Add features to an earlier network's vocabulary. Each new one starts as unknown."""
    network, known = load_network(earlier)
    new = [each for each in wanted.words[END + 1 :] if known.ids([each]) == [UNKNOWN]]
    table = network.encoder.embedding.weight[[*range(len(known)), *[UNKNOWN] * len(new)]]
    network.encoder.embedding = nn.Embedding(len(table), table.shape[1], _weight=table)
    return network, Features(known.words + new, known.width)
