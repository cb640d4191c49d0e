"""Decides which verb the writer meant: 雨が降ります is 降る, and 駅で降ります is 降りる."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from stylecheck.japanese.restyling.rewrites import Rewrite
from stylecheck.japanese.words.morphology import Morpheme

SAFE_PROBABILITY = 0.98
"""The best rewrite is safe when the analyses that lead to it hold this much of the probability.

Each model is calibrated when it is trained, so one threshold serves them all: what lies between
this and 1 should be right at least 99.5% of the time.
"""

# An analysis below this is noise from the dictionary, and no choice to put before a writer.
_WORTH_OFFERING = 0.002
# The predictor is shown this many characters before the verb.
_CONTEXT = 200


class Question(NamedTuple):
    before: str
    """This is the sentence up to the verb."""
    analyses: Sequence[Sequence[Morpheme]]
    """Each covers the text from the verb to the end of the ending. MeCab's choice comes first."""


class Choice(NamedTuple):
    rewrite: Rewrite
    probability: float = 1.0
    """This is how likely it is that the verb was taken rightly, and 1 if it has no homograph."""

    @property
    def is_safe(self) -> bool:
        return self.rewrite.dependable and self.probability >= SAFE_PROBABILITY


def rank(questions: Sequence[Question], model_dir: Path | None) -> list[list[float]]:
    """Return the probability of each analysis of each question."""
    from stylecheck.models.predictor import probabilities

    return probabilities(questions, model_dir) if questions else []


def ranked(text: str, rewrites: list[Rewrite], model_dir: Path | None) -> list[Choice]:
    """Return one choice for each wording. The model is asked only if homographs disagree on it."""
    wordings: dict[tuple[int, str], list[Rewrite]] = {}
    for rewrite in rewrites:
        wordings.setdefault((rewrite.start, rewrite.text), []).append(rewrite)
    analyses = list(dict.fromkeys(rewrite.analysis for rewrite in rewrites))
    if all(len(same) >= len(analyses) for same in wordings.values()):
        return [Choice(same[0]) for same in wordings.values()]

    verb = rewrites[0].start
    [scores] = rank([Question(text[max(0, verb - _CONTEXT) : verb], analyses)], model_dir)
    probability = dict(zip(analyses, scores, strict=True))
    choices = [
        Choice(same[0], sum(probability[rewrite.analysis] for rewrite in same))
        for same in wordings.values()
    ]
    choices.sort(key=lambda choice: -choice.probability)
    return choices[:2] + [each for each in choices[2:] if each.probability >= _WORTH_OFFERING]
