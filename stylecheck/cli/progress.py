"""Shows how far a long run has come."""

import sys
from collections.abc import Iterable, Iterator
from time import monotonic
from typing import TypeVar

Item = TypeVar("Item")

_SECONDS_BEFORE_PROGRESS = 1.0


def with_progress(items: Iterable[Item], total: int) -> Iterator[Item]:
    started = monotonic()
    on_terminal = sys.stderr.isatty()
    remaining = iter(items)
    for done, item in enumerate(remaining, 1):
        yield item
        if on_terminal and done < total and monotonic() - started > _SECONDS_BEFORE_PROGRESS:
            from tqdm import tqdm  # It takes longer to import than most runs take in all.

            yield from tqdm(remaining, initial=done, total=total, unit="file", leave=False)
