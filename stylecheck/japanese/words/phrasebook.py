"""A table of casual phrases, each with the grammar that identifies it and its formal equivalents.

A line such as `[slang kansai]` gives the `Level` of the phrases under it, and perhaps their
leaning. Any other line that is not a comment has up to three columns, with tabs between them.
Where two lines fit at one place, the earlier one counts, unless it may start inside a word.

1. Spellings, with spaces between them. Each is a regular expression that must cover whole words.
   `^` before it asks for the start of a sentence, and `$` in it for the end of one. `…` after it
   takes in the rest of its last word, as a stem needs, and `…` before it the start of its first.
   A lookahead `(?=` must come last, and a lookbehind `(?<=` must repeat all that precedes it.
2. The grammar, if the spelling is not enough: `BEFORE < PATTERN`, or either half. `PATTERN` is a
   `matching.Pattern` from the phrase's first word on. `BEFORE` describes the words just before it,
   as a pattern with no optional word, or as `noun`, `plain` or `polite`.
3. Replacements, best first. `-` deletes the phrase, `old>new` replaces a part of it, and `~行う`
   is conjugated as the phrase's last word was. A final `!` marks a replacement as safe.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from stylecheck.japanese.words.matching import Pattern
from stylecheck.japanese.words.morphology import Morpheme
from stylecheck.japanese.words.names import is_stage_name, readings
from stylecheck.japanese.words.replacing import replace_word
from stylecheck.text.clues import clues_of
from stylecheck.text.edits import Edit
from stylecheck.text.word_search import WordSearch

_STOPS = "。．.！!？?…・―（(）)〜～♪\n"
_ANY_STOP = "\0"
# A clue of three characters is rare enough without the stop after it, and so are たー and すネ.
_RARE_CLUE = re.compile("...|[ぁ-ん][ァ-ー]")
_LOOKBEHIND = re.compile(r"\A[^(]*\(\?<=([^)]*)\)")
# Working out the clues of every pattern would slow each start. Most spellings open with letters
# that are rare enough already, or are a stem with what may follow it: ハマ(?=[らりるっ]).
_RARE_START = re.compile(
    r"\w{4,}(?![?*])|(?=\w?\w?[ァ-ーっん])\w{3}(?![?*])|\w\w+(?=\(\?![^(]*\)\Z)"
)
_STEM = re.compile(r"(\w+)\(\?=(?:\[(?P<kana>[\w、，。．！？!?]+)\]|(?P<words>[\w|]+))\)")
# MeCab cuts up a loanword that it does not know, and finds ゲット in リターゲット. It also takes a
# foreign surname for a word of its own: シセラ・ボク.
_INSIDE_A_LOANWORD = re.compile("(?:(?<=[ァ-ヶー])|(?<=[ァ-ヶー]・))[ァ-ヶー]")
_REST_OF_WORD = "…"
# No spelling reaches further than this many characters from its clue.
_REACH = 24
_ENDINGS = ("助動詞", "形容詞")
_NOUNS = ("名詞", "代名詞", "形状詞", "接尾辞")
_POLITE = ("助動詞-マス", "助動詞-デス")


class Level(StrEnum):
    STANDARD = "standard"
    """青っぽい and 体がだるい only look casual, and are listed to keep the encoder off them."""
    SPOKEN = "spoken"
    """けど and ちょっと are out of place in a thesis, but a manual may have them."""
    CHATTY = "chatty"
    """ちゃう and っぽい are out of place in a manual, but a friendly tutorial may have them."""
    SLANG = "slang"
    """めっちゃ and やねん are at home only in a text that is casual throughout."""


# A frozen class takes twice as long to make, and every start makes two thousand of these.
@dataclass(eq=False)
class Phrase:
    """One spelling of one line of the table."""

    level: Level
    leaning: str
    spelling: str
    grammar: str = ""
    replacements: str = ""

    @property
    def clues(self) -> list[str]:
        """A line that has the phrase holds one of these strings, if its line break is counted."""
        bare = self._bare
        if bare.isalnum():
            return [bare]
        if rare := _RARE_START.match(bare):
            return [rare[0]]
        if stem := _STEM.fullmatch(bare):
            return [stem[1] + rest for rest in stem["kana"] or stem["words"].split("|")]
        if bare.endswith("$") and bare[:-1].isalnum():
            return _before_stop(bare[:-1])
        # What must stand around the phrase makes a clue longer, and so rarer.
        with_context = _LOOKBEHIND.sub(lambda behind: behind[1], bare).replace("(?=", "(?:")
        clues = []
        for clue in clues_of(with_context.replace("$", _ANY_STOP)):
            words, needs_stop, _ = clue.partition(_ANY_STOP)
            clues += _before_stop(words) if needs_stop else [words]
        return clues

    @cached_property
    def expression(self) -> re.Pattern[str]:
        opens_sentence = r"(?<![^\n（(])" if self.spelling.startswith("^") else ""
        return re.compile(opens_sentence + self._bare.replace("$", rf"(?=[{_STOPS}]|\Z)"))

    def end_from(self, text: str, words: Sequence[Morpheme], first: int) -> int | None:
        """Return the index of the phrase's last word, if it starts at `words[first]`."""
        word = words[first]
        starts = range(word.start, word.end) if self.spelling[0] == _REST_OF_WORD else [word.start]
        match = next(filter(None, (self.expression.match(text, at) for at in starts)), None)
        if not (match and self._fits(words, first)):
            return None
        if _INSIDE_A_LOANWORD.match(text, word.start):
            return None
        for last in range(first, len(words)):
            if words[last].end >= match.end():
                is_whole = words[last].end == match.end() or self.spelling.endswith(_REST_OF_WORD)
                return last if is_whole and not is_stage_name(words, last) else None
        return None

    @property
    def _bare(self) -> str:
        return self.spelling.removeprefix("^").strip(_REST_OF_WORD)

    @cached_property
    def _fits(self) -> Callable[[Sequence[Morpheme], int], bool]:
        before, _, own = (part.strip() for part in self.grammar.rpartition("<"))
        is_before = _KINDS.get(before) or Pattern(before).match
        is_own, back = Pattern(own).match, len(before.split())

        def fits(words: Sequence[Morpheme], first: int) -> bool:
            follows = not before or (first >= back and is_before(words, first - back))
            return bool(follows and (not own or is_own(words, first)))

        return fits


