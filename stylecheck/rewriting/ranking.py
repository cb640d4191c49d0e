"""Which reading of an ending the writer meant: 雨が降ります is 降る, and 駅で降ります is 降りる."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from stylecheck.japanese.morphology import Morpheme

SAFE_PROBABILITY = 0.98
"""The best rewrite is safe when its readings hold this much of the probability."""


class Question(NamedTuple):
    before: str
    """The sentence up to a word boundary."""
    readings: Sequence[Sequence[Morpheme]]
    """MeCab's analyses of the text from there to the end of the ending, likeliest first."""


def rank(questions: Sequence[Question], model_dir: Path | None) -> list[list[float]]:
    """The probability of each reading of each question."""
    return [[1 / len(question.readings)] * len(question.readings) for question in questions]
