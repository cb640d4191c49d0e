"""What a model tells the training loop."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from stylecheck_training.batching import length_batches
from stylecheck_training.config import Training


@dataclass(frozen=True)
class Step:
    examples: list[int]
    """The batch's examples, as indices into `Task.lengths`."""
    progress: float
    """This rises from 0 at the first step toward 1, so that a task can anneal a weight."""
    rng: np.random.Generator
    """Seeded by the step, as torch's generator is. Other randomness would not resume exactly."""
    device: torch.device


@dataclass(frozen=True)
class Update:
    """A loss to descend. The loop applies it before it asks for the step's next update."""

    loss: Tensor
    optimizer: str | None = None
    """Only this optimiser's parameters move. If it is None, every optimiser's do."""
    metrics: Mapping[str, Tensor | float] = field(default_factory=dict)


class Task(ABC):
    def __init__(self, network: nn.Module, lengths: Sequence[int]) -> None:
        self.network = network
        """Everything that learns, adversaries included. It is what a checkpoint holds."""
        self.lengths = lengths
        """The number of tokens in each training example."""

    @abstractmethod
    def updates(self, step: Step) -> Iterator[Update]:
        """Yield the losses of one batch. The loop calls this under autocast."""

    @abstractmethod
    def validate(self, device: torch.device) -> Mapping[str, float]:
        """Measure on held-out data. The loop calls this in eval mode, without gradients."""

    def optimizers(self, settings: Training) -> dict[str, torch.optim.Optimizer]:
        """The loop scales each one's own learning rate by the schedule."""
        return {"network": adamw(self.network.parameters(), settings)}

    def epoch(self, batch_tokens: int, rng: np.random.Generator) -> list[list[int]]:
        """One pass over the data, as batches of example indices."""
        return length_batches(self.lengths, batch_tokens, rng)


def adamw(parameters: Iterable[Tensor], settings: Training) -> torch.optim.Optimizer:
    """Biases and gains do not decay."""
    listed = list(parameters)
    groups: list[dict[str, Any]] = [
        {"params": [each for each in listed if each.ndim > 1]},
        {"params": [each for each in listed if each.ndim <= 1], "weight_decay": 0.0},
    ]
    return torch.optim.AdamW(
        groups, settings.learning_rate, (0.9, 0.98), weight_decay=settings.weight_decay, fused=True
    )
