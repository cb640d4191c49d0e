"""The one training loop. A step depends only on the seed, its number and the state before it."""

import time
from collections.abc import Iterator, Mapping
from itertools import count, islice
from typing import Any
from zlib import crc32

import numpy as np
import torch
from tqdm import tqdm

from stylecheck.text.errors import StylecheckError
from stylecheck_training import processes
from stylecheck_training.config import Experiment, Training
from stylecheck_training.curves import Curves
from stylecheck_training.runs import CHECKPOINT, SUMMARY, Run
from stylecheck_training.task import Step, Task, Update


def fit(task: Task, config: Experiment, run: Run) -> None:
    """Train from the run's checkpoint, if it has one, and leave `weights.pt` and `summary.json`."""
    if not len(task.lengths):
        raise StylecheckError("there is nothing to train on")
    processes.keep_freed_memory()
    device = processes.best_device()
    task.network.to(device)
    with processes.process_group(device):
        _Trainer(task, config, run, device).train()


def learning_rate_scale(step: int, settings: Training) -> float:
    rising = (step + 1) / max(settings.warmup * settings.steps, 1)
    falling = (settings.steps - step) / max(settings.decay * settings.steps, 1)
    return min(rising, 1.0, falling)


class _Trainer:
    def __init__(self, task: Task, config: Experiment, run: Run, device: torch.device) -> None:
        self.task, self.run, self.device = task, run, device
        self.seed, self.settings = config.seed, config.training
        self.bf16 = self.settings.bf16 and processes.has_fast_bf16(device)
        self.optimizers = task.optimizers(self.settings)
        self.groups = [
            (name, index, group["lr"])
            for name, optimizer in self.optimizers.items()
            for index, group in enumerate(optimizer.param_groups)
        ]
        self.data_digest = crc32(np.asarray(task.lengths, dtype=np.int64).tobytes())
        self.summary: dict[str, Any] = {
            "steps": 0,
            "tokens": 0,
            "cpu-seconds": 0.0,
            "wall-seconds": 0.0,
            "processes": processes.world_size(),
            "validation": {},
        }
        self._restore()
        self.clocks = time.process_time(), time.monotonic()

    def train(self) -> None:
        settings, first = self.settings, self.summary["steps"]
        quiet = not processes.is_leader()
        with (
            Curves(self.run, first) as curves,
            tqdm(
                total=settings.steps, initial=first, unit="step", mininterval=1, disable=quiet
            ) as bar,
        ):
            for number, examples in islice(enumerate(self._batches()), first, settings.steps):
                metrics = self._step(number, examples)
                done = self.summary["steps"] = number + 1
                self.summary["tokens"] += sum(self.task.lengths[index] for index in examples)
                if means := curves.add_training(metrics, done):
                    bar.set_postfix(means, refresh=False)
                bar.update()
                last = done == settings.steps
                if not quiet and (last or done % settings.validate_every == 0):
                    curves.add_validation(self._validate(), done)
                if last or done % settings.checkpoint_every == 0:
                    self._save()
        self.run.save_weights(self.task.network)
        self.run.write_json(SUMMARY, self.summary)

    def _batches(self) -> Iterator[list[int]]:
        """This process's share of an endless stream that every process computes alike."""
        stream = (
            batch
            for epoch in count()
            for batch in self.task.epoch(
                self.settings.batch_tokens, np.random.default_rng([self.seed, epoch])
            )
        )
        return islice(stream, processes.rank(), None, processes.world_size())

    def _step(self, number: int, examples: list[int]) -> dict[str, float]:
        rng = np.random.default_rng([self.seed, number, processes.rank(), 1])
        torch.manual_seed(int(rng.integers(2**63)))
        scale = learning_rate_scale(number, self.settings)
        for name, index, rate in self.groups:
            self.optimizers[name].param_groups[index]["lr"] = rate * scale
        if not self.task.network.training:
            self.task.network.train()
        updates = self.task.updates(Step(examples, number / self.settings.steps, rng, self.device))
        metrics: dict[str, float] = {}
        while update := self._next_update(updates):
            self._descend(update)
            figures = {update.optimizer or "loss": update.loss, **update.metrics}
            for name, figure in figures.items():
                metrics[name] = figure.item() if isinstance(figure, torch.Tensor) else figure
        return metrics

    def _next_update(self, updates: Iterator[Update]) -> Update | None:
        # Entered for each update, because autocast caches its copies of the weights.
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16):
            return next(updates, None)

    def _descend(self, update: Update) -> None:
        moving = [
            each for name, each in self.optimizers.items() if update.optimizer in (name, None)
        ]
        parameters = [
            parameter
            for optimizer in moving
            for group in optimizer.param_groups
            for parameter in group["params"]
        ]
        torch.autograd.backward(update.loss, inputs=parameters)
        processes.average_gradients(parameters)
        norm = torch.nn.utils.clip_grad_norm_(parameters, self.settings.clip_norm, foreach=True)
        if not norm.isfinite():
            step = self.summary["steps"] + 1
            raise StylecheckError(f"training diverged at step {step}: lower the learning rate")
        for optimizer in moving:
            optimizer.step()
            optimizer.zero_grad()

    def _validate(self) -> Mapping[str, float]:
        self.task.network.eval()
        with torch.no_grad():
            figures = {name: float(each) for name, each in self.task.validate(self.device).items()}
        self.summary["validation"] = figures
        return figures

    def _save(self) -> None:
        cpu, wall = self.clocks
        self.clocks = time.process_time(), time.monotonic()
        self.summary["cpu-seconds"] += self.clocks[0] - cpu
        self.summary["wall-seconds"] += self.clocks[1] - wall
        state = {
            "summary": self.summary,
            "data": self.data_digest,
            "network": self.task.network.state_dict(),
            "optimizers": {name: each.state_dict() for name, each in self.optimizers.items()},
        }
        self.run.write_tensors(CHECKPOINT, state)

    def _restore(self) -> None:
        found = processes.is_leader() and self.run.has(CHECKPOINT)
        state = processes.from_leader(self.run.read_tensors(CHECKPOINT) if found else None)
        if state is None:
            return
        if state["data"] != self.data_digest:
            raise self.run.other_data()
        if (started := state["summary"]["processes"]) != processes.world_size():
            raise StylecheckError(f"{self.run.path} must resume with {started} process(es)")
        self.summary = state["summary"]
        self.task.network.load_state_dict(state["network"])
        for name, optimizer in self.optimizers.items():
            optimizer.load_state_dict(state["optimizers"][name])
