"""The shipped ADNet at run time. Importing this module is slow, so do it on first use."""

import math
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from stylecheck.japanese.morphology import Morpheme
from stylecheck.models.files import ModelName
from stylecheck.models.runtime import Array, load_model
from stylecheck.models.style_input import (
    CASUAL,
    END,
    FORMAT,
    UNKNOWN,
    Register,
    features,
    own_words,
    runs_of,
)

_BATCH = 32
_LONGEST_REPLACEMENT = 20
# The GRU's memory grows with the sentence, and text with no full stop can run for pages.
_MOST_WORDS = 1000


class Encoding(NamedTuple):
    """What the encoder makes of one sentence."""

    registers: dict[Register, float]
    """The probability of each, from the style vector."""
    meaning: Array
    words: list[Morpheme]
    causes: list[tuple[int, int]]
    """The first and last index of each stretch of words that would make it casual."""
    blame: list[float]
    """For each word, the probability that it is casual."""

    @property
    def casual(self) -> float:
        return sum(self.registers[register] for register in CASUAL)

    @property
    def informal(self) -> float:
        """How far it is from the formal styles, with 便利ですね counting half."""
        return self.casual + self.registers[Register.SPOKEN] / 2

    @property
    def leaning(self) -> Register:
        return max(CASUAL, key=self.registers.__getitem__)

    def range_of(self, cause: tuple[int, int]) -> tuple[int, int]:
        return self.words[cause[0]].start, self.words[cause[1]].end

    def similarity(self, other: "Encoding") -> float:
        """The cosine of the two meaning vectors."""
        lengths = np.linalg.norm(self.meaning) * np.linalg.norm(other.meaning)
        return float(self.meaning @ other.meaning / lengths)


class StyleEncoder:
    def __init__(self, model_dir: Path | None) -> None:
        self._model = load_model(ModelName.STYLE_ENCODER, FORMAT, model_dir)

    def encode(self, sentences: Sequence[str]) -> list[Encoding]:
        words = [(own_words(text) or own_words("。"))[:_MOST_WORDS] for text in sentences]
        encodings: dict[int, Encoding] = {}
        order = sorted(range(len(words)), key=lambda index: len(words[index]))
        for _, alike in groupby(order, key=lambda index: len(words[index]).bit_length()):
            indices = list(alike)
            for batch in (indices[at : at + _BATCH] for at in range(0, len(indices), _BATCH)):
                outputs = self._run([words[index] for index in batch])
                for row, index in enumerate(batch):
                    registers, _, meaning, causes = (each[row] for each in outputs[:4])
                    blame = causes[: len(words[index])].tolist()
                    encodings[index] = Encoding(
                        dict(zip(Register, registers.tolist(), strict=True)),
                        meaning,
                        words[index],
                        _stretches(blame),
                        blame,
                    )
        return [encodings[index] for index in range(len(words))]

    def replacement(
        self, encoding: Encoding, cause: tuple[int, int], style: Register
    ) -> tuple[str, float]:
        """What the decoder writes for some words, given a formal style's mean vector, and how
        probable that is. The probability is 0 if it declines."""
        characters = list(self._model.vocabularies["characters"])
        written, log_probability = [END], 0.0
        for _ in range(_LONGEST_REPLACEMENT):
            [following] = self._run([encoding.words], cause, style, written)[4]
            best = int(following.argmax())
            log_probability += float(following[best])
            if best == END:
                return "".join(characters[each] for each in written[1:]), math.exp(log_probability)
            if best == UNKNOWN:
                break
            written.append(best)
        return "", 0.0

    def _run(
        self,
        sentences: list[list[Morpheme]],
        cause: tuple[int, int] = (0, 0),
        style: Register = Register.POLITE,
        written: Sequence[int] = (END,),
    ) -> list[Array]:
        known = self._model.vocabularies["features"].get
        rows = [[[known(f, UNKNOWN) for f in features(w)] for w in words] for words in sentences]
        padded = np.zeros((len(rows), max(map(len, rows)), len(rows[0][0])), dtype=np.int64)
        for index, row in enumerate(rows):
            padded[index, : len(row)] = row
        return self._model.run(
            features=padded,
            cause=np.array(cause, dtype=np.int64),
            style=np.array([list(Register).index(style)], dtype=np.int64),
            written=np.array([written], dtype=np.int64),
        )


def style_scores(sentence: str, model_dir: Path | None) -> list[tuple[str, float]]:
    """Each style's Japanese name with its probability, likeliest first."""
    [encoding] = StyleEncoder(model_dir).encode([sentence])
    ranked = sorted(encoding.registers.items(), key=lambda pair: -pair[1])
    return [(register.label, probability) for register, probability in ranked]


def _stretches(causes: list[float]) -> list[tuple[int, int]]:
    """Where no word stands out, the likeliest ones are blamed."""
    bar = min(0.5, max(causes) / 2)
    return list(runs_of(cause >= bar for cause in causes))
