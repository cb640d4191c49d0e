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
# A citation may stand on either side of the が: 速い[1]が、 and 速いが[1]、.
_NOTES = r"(?: ?[\[［(（][^\]］)）]*[\]］)）])*"
_BUT = re.compile(
    rf"(?<=[いうくぐすつぬぶむるただ]){_NOTES}(?P<but>が(?!{_BOUND})|けれども?|けど)"
    rf"(?P<comma>(?:{_NOTES}|[\d,]+[)）])\s*[、，,]|\s*[(（])?"
)
# The が follows on from a note that ends in a predicate: 速い（はずだ）が.
_ENDS_IN_KANA = re.compile(r"[ぁ-ん][。．]?[)）]\Z")
# 何があろうが and 雨だろうが雪だろうが concede, and have no polite form.
_CONCEDES = re.compile(r"(?:[おこごそとのぼもろよ]う|まい)(?:が|と)")
# These turn the clauses before them into a condition or a noun: 値はあるが、空である場合は.
_ENCLOSING_NOUNS = frozenset({"場合", "時", "際", "ケース", "状況", "状態", "物", "人", "方", "者"})
# After one of those nouns, these make it the second clause's own: 使えない場合がある.
_OWN_NOUN = ("が", "も", "だ", "です")
_OPPOSITES = [
    frozenset(pair.split("/"))
    for pair in """
    高い/低い 高い/安い 大きい/小さい 多い/少ない 長い/短い 早い/遅い 強い/弱い 良い/悪い 広い/狭い
    近い/遠い 重い/軽い 新しい/古い 有る/無い 同じ/異なる 同じ/違う 等しい/異なる
    """.split()  # noqa: SIM905
]
_QUOTING_VERBS = frozenset({"言う", "述べる", "語る", "答える", "主張", "指摘", "回答", "説明"})
# A clause is weighed against this many of the words after it, which fit in so many characters.
_REACH, _CHARACTERS = 60, 240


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
    for but in _BUT.finditer(outer):
        stop = but.start()
        ending = ending_of(outer[max(0, stop - TAIL) : stop])
        if ending is None or _ENDS_IN_KANA.search(text, stop, but.start("but")):
            continue
        # MeCab takes a が after a bracket for the mark of a subject, so it reads without the notes.
        pause = "、" if but["comma"] and but["comma"][-1] in "、，," else but["comma"] or ""
        head = outer[max(0, stop - _CHARACTERS) : stop]
        words = tokenize(f"{head}{but['but']}{pause}{outer[but.end() :][:_CHARACTERS]}。")
        index = next((n for n, word in enumerate(words) if word.start == len(head)), None)
        if not (index and _is_plain_clause(outer, but, words[index - 1], ending)):
            continue
        rest = words[index + 1 : index + _REACH]
        if pause or len(rest) == 1:
            if not _is_enclosed(words[:index], rest):
                yield PlainClause(stop, ending, not _may_be_enclosed(rest))
        elif words[index].subpos == "接続助詞" and _is_one_clause(words[index - 1], rest):
            yield PlainClause(stop, ending, is_main=False)


def _is_plain_clause(text: str, but: re.Match[str], last: Morpheme, ending: Ending) -> bool:
    if ending.style is not Style.PLAIN or ending.certainty is not Certainty.FIRM:
        return False
    # The last word is a noun in 違いが、 and 扱いが、.
    if not last.form.startswith(("終止形", "連体形", "意志推量形")):
        return False
    if _CONCEDES.match(text, but.start() - 2):
        return ending.copula is not None and len(_CONCEDES.findall(text)) == 1
    return True


def _is_enclosed(first: list[Morpheme], rest: list[Morpheme]) -> bool:
    """Whether both clauses surely modify one noun, as in 値はあるが、空である場合を考える."""
    for index, word in enumerate(rest[1:-1], 1):
        if word.pos == "補助記号" and word.subpos == "読点":
            return False
        if word.lemma in _ENCLOSING_NOUNS and _is_predicate(rest[index - 1]):
            following = rest[index + 1]
            if following.base in _OWN_NOUN:
                return False
            return following.surface == "を" or _is_contrast(first, rest[1:index])
    return False


def _is_contrast(first: list[Morpheme], second: list[Morpheme]) -> bool:
    """Whether two clauses answer each other, as in 精度は高いが、速度が低い.

    In 速いが、メモリが少ない場合は使えない they do not: the condition is the second one's.
    """
    own, other = ({word.lemma for word in clause[-3:]} for clause in (first, second))
    if any(pair & own and pair & other and pair <= own | other for pair in _OPPOSITES):
        return True
    # A modifier can hold a は only for the sake of a contrast: 読めるが、書き込みはできない場合.
    return any(
        word.surface == "は" and before.surface != "で" and after.pos in ("動詞", "形容詞")
        for before, word, after in zip(second, second[1:], second[2:], strict=False)
    )


def _may_be_enclosed(rest: list[Morpheme]) -> bool:
    """Whether a later quotation or noun may take in the clause before the が as well."""
    return any(
        word.surface == "と" and _is_predicate(before) and after.lemma in _QUOTING_VERBS
        for before, word, after in zip(rest, rest[1:], rest[2:], strict=False)
    ) or any(
        word.lemma in _ENCLOSING_NOUNS and _is_predicate(before) for before, word in pairwise(rest)
    )


def _is_one_clause(last: Morpheme, rest: list[Morpheme]) -> bool:
    """Whether no predicate modifies a noun here, as one does in 速いが高価な装置を使う."""
    modifiers = [word for word in rest[:-2] if _is_predicate(word)]
    if last.pos == "動詞" and last.lemma != "有る":
        # An action is not set against a quality, so 進んでいるが継続的な支援が要る has two clauses.
        modifiers = [word for word in modifiers if word.surface != "な"]
    return not modifiers and len(rest) < _REACH - 1


def _is_predicate(word: Morpheme) -> bool:
    return word.form.startswith(("終止形", "連体形"))
