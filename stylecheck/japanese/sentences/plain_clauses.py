"""Finds the plain predicates before a conjunctive が, which polite prose makes polite too."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from stylecheck.japanese.sentences.brackets import blank_out, outermost_pairs
from stylecheck.japanese.sentences.endings import TAIL, Certainty, Ending, ending_of
from stylecheck.japanese.styles import Style
from stylecheck.japanese.words.morphology import Morpheme, tokenize

# In あるがゆえに and 思うがままに, が does not mean "but".
_BOUND = "ゆえ|故|ため|為|ごと|如|まま|いい|よい|良い|早い|最後"
_BUT = re.compile(
    rf"(?<=[いうくぐすつぬぶむるただ])(?:が(?!{_BOUND})|けれども?|けど)(?P<comma>\s*[、，,(（])?"
)
# 何があろうが and 雨だろうが雪だろうが concede, and have no polite form.
_CONCEDES = re.compile(r"(?:[おこごそとのぼもろよ]う|まい)(?:が|と)")
# These turn the clauses before them into a condition or a noun: 値はあるが、空である場合は.
_ENCLOSING_NOUNS = frozenset({"場合", "時", "際", "ケース", "状況", "状態", "物", "人", "方", "者"})
_QUOTING_VERBS = frozenset({"言う", "述べる", "語る", "答える", "主張", "指摘", "回答", "説明"})
# A clause is weighed against this many of the words after it.
_REACH = 60


class PlainClause(NamedTuple):
    end: int
    """The predicate ends here, and が follows."""
    ending: Ending
    is_main: bool
    """This is false if the clause may be part of a longer one that modifies a noun or is quoted."""


def plain_clauses(text: str, end: int) -> Iterator[PlainClause]:
    """Yield the plain clauses of `text[:end]` that end in が, outside brackets."""
    if not _BUT.search(text, 0, end):
        return
    outer = blank_out(text, outermost_pairs(text))[:end]
    words = tokenize(outer + "。")
    index_at = {word.start: index for index, word in enumerate(words)}
    for but in _BUT.finditer(outer):
        index = index_at.get(but.start())
        ending = ending_of(outer[max(0, but.start() - TAIL) : but.start()])
        if not (index and ending and _is_plain_clause(outer, but, words[index - 1], ending)):
            continue
        rest = words[index + 1 : index + _REACH]
        if but["comma"] or len(rest) == 1:
            if not _is_enclosed(rest):
                yield PlainClause(but.start(), ending, not _may_be_enclosed(rest))
        elif words[index].subpos == "接続助詞" and _is_one_clause(rest):
            yield PlainClause(but.start(), ending, is_main=False)


def _is_plain_clause(text: str, but: re.Match[str], last: Morpheme, ending: Ending) -> bool:
    if ending.style is not Style.PLAIN or ending.certainty is not Certainty.FIRM:
        return False
    # The last word is a noun in 違いが、 and 扱いが、.
    if not last.form.startswith(("終止形", "連体形", "意志推量形")):
        return False
    if _CONCEDES.match(text, but.start() - 2):
        return ending.copula is not None and len(_CONCEDES.findall(text)) == 1
    return True


def _is_enclosed(rest: list[Morpheme]) -> bool:
    """Whether both clauses surely modify one noun, as in 値はあるが、空である場合を考える."""
    for index, word in enumerate(rest[1:], 1):
        if word.pos == "補助記号" and word.subpos == "読点":
            return False
        if word.lemma in _ENCLOSING_NOUNS and _is_predicate(rest[index - 1]):
            # In 速いが、使えない場合がある the noun belongs to the second clause alone.
            return index + 1 < len(rest) and rest[index + 1].surface == "を"
    return False


def _may_be_enclosed(rest: list[Morpheme]) -> bool:
    """Whether a later quotation or noun may take in the clause before the が as well."""
    return any(
        word.surface == "と" and _is_predicate(before) and after.lemma in _QUOTING_VERBS
        for before, word, after in zip(rest, rest[1:], rest[2:], strict=False)
    ) or any(
        word.lemma in _ENCLOSING_NOUNS and _is_predicate(before) for before, word in pairwise(rest)
    )


def _is_one_clause(rest: list[Morpheme]) -> bool:
    """Whether no predicate modifies a noun here, as one does in 速いが高価な装置を使う."""
    return not any(_is_predicate(word) for word in rest[:-2]) and len(rest) < _REACH - 1


def _is_predicate(word: Morpheme) -> bool:
    return word.form.startswith(("終止形", "連体形"))
