"""Training and validation curves, for TensorBoard."""

import sys
from collections import defaultdict
from collections.abc import Mapping
from statistics import fmean
from typing import Any, Self

from torch.utils.tensorboard import SummaryWriter
from tqdm import tqdm

from stylecheck_training.processes import is_leader
from stylecheck_training.runs import Run

_STEPS_PER_POINT = 20


class Curves:
    def __init__(self, run: Run, first_step: int) -> None:
        self._recent: defaultdict[str, list[float]] = defaultdict(list)
        self._writer: Any = None
        if is_leader():
            # Purging hides the points that a killed run drew after its last checkpoint.
            self._writer = SummaryWriter(run.path / "tensorboard", purge_step=first_step + 1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._writer:
            self._writer.close()

    def add_training(self, metrics: Mapping[str, float], step: int) -> dict[str, float]:
        """Returns the recent means whenever they are drawn."""
        for name, value in metrics.items():
            self._recent[name].append(value)
        if step % _STEPS_PER_POINT:
            return {}
        means = {name: fmean(values) for name, values in self._recent.items()}
        self._recent.clear()
        self._draw("training", means, step)
        return means

    def add_validation(self, figures: Mapping[str, float], step: int) -> None:
        self._draw("validation", figures, step)
        listed = ", ".join(f"{name} {value:.4g}" for name, value in figures.items())
        tqdm.write(f"step {step}: {listed}", file=sys.stderr)

    def _draw(self, section: str, figures: Mapping[str, float], step: int) -> None:
        if self._writer:
            for name, value in figures.items():
                self._writer.add_scalar(f"{section}/{name}", value, step)
