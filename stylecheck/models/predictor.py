"""The sentence-end predictor at run time."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from stylecheck.japanese.words.morphology import Morpheme
from stylecheck.models.files import ModelName
from stylecheck.models.predictor_input import (
    UNKNOWN,
    WORDS_BY_FORMAT,
    ending,
    is_kana,
    lexeme,
    spelling,
    window,
)
from stylecheck.models.runtime import Array, Model, load_model

Questions = Sequence[tuple[str, Sequence[Sequence[Morpheme]]]]
"""The text before a verb, and the verb's readings, each of which starts with it."""


def encode(
    questions: Questions, vocabularies: Mapping[str, Mapping[str, int]], length: int
) -> dict[str, Array]:
    """The graph's inputs. Questions with fewer readings than the others are padded."""
    shape = len(questions), max(len(readings) for _, readings in questions)
    verbs, spellings = np.zeros((2, *shape), dtype=np.int64)
    traits = np.zeros((*shape, 2), dtype=np.float32)
    words = []
    for row, (before, readings) in enumerate(questions):
        names = (name for word in window(before, length) for name in word)
        words += [vocabularies["features"].get(name, UNKNOWN) for name in names]
        for column, (verb, *_) in enumerate(readings):
            verbs[row, column] = vocabularies["verbs"].get(lexeme(verb), UNKNOWN)
            spellings[row, column] = vocabularies["spellings"].get(spelling(verb), UNKNOWN)
            traits[row, column] = is_kana(verb.base), column == 0
    return {
        "words": np.array(words, dtype=np.int64).reshape(len(questions), length, -1),
        "endings": np.array([ending(readings[0], 0) for _, readings in questions], dtype=np.int64),
        "verbs": verbs,
        "spellings": spellings,
        "traits": traits,
    }


def load_predictor(model_dir: Path | None) -> Model:
    return load_model(ModelName.PREDICTOR, max(WORDS_BY_FORMAT), model_dir, min(WORDS_BY_FORMAT))


def probabilities(questions: Questions, model_dir: Path | None) -> list[list[float]]:
    model = load_predictor(model_dir)
    [scores] = model.run(**encode(questions, model.vocabularies, WORDS_BY_FORMAT[model.format]))
    return [_softmax(row[: len(q[1])]) for row, q in zip(scores, questions, strict=True)]


def _softmax(scores: Array) -> list[float]:
    odds = np.exp(scores - scores.max())
    shares: list[float] = (odds / odds.sum()).tolist()
    return shares
