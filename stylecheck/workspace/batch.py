"""Does one job on every input, so that a file that fails does not stop the others."""

import gc
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from time import monotonic
from typing import Generic, NamedTuple, TypeVar

from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.inputs import Input, Inputs

Result = TypeVar("Result")

# A process costs about as much to start as this much text costs to check.
_BYTES_PER_WORKER = 200_000
_COST_OF_A_FILE_IN_BYTES = 2_000
_MOST_WORKERS = 8
_SECONDS_BEFORE_PROGRESS = 1.0


class Batch(NamedTuple, Generic[Result]):
    results: list[tuple[Input, Result]]
    errors: list[str]


def run_batch(job: Callable[[Input], Result], inputs: Inputs) -> Batch[Result]:
    files = inputs.files

    def attempt(index: int) -> Result | StylecheckError:
        try:
            return job(files[index])
        except StylecheckError as error:
            return StylecheckError(str(error))
        except Exception as error:
            return StylecheckError(f"a fault in stylecheck, please report it: {error!r}")

    outcomes = dict(_with_progress(_outcomes(attempt, files), len(files)))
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
    from stylecheck.workspace.workers import in_processes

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


def _with_progress(outcomes: Iterable[Result], total: int) -> Iterator[Result]:
    started = monotonic()
    on_terminal = sys.stderr.isatty()
    remaining = iter(outcomes)
    for done, outcome in enumerate(remaining, 1):
        yield outcome
        if on_terminal and done < total and monotonic() - started > _SECONDS_BEFORE_PROGRESS:
            from tqdm import tqdm

            yield from tqdm(remaining, initial=done, total=total, unit="file", leave=False)
