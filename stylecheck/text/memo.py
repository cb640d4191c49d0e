"""Carries analyses from one version of a document to the next."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from stylecheck.text.cancellation import checkpoint

Result = TypeVar("Result")

_UNKNOWN = object()


class Memo:
    """Keeps the results of pure functions, and drops those that a version does not ask for.

    So a keystroke costs only its own block, and memory stays flat however long an editor runs.
    """

    def __init__(self, previous: "Memo | None" = None) -> None:
        self._results: dict[Hashable, Any] = {}
        self._inherited: dict[Hashable, Any] = previous._results if previous else {}

    def call(self, function: Callable[..., Result], *arguments: Hashable) -> Result:
        key = function, arguments
        result: Result = (self._inherited or self._results).get(key, _UNKNOWN)
        if result is _UNKNOWN and self._inherited:
            result = self._results.get(key, _UNKNOWN)
        if result is _UNKNOWN:
            checkpoint()
            result = function(*arguments)
        self._results[key] = result
        return result
