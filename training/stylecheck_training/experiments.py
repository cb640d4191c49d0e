"""What `train`, `evaluate` and `export` do, whatever the model.

Each model's package has a module `experiment` that satisfies `Model`.
"""

from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, cast

import torch

from stylecheck.text.errors import StylecheckError, unknown_name
from stylecheck_training import MODELS
from stylecheck_training.config import Experiment, load_config
from stylecheck_training.processes import is_leader
from stylecheck_training.runs import SUMMARY, Run


class Model(Protocol):
    Config: type[Experiment]

    def train(self, config: Any, run: Run) -> None:
        """Build a `Task` and `fit` it. torch is already seeded."""

    def evaluate(self, run: Run, data: Sequence[Path]) -> Mapping[str, object]:
        """Figures that JSON can hold, on `data` or else on the config's own test data."""


def train(model: str, path: Path, overrides: Iterable[str], folder: Path) -> Mapping[str, object]:
    implementation = _implementation(model)
    config = load_config(path, implementation.Config, overrides)
    run = Run(folder)
    run.start(model, config)
    torch.manual_seed(config.seed)
    implementation.train(config, run)
    return dict(run.read_json(SUMMARY)) if is_leader() else {}


def evaluate(folder: Path, data: Sequence[Path], against: Path | None) -> Mapping[str, object]:
    """A model that can be set against another run also has `compare(run, against, data)`."""
    run = Run(folder)
    implementation = _implementation(run.model)
    torch.manual_seed(0)
    if against is None:
        return implementation.evaluate(run, data)
    compare = getattr(implementation, "compare", None)
    if compare is None:
        raise StylecheckError(f"--against does not apply to runs of {run.model}")
    return dict(compare(run, Run(against), data))


def export(folder: Path, destination: Path) -> None:
    """A model that the checker can use also has `export(run, destination)`."""
    run = Run(folder)
    write = getattr(_implementation(run.model), "export", None)
    if write is None:
        raise StylecheckError(f"a {run.model} model is used from its run folder, not exported")
    write(run, destination)


def _implementation(model: str) -> Model:
    if model not in MODELS:
        raise unknown_name("model", model, MODELS)
    return cast(Model, import_module(f"{__package__}.{model}.experiment"))
