"""Analysed text, as arrays: every word, and where the verbs are."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from stylecheck.japanese.words.morphology import Morpheme, tokenize
from stylecheck.models.predictor_input import CLAUSE_WORDS, FULL_STOPS, ending
from stylecheck_training.corpora.dataset import Source

Ints = NDArray[np.int32]

_FULL_STOP = Morpheme(0, "。", "補助記号", "句点", "", "", "。", "。")


class Corpus(NamedTuple):
    types: list[Morpheme]
    """Each distinct word. The first is the full stop."""
    words: Ints
    """The text, as indices into `types`."""
    verbs: Ints
    """The place of each verb in `words`. The arrays below run parallel to this one."""
    endings: Ints
    repeats: Ints

    def windows(self, length: int) -> Ints:
        """The words before each verb, filled up with full stops where its sentence is shorter."""
        windows = np.lib.stride_tricks.sliding_window_view(self.words, length)[self.verbs - length]
        earlier = np.logical_or.accumulate(windows[:, ::-1] == 0, axis=1)[:, ::-1]
        return np.where(earlier, 0, windows)

    def only(self, kept: NDArray[np.bool_]) -> "Corpus":
        """The same text, with only some of its verbs to learn from."""
        return self._replace(
            verbs=self.verbs[kept], endings=self.endings[kept], repeats=self.repeats[kept]
        )

    def neighbour_is(self, offset: int, test: Callable[[Morpheme], bool]) -> NDArray[np.bool_]:
        """For each verb, whether the word this far from it passes the test."""
        passes = np.array([test(word) for word in self.types])
        return passes[self.words[self.verbs + offset]]

    def after_te(self) -> NDArray[np.bool_]:
        return self.neighbour_is(-1, lambda word: word.lemma == "て")


def analyse(sentences: Iterable[tuple[str, Source]]) -> Corpus:
    ids: dict[tuple[str, ...], int] = defaultdict(count().__next__)
    words = array("i", [ids[_FULL_STOP[1:]]] * CLAUSE_WORDS)
    verbs = array("i")
    for sentence, source in tqdm(sentences, "analysing", unit=" sentences", mininterval=2):
        morphemes = tokenize(sentence)
        repeats = max(1, round(source.weight))
        for index, word in enumerate(morphemes):
            if word.pos == "動詞" and not word.conjugation.startswith("文語"):
                verbs.extend((len(words) + index, ending(morphemes, index), repeats))
        words.extend([0 if word.surface in FULL_STOPS else ids[word[1:]] for word in morphemes])
        words.append(0)
    places, endings, repeated = np.array(verbs, dtype=np.int32).reshape(-1, 3).T
    types = [Morpheme(0, *fields) for fields in ids]
    return Corpus(types, np.array(words, dtype=np.int32), places, endings, repeated)
