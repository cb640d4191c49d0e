"""Does one job on every input, so that a file that fails does not stop the others."""

import gc
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, NamedTuple, TypeVar

from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.inputs import Input, Inputs
from stylecheck.workspace.workers import in_processes

Result = TypeVar("Result")

# A process costs about as much to start as this much text costs to check.
_BYTES_PER_WORKER = 200_000
_COST_OF_A_FILE_IN_BYTES = 2_000
_MOST_WORKERS = 8

Progress = Callable[[Iterable[Any], int], Iterable[Any]]
"""Passes on the results as they come, and may show how many of the total are done."""


class Batch(NamedTuple, Generic[Result]):
    results: list[tuple[Input, Result]]
    errors: list[str]


def run_batch(job: Callable[[Input], Result], inputs: Inputs, progress: Progress) -> Batch[Result]:
    files = inputs.files

    def attempt(index: int) -> Result | StylecheckError:
        try:
            return job(files[index])
        except StylecheckError as error:
            return StylecheckError(str(error))
        except Exception as error:
            return StylecheckError(f"a fault in stylecheck, please report it: {error!r}")

    outcomes = dict(progress(_outcomes(attempt, files), len(files)))
    batch: Batch[Result] = Batch([], list(inputs.errors))
    for index, file in enumerate(files):
        outcome = outcomes[index]
        if isinstance(outcome, StylecheckError):
            batch.errors.append(f"{file.name}: {outcome}")
        else:
            batch.results.append((file, outcome))
    return batch


def _outcomes(attempt: Callable[[int], Result], files: list[Input]) -> Iterator[tuple[int, Result]]:
    costs = [_cost(file) for file in files]
    waiting = sorted(range(len(files)), key=costs.__getitem__, reverse=True)
    workers = min(_cores(), _MOST_WORKERS, len(files) - 1, sum(costs) // _BYTES_PER_WORKER)
    if workers < 2:
        yield from enumerate(map(attempt, range(len(files))))
        return
    # What a typical file loads (the dictionary, an adapter, the models) is then shared by all.
    typical = waiting.pop(len(waiting) // 2)
    yield typical, attempt(typical)
    gc.freeze()
    yield from in_processes(attempt, waiting, workers)


def _cores() -> int:
    """Forking is safe only on Linux, and a fresh interpreter would load everything again."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1


def _cost(file: Input) -> int:
    try:
        return file.path.stat().st_size + _COST_OF_A_FILE_IN_BYTES
    except OSError:
        return 0