class Replacement(NamedTuple):
    edit: Edit
    safe: bool


class Occurrence(NamedTuple):
    phrase: Phrase
    start: int
    end: int
    first: int
    last: int
    """These are the indices of its first and last word."""

    def readable_range(self, words: Sequence[Morpheme]) -> tuple[int, int]:
        """Return a range that a writer would recognise: 増えてない, where the phrase is only て."""
        first, last = self.first, self.last
        is_bound = words[first].pos in ("助詞", "助動詞") and not self.phrase.spelling.startswith(
            "^"
        )
        if first and is_bound and first == last and len(words[first].surface) == 1:
            first -= 1
        while last + 1 < len(words) and _is_stem(words[last]) and words[last + 1].pos in _ENDINGS:
            last += 1
        return words[first].start, words[last].end

    def replacements(self, text: str, words: Sequence[Morpheme]) -> Iterator[Replacement]:
        for listed in self.phrase.replacements.split():
            if edit := self._edit(listed.removesuffix("!"), text, words):
                yield Replacement(edit, listed.endswith("!"))

    def _edit(self, listed: str, text: str, words: Sequence[Morpheme]) -> Edit | None:
        if listed.startswith("~"):
            # 行う in the place of やれる would lose the "can".
            if words[self.last].is_potential:
                return None
            conjugated = replace_word(words, self.last, listed[1:])
            return conjugated and conjugated._replace(start=self.start)
        old, is_partial, new = listed.partition(">")
        if not is_partial:
            return Edit(self.start, self.end, "" if listed == "-" else listed)
        casual = text[self.start : self.end]
        return Edit(self.start, self.end, casual.replace(old, new, 1)) if old in casual else None


