"""Carries analyses from one version of a document to the next."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

Result = TypeVar("Result")


class Memo:
    """Results of pure functions. What a version does not ask for again is dropped with it.

    So a keystroke costs only its own block, and memory stays flat however long an editor runs.
    """

    def __init__(self, previous: "Memo | None" = None) -> None:
        self._results: dict[Hashable, Any] = {}
        self._inherited: dict[Hashable, Any] = previous._results if previous else {}

    def call(self, function: Callable[..., Result], *arguments: Hashable) -> Result:
        key = function, arguments
        result: Result | None = self._results.get(key) or self._inherited.get(key)
        if result is None:
            result = function(*arguments)
        self._results[key] = result
        return result
