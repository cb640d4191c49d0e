"""Shares numbered tasks among forked processes.

The standard pools hang when a worker is killed, or outlive a parent that is. Here each side sees
the other's pipe close.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from multiprocessing import get_context
from multiprocessing.connection import Connection, Pipe, wait
from typing import TypeVar, cast

from stylecheck.text.errors import StylecheckError

Result = TypeVar("Result")

# A worker has its next task at hand while its last result is being read.
_TASKS_AHEAD = 2


def in_processes(
    work: Callable[[int], Result], tasks: list[int], count: int
) -> Iterator[tuple[int, Result]]:
    """Each task with its result, as they finish."""
    waiting = iter(tasks)
    pipes: list[Connection] = []
    processes = []
    try:
        for _ in range(count):
            ours, theirs = Pipe()
            pipes.append(ours)
            process = get_context("fork").Process(target=_serve, args=(work, theirs, pipes))
            process.start()
            processes.append(process)
            theirs.close()
        for pipe, task in zip(pipes * _TASKS_AHEAD, waiting, strict=False):
            pipe.send(task)
        unfinished = len(tasks)
        while unfinished:
            for pipe in cast(list[Connection], wait(pipes)):
                finished = pipe.recv()
                for task in islice(waiting, 1):
                    pipe.send(task)
                unfinished -= 1
                yield finished
    except (EOFError, ConnectionError) as error:
        raise StylecheckError("a worker process was killed, perhaps for lack of memory") from error
    finally:
        for pipe in pipes:
            pipe.close()
        for process in processes:
            process.join()


def _serve(work: Callable[[int], object], pipe: Connection, parents: list[Connection]) -> None:
    for inherited in parents:
        inherited.close()
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        while True:
            task = pipe.recv()
            pipe.send((task, work(task)))
