"""Fits the first stage, which `stylecheck.models.style_screen` runs.

Each character has its own odds of being casual, and a text's odds are their sum. So formal words
cannot outvote one casual word. The model is linear and sparse, and Adagrad fits it in seconds.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stylecheck.models.style_input import CASUAL
from stylecheck.models.style_screen import (
    BUCKETS,
    MAX_WEIGHT,
    ORDERS,
    Screen,
    hashed,
    with_margins,
)
from stylecheck_training.register.config import Screening
from stylecheck_training.register.samples import Sample

_PRIOR = -6.0
_EPOCHS, _BATCHES = 5, 150
_SMALLEST_BATCH = 100
_LEARNING_RATES = np.repeat([0.3, 1.0, 0.6, 0.3], BUCKETS)
# Long n-grams are often hidden, so that やば is learned and not only がやばい.
_LONG_DROPOUT = 0.3
_STEPS_PER_NAT = 4


class _Batch(NamedTuple):
    buckets: NDArray[np.int32]  # (ORDERS, characters)
    lengths: NDArray[np.int64]
    casual: NDArray[np.bool_]


def fit_screen(
    train: Iterable[Sample], formal: Sequence[str], shares: Screening, seed: int
) -> Screen:
    """Its thresholds are set on `formal`, which it is not fitted to."""
    rng = np.random.default_rng(seed)
    rows = list(_rows(train))
    count = min(_BATCHES, len(rows) // _SMALLEST_BATCH + 1)
    parts = np.array_split(rng.permutation(len(rows)), count)
    batches = [_batch([rows[index] for index in part]) for part in parts]
    weights, squares = np.zeros(ORDERS * BUCKETS), np.full(ORDERS * BUCKETS, 0.1)
    for buckets, lengths, casual in batches * _EPOCHS:
        shown = rng.random(buckets.shape) >= _LONG_DROPOUT
        shown[:2] = True
        odds = np.exp((weights[buckets] * shown).sum(0) + _PRIOR)
        totals = np.add.reduceat(odds, lengths.cumsum() - lengths)
        errors = np.repeat((totals / (1 + totals) - casual) / totals, lengths) * odds
        gradient = np.bincount(buckets.ravel(), (errors * shown).ravel(), len(weights))
        squares += gradient**2
        weights -= _LEARNING_RATES * gradient / np.sqrt(squares)

    steps = (weights * _STEPS_PER_NAT + MAX_WEIGHT // 2).round().clip(0, MAX_WEIGHT)
    screen = Screen(steps.astype(np.uint8), 0, 0)
    peaks = screen.peaks(formal)
    strict, lax = np.quantile(peaks, [1 - shares.long_documents, 1 - shares.short_documents])
    return screen._replace(strict=int(strict) + 1, lax=int(lax) + 1)


def _rows(samples: Iterable[Sample]) -> Iterator[tuple[str, bool]]:
    """Yield whole sentences that are not casual, and casual words with a little context."""
    for sample in samples:
        line = with_margins(sample.text)
        if sample.style not in CASUAL:
            yield line, False
        else:
            for start, end in (cause.characters for cause in sample.causes):
                yield line[start : end + ORDERS + 1], True


def _batch(rows: Sequence[tuple[str, bool]]) -> _Batch:
    lines, casual = zip(*rows, strict=True)
    lengths = np.array([len(line) for line in lines])
    places = np.arange(lengths.sum()) - np.repeat(lengths.cumsum() - lengths, lengths)
    buckets = np.array([*hashed("".join(lines))], dtype=np.int32)[:, places >= ORDERS - 1]
    buckets += BUCKETS * np.arange(ORDERS, dtype=np.int32)[:, None]
    return _Batch(buckets, lengths - ORDERS + 1, np.array(casual))
