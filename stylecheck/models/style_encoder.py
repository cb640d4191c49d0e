"""The shipped ADNet at run time. Importing this module is slow, so do it on first use."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from stylecheck.japanese.words.morphology import Morpheme
from stylecheck.japanese.words.names import is_stage_name
from stylecheck.models.files import ModelName
from stylecheck.models.runtime import Array, load_model
from stylecheck.models.style_input import (
    CASUAL,
    FEATURES_IN_FORMAT_1,
    FORMAT,
    UNKNOWN,
    Register,
    features,
    is_doubled,
    own_words,
    runs_of,
)

_BATCH = 32
# The GRU's memory grows with the sentence, and text with no full stop can run for pages.
_MOST_WORDS = 1000
_BLAMED = 0.5
# The dictionary cuts words that it lacks into pieces, so a cut between these is no word's end.
_INSIDE_A_WORD = re.compile(r"[ァ-ー]{2}|[ぁ-ん]ー|お[ァ-ヶ]|[一-鿿々]{2}|[A-Za-z][./]?[A-Za-z0-9]")
_HIRAGANA = re.compile("[ぁ-ん]")
_KATAKANA = re.compile("[ァ-ヶ]")
# The dictionary cuts 希ガス in two as well.
_KANJI_BEFORE_KATAKANA = re.compile("[一-鿿][ァ-ヶ]")
# A question mark is not casual by itself, and nor is a bullet such as ☆ that opens a line, or the
# 〜 of 500円〜. The table knows where a lone kana is a particle.
_NO_WORD = re.compile(r"[？！?!。、]+|^\W+|[ぁ-ん]|(?<![ぁ-ん])[〜～]")
# A name has a title after it, or is a word in hiragana with a long vowel inside (つどーむ).
_NAME = re.compile(r"[ァ-ー](?:さん|くん|ちゃん|[君氏様])|[ぁ-ん]ー(?![っとな])[ぁ-ん]")
# Slang in katakana is clipped (レベチ) or drawn out (ソッコー), which this leaves out.
_FOREIGN_WORD = re.compile("[ァ-ヶ]{4,}")
_COPULAS = ("です", "でし", "だ", "であ")


class Encoding(NamedTuple):
    """What the encoder makes of one sentence."""

    text: str
    registers: dict[Register, float]
    """The probability of each register, which is read from the style vector."""
    words: list[Morpheme]
    blame: list[float]
    """For each word, the probability that it is casual."""

    @property
    def casual(self) -> float:
        return sum(self.registers[register] for register in CASUAL)

    @property
    def informal(self) -> float:
        """The probability that it is casual, or at least talks to the reader as 便利ですね does."""
        return self.casual + self.registers[Register.SPOKEN]

    @property
    def leaning(self) -> Register:
        return max(CASUAL, key=self.registers.__getitem__)

    def causes(self) -> Iterator[tuple[int, int]]:
        """Yield the range of each run of blamed words that is a whole word, and not a name."""
        for first, last in runs_of(blame >= _BLAMED for blame in self.blame):
            start, end = self.words[first].start, self.words[last].end
            is_no_word = _NO_WORD.fullmatch(self.text, start, end) or self._is_part(first, last)
            if not (is_no_word or self._is_name(first, last)):
                yield start, end

    def _is_part(self, first: int, last: int) -> bool:
        """バリ is slang, but not in バリデート, and nor is the 超 of 超音速 or あ in あんこ."""
        text, start, end = self.text, self.words[first].start, self.words[last].end
        is_among_hiragana = _HIRAGANA.match(text, end) and not _KATAKANA.search(text, start, end)
        if self.words[last].pos == "感動詞" and is_among_hiragana:
            return True
        is_cut = any(at and _INSIDE_A_WORD.match(text, at - 1) for at in (start, end))
        return is_cut or (first == last and bool(_KANJI_BEFORE_KATAKANA.match(text, end - 1)))

    def _is_name(self, first: int, last: int) -> bool:
        """A noun that is a name or is not in the dictionary says what a thing is called, if it is
        before a copula (会場はジャカスです) or is a long word in katakana (アココロで開く)."""
        words = self.words[first : last + 1]
        start, end = words[0].start, words[-1].end
        has_title = _NAME.search(self.text, max(start - 1, 0), end + len("ちゃん"))
        is_of_place = words[0].usage == "地名" and words[-1].pos == "接尾辞"
        if has_title or is_of_place or is_stage_name(self.words, last):
            return True
        are_names = all(w.subpos == "固有名詞" or (w.pos == "名詞" and not w.usage) for w in words)
        describes = _HIRAGANA.search(self.text, start, end) or is_doubled(self.text[start:end])
        is_foreign = first == last and _FOREIGN_WORD.fullmatch(self.text, start, end) is not None
        return are_names and not describes and (is_foreign or self.text.startswith(_COPULAS, end))


class StyleEncoder:
    def __init__(self, model_dir: Path | None) -> None:
        self._model = load_model(ModelName.STYLE_ENCODER, FORMAT, model_dir, oldest=1)

    def encode(self, sentences: Sequence[str]) -> list[Encoding]:
        words = [(own_words(text) or own_words("。"))[:_MOST_WORDS] for text in sentences]
        encodings: dict[int, Encoding] = {}
        # Sentences of about one length share a batch, so that little of it is padding.
        order = sorted(range(len(words)), key=lambda index: len(words[index]))
        for _, alike in groupby(order, key=lambda index: len(words[index]).bit_length()):
            indices = list(alike)
            for batch in (indices[at : at + _BATCH] for at in range(0, len(indices), _BATCH)):
                registers, blames = self._run([words[index] for index in batch])
                for row, index in enumerate(batch):
                    encodings[index] = Encoding(
                        sentences[index],
                        dict(zip(Register, registers[row].tolist(), strict=True)),
                        words[index],
                        blames[row, : len(words[index])].tolist(),
                    )
        return [encodings[index] for index in range(len(words))]

    def _run(self, sentences: list[list[Morpheme]]) -> list[Array]:
        """Return the probabilities of the registers, and the blame of the words."""
        model = self._model
        known = model.vocabularies["features"].get
        width = int(model.constants.get("features", FEATURES_IN_FORMAT_1))
        padded = np.zeros((len(sentences), max(map(len, sentences)), width), dtype=np.int64)
        for row, words in enumerate(sentences):
            ids = [[known(each, UNKNOWN) for each in features(word)[:width]] for word in words]
            padded[row, : len(words)] = ids
        if model.format > 1:
            return model.run(features=padded)
        # Format 1 has a decoder too, which must be given something although it is not read.
        nothing = np.zeros(2, dtype=np.int64)
        outputs = model.run(
            features=padded, cause=nothing, style=nothing[:1], written=nothing[None]
        )
        return [outputs[0], outputs[3]]


def style_scores(sentence: str, model_dir: Path | None) -> list[tuple[str, float]]:
    """Return each register's Japanese name with its probability, likeliest first."""
    [encoding] = StyleEncoder(model_dir).encode([sentence])
    ranked = sorted(encoding.registers.items(), key=lambda pair: -pair[1])
    return [(register.label, probability) for register, probability in ranked]