class Phrasebook:
    """One pass over a text finds the clues of all the phrases, so few patterns are ever run."""

    def __init__(self, phrases: Iterable[Phrase], other_clues: Iterable[str] = ()) -> None:
        """`offsets` finds the `other_clues` too, which saves its caller a second pass."""
        self._rank = {phrase: rank for rank, phrase in enumerate(phrases)}
        self._other_clues = frozenset(other_clues)
        self._by_clue: dict[str, list[Phrase]] = {}
        for phrase in self._rank:
            for clue in phrase.clues:
                self._by_clue.setdefault(clue, []).append(phrase)
        self._clues = WordSearch(self._other_clues.union(self._by_clue))

    def offsets(self, lines: str) -> Iterator[int]:
        """Yield an offset in each line that may have a phrase, judging by spelling alone."""
        for at, clue in self._hits(lines):
            if clue in self._other_clues or any(self._near(lines, at, clue)):
                yield at

    def spelt_in(self, text: str) -> set[Phrase]:
        """Return the phrases that a sentence may have. Without any, its words are not needed."""
        return {phrase for at, clue in self._hits(text) for phrase in self._near(text, at, clue)}

    def find(self, text: str, words: Sequence[Morpheme]) -> Iterator[Occurrence]:
        """Yield the phrases of a sentence in order. They do not overlap."""
        spelt = self.spelt_in(text)
        phrases = sorted(spelt, key=lambda p: (p.spelling[0] == _REST_OF_WORD, self._rank[p]))
        spelt_out = readings(text)
        taken = 0
        for first, word in enumerate(words if phrases else ()):
            if word.start < taken or word.start in spelt_out:
                continue
            for phrase in phrases:
                if (last := phrase.end_from(text, words, first)) is not None:
                    taken = words[last].end
                    yield Occurrence(phrase, word.start, taken, first, last)
                    break

    def _hits(self, text: str) -> Iterator[tuple[int, str]]:
        """Yield each clue in a text, with the offset of its last character."""
        return ((start + len(clue) - 1, clue) for start, clue in self._clues.find(text + "\n"))

    def _near(self, text: str, at: int, clue: str) -> Iterator[Phrase]:
        """Yield the phrases that are spelt out around a clue."""
        for phrase in self._by_clue.get(clue, ()):
            if phrase.expression.search(text, max(0, at - _REACH), at + _REACH):
                yield phrase


def read_phrases(path: Path) -> Iterator[Phrase]:
    level, leaning = Level.SPOKEN, ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            name, _, leaning = line.strip("[]").partition(" ")
            level = Level(name)
        elif line and not line.startswith("#"):
            spellings, *columns = line.split("\t")
            yield from [Phrase(level, leaning, each, *columns) for each in spellings.split()]


def _before_stop(words: str) -> list[str]:
    return [words] if _RARE_CLUE.match(words) else [words + stop for stop in _STOPS]


def _is_stem(word: Morpheme) -> bool:
    is_contracted = word.surface in ("ん", "じゃ", "て", "で") and word.pos == "助詞"
    return is_contracted or (word.form.startswith(("未然形", "連用形")) and word.pos != "形容詞")


def _is_noun(words: Sequence[Morpheme], index: int) -> bool:
    """Code, a Latin name and a closing bracket all end something that reads as a noun."""
    word = words[index]
    is_name = word.surface[-1] in "◇」』）)" or (word.surface.isascii() and word.surface.isalnum())
    return is_name or (word.pos in _NOUNS and word.conjugation != "形容詞")


def _ends_predicate(word: Morpheme) -> bool:
    is_final = word.form.startswith(("終止形", "連体形", "意志推量形"))
    return is_final and "文語" not in word.conjugation


def _is_polite(words: Sequence[Morpheme], index: int) -> bool:
    """The last word of ません or でした is not polite alone, so the one before counts too."""
    word, before = words[index], words[max(index - 1, 0)]
    carries_on = word.pos == "助動詞" and before.conjugation in _POLITE
    return word.surface in ("ください", "下さい") or (
        _ends_predicate(word) and (word.conjugation in _POLITE or carries_on)
    )


def _is_plain(words: Sequence[Morpheme], index: int) -> bool:
    return _ends_predicate(words[index]) and not _is_polite(words, index)


_KINDS: dict[str, Callable[[Sequence[Morpheme], int], object]] = {
    "noun": _is_noun,
    "plain": _is_plain,
    "polite": _is_polite,
}
