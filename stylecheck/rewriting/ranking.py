"""Which reading of an ending the writer meant: 雨が降ります is 降る, and 駅で降ります is 降りる."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from stylecheck.japanese.morphology import Morpheme

SAFE_PROBABILITY = 0.99
"""The best rewrite is safe when its readings hold this much of the probability.

Each model is calibrated when it is trained, so one threshold serves them all: what lies between
this and 1 should be right at least 99.5% of the time.
"""


class Question(NamedTuple):
    before: str
    """The sentence up to the verb."""
    readings: Sequence[Sequence[Morpheme]]
    """Analyses of the text from the verb to the end of the ending, MeCab's own choice first."""


def rank(questions: Sequence[Question], model_dir: Path | None) -> list[list[float]]:
    """The probability of each reading of each question."""
    from stylecheck.models.predictor import probabilities

    return probabilities(questions, model_dir) if questions else []
