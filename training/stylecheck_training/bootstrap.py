"""How far a figure would move on another test set of the same size (Koehn 2004)."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Statistic = Callable[[NDArray[np.float64]], float]
"""A function that computes a test set's figure from its rows, one for each sentence."""

_RESAMPLES = 1000


class Interval(NamedTuple):
    """A figure with its 95% confidence interval."""

    value: float
    low: float
    high: float


class Comparison(NamedTuple):
    difference: Interval
    p_value: float
    """The test is two-sided, and its hypothesis is that there is no difference."""


def _mean(rows: NDArray[np.float64]) -> float:
    return float(rows.mean())


def interval(rows: ArrayLike, statistic: Statistic = _mean) -> Interval:
    return _summarize(*_resample(rows, statistic))


def paired(baseline: ArrayLike, system: ArrayLike, statistic: Statistic = _mean) -> Comparison:
    """The system's figure minus the baseline's, both resampled at the same sentences."""
    (before, befores), (after, afters) = (
        _resample(baseline, statistic),
        _resample(system, statistic),
    )
    differences = afters - befores
    rarer_side = int(min((differences <= 0).sum(), (differences >= 0).sum()))
    p_value = min(1.0, 2 * (rarer_side + 1) / (_RESAMPLES + 1))
    return Comparison(_summarize(after - before, differences), p_value)


def _resample(rows: ArrayLike, statistic: Statistic) -> tuple[float, NDArray[np.float64]]:
    table = np.asarray(rows, dtype=np.float64)
    rng = np.random.default_rng(0)
    draws = (rng.integers(len(table), size=len(table)) for _ in range(_RESAMPLES))
    return statistic(table), np.array([statistic(table[draw]) for draw in draws])


def _summarize(value: float, resampled: NDArray[np.float64]) -> Interval:
    low, high = np.percentile(resampled, [2.5, 97.5])
    return Interval(value, float(low), float(high))
