"""Training examples: labelled sentences from the corpora, their twins, and written ones."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain, islice
from math import ceil
from random import Random

from stylecheck.japanese.words.morphology import Morpheme
from stylecheck.models.style_input import CASUAL, FORMAL, Register, own_words
from stylecheck.text.edits import apply_edits
from stylecheck_training.adnet.data import japanese_sentences
from stylecheck_training.corpora.splits import split_of
from stylecheck_training.register.config import Corpus, Data
from stylecheck_training.register.dictionary import dictionary_wordings
from stylecheck_training.register.labels import Labeller, Mark, final_ending, formal_style
from stylecheck_training.register.lexicon import Lexicon
from stylecheck_training.register.notes import make_notes
from stylecheck_training.register.respelling import respelt_wordings
from stylecheck_training.register.samples import Example, Sample, sample_of
from stylecheck_training.register.twins import Twin, make_twins, read_written
from stylecheck_training.register.wording import read_wordings

_LONGEST = 90
_LONGEST_FOR_A_TWIN = 46
_TWIN_SOURCES = 70_000
# Boards leave out the full stop and manuals do not, which must not be how they are told apart.
_STOPS = ["。"] * 14 + ["", "", "", "！", "！", "．"]
_STOP = re.compile(r"[。．！!]\Z")
_TAKES_A_STOP = re.compile(r"[\w◇]\Z")
_FRAGMENTS = 0.12
_HIRAGANA_OF = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


class Examples:
    def __init__(self, data: Data, seed: int) -> None:
        self.data, self.rng = data, Random(seed)
        self._texts = [self._shuffled(corpus) for corpus in data.corpora]
        chats = {each.path for each in data.corpora if set(each.keep).isdisjoint(FORMAL)}
        formal = self._first(lambda each: each.path not in chats and set(each.keep) <= set(FORMAL))
        chat = self._first(lambda each: each.path in chats)
        self.lexicon = Lexicon(map(own_words, formal), map(own_words, chat))
        listed = list(chain.from_iterable(map(read_wordings, data.wording)))
        edited = "\n".join(self.edited_text())
        listed += dictionary_wordings(data.dictionary, edited) if data.dictionary else ()
        self.labeller = Labeller(listed, self.lexicon, "\n".join(formal))
        self.wordings = [
            *self.lexicon.coined(listed, self.rng),
            *respelt_wordings(self.lexicon.familiar_words(), edited),
        ]
        self.ordinary = list(self.lexicon.ordinary_wordings(self.rng))

    def of_split(self, split: str, share: float = 1.0) -> list[Example]:
        """Only the training split has the written sentences."""
        examples = [
            example
            for corpus, texts in zip(self.data.corpora, self._texts, strict=True)
            for example in islice(
                self._real(corpus, texts, split), int(corpus.sentences * share) + 1
            )
        ]
        sources = [
            sample.text[:-1]
            for sample, *_ in examples
            if sample.style in FORMAL
            and sample.text.endswith("。")
            and len(sample.text) <= _LONGEST_FOR_A_TWIN
            and "「" not in sample.text
        ]
        sources = self.rng.sample(sources, min(len(sources), _TWIN_SOURCES))
        notes = make_notes(self.data.notes, sources, int(self.data.notes_each * share), self.rng)
        examples += [(_formal(note),) for note in notes]
        for wordings in (self.wordings, self.ordinary):
            # Every wording makes at least one twin, so a small split takes only some of them.
            chosen = [each for each in wordings if self.rng.random() < 10 * share]
            examples += map(
                self._made, make_twins(sources, chosen, self.data.twins * share, self.rng)
            )
        if split == "train":
            written = list(read_written(self.data.written)) * ceil(
                self.data.written_repeats * share
            )
            examples += map(self._written, written)
        return [example for example in examples if all(sample.words for sample in example)]

    def edited(self, choose: Callable[[list[str]], Iterable[str]]) -> list[Example]:
        """Return the formal sentences that `choose` picks from the whole of each edited corpus."""
        found: list[Example] = []
        for corpus, texts in zip(self.data.corpora, self._texts, strict=True):
            for text in choose(texts) if corpus.edited else ():
                words = own_words(text)
                style, _ = self.labeller.label(text, words, corpus)
                if style and words and split_of(text) == "train":
                    found.append((sample_of(text, style, words=words),))
        return found

    def edited_text(self) -> list[str]:
        """Return every sentence of the edited corpora."""
        pairs = zip(self.data.corpora, self._texts, strict=True)
        return [text for corpus, texts in pairs if corpus.edited for text in texts]

    def has_unseen_word(self, example: Example) -> bool:
        """Whether the example would teach that one of the words kept for testing is casual."""
        sample = example[0]
        return sample.style not in FORMAL and bool(self._unseen.search(_folded(sample.text)))

    @cached_property
    def _unseen(self) -> re.Pattern[str]:
        twins = read_written(self.data.unseen) if self.data.unseen else ()
        words = (re.escape(_folded(change.casual)) for twin in twins for change in twin.changes)
        # A verb that is marked with its ending, as 沼っ is, is held out in all its forms.
        in_any_form = (re.sub(r"[るっ]\Z", "[らりるれろっ]", word) for word in words)
        return re.compile("|".join(in_any_form).replace("ー", "[ーう]") or "(?!)")

    def _shuffled(self, corpus: Corpus) -> list[str]:
        texts = dict.fromkeys(japanese_sentences(corpus.path, posts=not corpus.edited))
        short = [text for text in texts if len(text) <= _LONGEST]
        return self.rng.sample(short, len(short))

    def _first(self, is_wanted: Callable[[Corpus], bool]) -> list[str]:
        """Return twice the quota of sentences from some of the corpora, to count their words."""
        pairs = zip(self.data.corpora, self._texts, strict=True)
        return [
            t
            for corpus, texts in pairs
            if is_wanted(corpus)
            for t in texts[: int(2 * corpus.sentences * self.data.share)]
        ]

    def _real(self, corpus: Corpus, texts: list[str], split: str) -> Iterator[Example]:
        for text in (self._with_any_stop(each) for each in texts if split_of(each) == split):
            words = own_words(text)
            style, marks = self.labeller.label(text, words, corpus)
            if style is None or style not in corpus.keep:
                continue
            if style not in FORMAL:
                yield self._real_casual(text, words, style, marks)
            elif self.rng.random() < _FRAGMENTS:
                yield (sample_of(self._fragment(text, words), Register.PLAIN),)
            else:
                yield (sample_of(text, style, words=words),)

    def _real_casual(
        self, text: str, words: list[Morpheme], style: Register, marks: list[Mark]
    ) -> Example:
        """Where the table can replace every mark, the sentence comes with its formal twin."""
        casual = [(mark.start, mark.end) for mark in marks if mark.style in CASUAL]
        sample = sample_of(text, style, casual, words)
        blamed = {index for cause in sample.causes for index in range(cause.first, cause.last + 1)}
        marked = {at for mark in marks for at in range(mark.start, mark.end)}
        doubtful = tuple(
            index
            for index, word in enumerate(words)
            if not (index in blamed or word.start in marked or self.lexicon.is_familiar(word))
        )
        sample = sample._replace(doubtful=doubtful)
        rewrites = [mark.rewrite for mark in marks if mark.rewrite]
        if len(rewrites) < len(marks) or doubtful:
            return (sample,)
        return sample, _formal(apply_edits(text, rewrites))

    def _fragment(self, text: str, words: list[Morpheme]) -> str:
        """Lists and notes are made of these: 設定の変更, 必要な場合は."""
        ends = [w.end for w in words if w.pos == "名詞" or w.subpos in ("格助詞", "係助詞")]
        return text[: self.rng.choice(ends)] + self.rng.choice(["", "", "。"]) if ends else text

    def _with_any_stop(self, text: str) -> str:
        bare = _STOP.sub("", text)
        return bare + self.rng.choice(_STOPS) if _TAKES_A_STOP.search(bare) else text

    def _made(self, twin: Twin) -> Example:
        return self._pair(twin) if twin.changes else (_formal(self._with_any_stop(twin.formal)),)

    def _written(self, twin: Twin) -> Example:
        if twin.style in FORMAL:
            return self._made(twin)
        pair = self._pair(twin._replace(formal=twin.formal.removesuffix("。")))
        # Words without a rewrite are still there in the formal half.
        return pair if all(change.formal is not None for change in twin.changes) else pair[:1]

    def _pair(self, twin: Twin) -> Example:
        casual, formal, stop = twin.casual, twin.rewritten, self.rng.choice(_STOPS)
        casual += "" if casual[-1] in "？！" else stop
        ranges = [(change.start, change.end) for change in twin.causes() if change.is_blamed]
        return (
            sample_of(casual, twin.style, ranges),
            sample_of(formal + stop, formal_style(final_ending(formal + "。"))),
        )


def _formal(text: str) -> Sample:
    return sample_of(text, formal_style(final_ending(text)))


def _folded(text: str) -> str:
    return text.translate(_HIRAGANA_OF)
