"""A table of casual phrases, each with the grammar that identifies it and its formal equivalents.

A line such as `[slang kansai]` gives the `Level` of the phrases under it, and perhaps their
leaning. Any other line that is not a comment has up to three columns, with tabs between them.
Where two lines fit at one place, the earlier one counts.

1. Spellings, with spaces between them. Each is a regular expression that starts with a literal
   character, and it must cover whole words. `^` before it asks for the start of a sentence, `$` in
   it for the end of one, and `…` after it takes in the rest of its last word, as a stem needs.
2. The grammar, if the spelling is not enough: `BEFORE < PATTERN`, or either half. `PATTERN` is a
   `matching.Pattern` from the phrase's first word on. `BEFORE` describes the word before it, as a
   pattern or as `noun`, `plain` or `polite`.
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
from stylecheck.japanese.words.replacing import replace_word
from stylecheck.text.edits import Edit

_SENTENCE_END = r"(?![\w、，,「◇ ])"
# The dictionary cuts a reading into particles and endings: 声聞（しょうもん）.
_READING = re.compile(r"(?<=[一-鿿々]) ?[（(][ぁ-んー・/ 　]{2,}[）)、，,]")
_REST_OF_WORD = "…"
_INITIALS_PER_TRIGGER = 24
_ENDINGS = ("助動詞", "形容詞")
_NOUNS = ("名詞", "代名詞", "形状詞", "接尾辞")
_POLITE = ("助動詞-マス", "助動詞-デス")


class Level(StrEnum):
    SPOKEN = "spoken"
    """けど and ちょっと are out of place in a thesis, but a manual may have them."""
    CHATTY = "chatty"
    """ちゃう and っぽい are out of place in a manual, but a friendly tutorial may have them."""
    SLANG = "slang"
    """めっちゃ and やねん are at home only in a text that is casual throughout."""


@dataclass(frozen=True)
class Phrase:
    """One spelling of one line of the table."""

    level: Level
    leaning: str
    spelling: str
    grammar: str = ""
    replacements: str = ""

    @property
    def initial(self) -> str:
        return self.spelling.removeprefix("^")[0]

    @property
    def after_initial(self) -> str:
        """The regular expression for what follows the first character."""
        rest = self.spelling.removeprefix("^")[1:].removesuffix(_REST_OF_WORD)
        opens_sentence = r"(?<![^\n（(].)" if self.spelling.startswith("^") else ""
        return opens_sentence + rest.replace("$", _SENTENCE_END)

    def end_from(self, text: str, words: Sequence[Morpheme], first: int) -> int | None:
        """Return the index of the phrase's last word, if it starts at `words[first]`."""
        match = self._expression.match(text, words[first].start + 1)
        if not (match and self._fits(words, first)):
            return None
        for last in range(first, len(words)):
            if words[last].end >= match.end():
                is_whole = words[last].end == match.end() or self.spelling.endswith(_REST_OF_WORD)
                return last if is_whole else None
        return None

    @cached_property
    def _expression(self) -> re.Pattern[str]:
        return re.compile(self.after_initial)

    @cached_property
    def _fits(self) -> Callable[[Sequence[Morpheme], int], bool]:
        before, _, own = (part.strip() for part in self.grammar.rpartition("<"))
        is_before = _KINDS.get(before) or Pattern(before).match
        is_own = Pattern(own).match

        def fits(words: Sequence[Morpheme], first: int) -> bool:
            follows = not before or (first > 0 and is_before(words, first - 1))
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
            if _is_potential(words[self.last]):
                return None
            conjugated = replace_word(words, self.last, listed[1:])
            return conjugated and conjugated._replace(start=self.start)
        old, is_partial, new = listed.partition(">")
        if not is_partial:
            return Edit(self.start, self.end, "" if listed == "-" else listed)
        casual = text[self.start : self.end]
        return Edit(self.start, self.end, casual.replace(old, new, 1)) if old in casual else None


class Phrasebook:
    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self._by_initial: dict[str, list[Phrase]] = {}
        for phrase in phrases:
            self._by_initial.setdefault(phrase.initial, []).append(phrase)

    @cached_property
    def triggers(self) -> set[re.Pattern[str]]:
        """Every sentence that has a phrase matches one of these."""
        return set(self._trigger_of.values())

    @cached_property
    def _trigger_of(self) -> dict[str, re.Pattern[str]]:
        """For each first character, a pattern that matches wherever one of its phrases may start.

        A search tries every branch of a pattern at each character that opens any of them, so a
        few short patterns are about twice as quick as one long one.
        """
        initials = sorted(self._by_initial)
        triggers: dict[str, re.Pattern[str]] = {}
        for first in range(0, len(initials), _INITIALS_PER_TRIGGER):
            group = initials[first : first + _INITIALS_PER_TRIGGER]
            triggers |= dict.fromkeys(group, re.compile("|".join(map(self._branch, group))))
        return triggers

    def _branch(self, initial: str) -> str:
        rests = dict.fromkeys(phrase.after_initial for phrase in self._by_initial[initial])
        return f"{re.escape(initial)}(?:{'|'.join(rests)})"

    def find(self, text: str, words: Sequence[Morpheme]) -> Iterator[Occurrence]:
        """Yield the phrases of a sentence in order. They do not overlap."""
        taken = 0
        readings = [range(*match.span()) for match in _READING.finditer(text)]
        for first, word in enumerate(words):
            trigger = self._trigger_of.get(text[word.start])
            if word.start < taken or not (trigger and trigger.match(text, word.start)):
                continue
            if any(word.start in reading for reading in readings):
                continue
            for phrase in self._by_initial[text[word.start]]:
                if (last := phrase.end_from(text, words, first)) is not None:
                    taken = words[last].end
                    yield Occurrence(phrase, word.start, taken, first, last)
                    break


def read_phrases(path: Path) -> Iterator[Phrase]:
    level, leaning = Level.SPOKEN, ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            name, _, leaning = line.strip("[]").partition(" ")
            level = Level(name)
        elif line and not line.startswith("#"):
            spellings, *columns = line.split("\t")
            yield from (Phrase(level, leaning, each, *columns) for each in spellings.split())


def _is_potential(verb: Morpheme) -> bool:
    """The dictionary files やれる under やる, but 行う in its place would lose the "can"."""
    return verb.conjugation.startswith("下一段") and not verb.lemma.endswith(verb.base[-2:])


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
