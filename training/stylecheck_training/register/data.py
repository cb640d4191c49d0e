"""Training examples: labelled sentences from the corpora, their twins, and written ones."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from stylecheck.japanese.morphology import Morpheme
from stylecheck.japanese.styles import Style
from stylecheck.models.style_input import FORMAL, Register, features, own_words, runs_of
from stylecheck.models.style_screen import Screen
from stylecheck.text.edits import Edit, apply_edits
from stylecheck_training.adnet.data import japanese_sentences
from stylecheck_training.corpora.splits import split_of
from stylecheck_training.register.config import Corpus, Data
from stylecheck_training.register.labels import Labeller, final_ending, formal_style
from stylecheck_training.register.notes import make_notes
from stylecheck_training.register.twins import Twin, make_twins, read_written
from stylecheck_training.register.wording import read_wordings

_LONGEST = 90
_LONGEST_FOR_A_TWIN = 46
_TWIN_SOURCES = 70_000
# Boards leave out the full stop and manuals do not, which must not be how they are told apart.
_STOPS = ["。"] * 14 + ["", "", "", "！", "！", "．"]
_STOP = re.compile(r"[。．！!]\Z")
_TAKES_A_STOP = re.compile(r"[\w◇]\Z")
_COPULA = re.compile(r"(?<![うた])(?:(だ|である)|(だった|であった))(?=。\Z)")
_FRAGMENTS = 0.12
_MADE_POLITE = 0.6


class Cause(NamedTuple):
    first: int
    last: int
    """Both are indices of words."""
    rewrite: str | None
    characters: tuple[int, int]


class Sample(NamedTuple):
    text: str
    words: list[tuple[str, ...]]
    """The features of each word."""
    style: Register
    causes: tuple[Cause, ...] | None
    """None where it is not known which words are casual."""
    dearu: bool | None = None
    """For a sentence whose です was put in, whether its author wrote である."""


Example = tuple[Sample, ...]
"""A sentence, or a casual sentence and then its formal twin."""


class Examples:
    def __init__(self, data: Data, seed: int) -> None:
        self.data, self.rng = data, Random(seed)
        self.wordings = list(chain.from_iterable(map(read_wordings, data.wording)))
        self.labeller = Labeller(self.wordings)
        # Equal tuples are stored once, which saves gigabytes.
        self._features: dict[tuple[str, ...], tuple[str, ...]] = {}

    def of_split(self, split: str, share: float = 1.0) -> list[Example]:
        """Only the training split has the written sentences."""
        found = [
            sample
            for corpus in self.data.corpora
            for sample in islice(self._labelled(corpus, split), int(corpus.sentences * share) + 1)
        ]
        sources = [
            sample.text[:-1]
            for sample in found
            if sample.style in FORMAL
            and sample.text.endswith("。")
            and len(sample.text) <= _LONGEST_FOR_A_TWIN
            and "「" not in sample.text
        ]
        sources = self.rng.sample(sources, min(len(sources), _TWIN_SOURCES))
        twins = make_twins(sources, self.wordings, self.data.twins * share, self.rng)
        notes = make_notes(self.data.notes, sources, int(self.data.notes_each * share), self.rng)
        examples: list[Example] = [(sample,) for sample in found]
        examples += [(self._formal(note),) for note in notes]
        examples += map(self._made, twins)
        if split == "train":
            written = list(read_written(self.data.written)) * self.data.written_repeats
            examples += map(self._written, written)
        return [example for example in examples if all(sample.words for sample in example)]

    def suspects(self, screen: Screen) -> list[Example]:
        """Formal sentences that look casual to a screen, from the whole of the edited corpora."""
        found: list[Example] = []
        for corpus in (each for each in self.data.corpora if each.edited):
            sentences = list(dict.fromkeys(japanese_sentences(corpus.path, posts=False)))
            for text, peak in zip(sentences, screen.peaks(sentences), strict=True):
                is_wanted = peak >= screen.strict and len(text) <= _LONGEST
                if (
                    is_wanted
                    and split_of(text) == "train"
                    and self.labeller.label(text, [], corpus)
                ):
                    found.append((self._formal(text),))
        return found

    def _labelled(self, corpus: Corpus, split: str) -> Iterator[Sample]:
        sentences = list(dict.fromkeys(japanese_sentences(corpus.path, posts=not corpus.edited)))
        self.rng.shuffle(sentences)
        for text in sentences:
            if len(text) > _LONGEST or split_of(text) != split:
                continue
            words = own_words(text)
            style = self.labeller.label(text, words, corpus)
            if style is None or style not in corpus.keep:
                continue
            polite = with_polite_copula(text) if style is Register.PLAIN else None
            if polite and self.rng.random() < _MADE_POLITE:
                yield self._sample(polite[0], Register.POLITE, ())._replace(dearu=polite[1])
            elif style in FORMAL and self.rng.random() < _FRAGMENTS:
                yield self._sample(self._fragment(text, words), Register.PLAIN, ())
            else:
                stopped = self._with_any_stop(text)
                known = words if stopped == text else None
                yield self._sample(stopped, style, () if style in FORMAL else None, known)

    def _fragment(self, text: str, words: list[Morpheme]) -> str:
        """Lists and notes are made of these: 設定の変更, 必要な場合は."""
        ends = [w.end for w in words if w.pos == "名詞" or w.subpos in ("格助詞", "係助詞")]
        return text[: self.rng.choice(ends)] + self.rng.choice(["", "", "。"]) if ends else text

    def _with_any_stop(self, text: str) -> str:
        bare = _STOP.sub("", text)
        return bare + self.rng.choice(_STOPS) if _TAKES_A_STOP.search(bare) else text

    def _formal(self, text: str) -> Sample:
        return self._sample(text, formal_style(final_ending(text)), ())

    def _made(self, twin: Twin) -> Example:
        return (
            self._pair(twin) if twin.changes else (self._formal(self._with_any_stop(twin.formal)),)
        )

    def _written(self, twin: Twin) -> Example:
        if twin.style in FORMAL:
            return self._made(twin)
        pair = self._pair(twin._replace(formal=twin.formal.removesuffix("。")))
        # Words without a rewrite are still there in the formal half.
        return pair if all(change.formal is not None for change in twin.changes) else pair[:1]

    def _pair(self, twin: Twin) -> Example:
        casual, formal, stop = twin.casual, twin.rewritten, self.rng.choice(_STOPS)
        casual += "" if casual[-1] in "？！" else stop
        words = own_words(casual)
        aligned = tuple(_aligned(twin, casual, words))
        return (
            self._sample(casual, twin.style, aligned, words),
            self._sample(formal + stop, formal_style(final_ending(formal + "。")), ()),
        )

    def _sample(
        self,
        text: str,
        style: Register,
        causes: tuple[Cause, ...] | None,
        words: list[Morpheme] | None = None,
    ) -> Sample:
        described = map(features, words or own_words(text))
        return Sample(text, [self._features.setdefault(f, f) for f in described], style, causes)


def with_polite_copula(text: str) -> tuple[str, bool] | None:
    """A sentence in だ or である with です instead, and whether it had である."""
    match = _COPULA.search(text)
    if not match or not (ending := final_ending(text)) or not ending.copula:
        return None
    polite = text[: match.start()] + ("です。" if match[1] else "でした。")
    return polite, ending.copula is Style.DEARU


def _aligned(twin: Twin, text: str, words: Sequence[Morpheme]) -> Iterator[Cause]:
    """Widen the changes to whole words, as the dictionary cuts them, and join those that touch."""
    changes = list(twin.causes())
    marked = [any(c.start < w.end and w.start < c.end for c in changes) for w in words]
    for first, last in runs_of(marked):
        start, end = words[first].start, words[last].end
        inside = [change for change in changes if start < change.end and change.start < end]
        edits = [
            Edit(c.start - start, c.end - start, c.formal) for c in inside if c.formal is not None
        ]
        rewrite = apply_edits(text[start:end], edits) if len(edits) == len(inside) else None
        yield Cause(first, last, rewrite, (start, end))
