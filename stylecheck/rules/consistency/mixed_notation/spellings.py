"""Lists the words of a sentence that could be spelled in another way."""

import re
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from stylecheck.japanese.words.kana import has_hiragana, to_katakana
from stylecheck.japanese.words.morphology import Morpheme, tokenize
from stylecheck.rules.consistency import _katakana
from stylecheck.rules.consistency.mixed_notation.roles import ETCETERA, listed, role_of

KATAKANA, COUNTER = "katakana", "counter"

_GRAMMATICAL = ("副詞", "接続詞", "連体詞", "代名詞")
_CONTENT = ("名詞", "動詞", "形容詞", "形状詞")
_KANJI_AND_HIRAGANA = re.compile("[^\x00-\u3004ァ-ー！-～]+")
_KATAKANA_RUN = re.compile(_katakana.RUN)
_COUNTER = re.compile(r"[かカヵヶケ箇](?<=[\d一二三四五六七八九十数何].)[月所国年]")
_NO_WORD = Morpheme(-1, *[""] * 7)


class Kana(StrEnum):
    """Whether a word in kana alone is the same word as in kanji."""

    SAME = auto()
    UNLESS_AMBIGUOUS = auto()
    DIFFERENT = auto()


class Spelling(NamedTuple):
    word: str
    """This is equal for the spellings that may be one word's."""
    text: str
    """The part that does not conjugate, such as 行な in 行なった."""
    ending: str = ""
    """What makes `text` a dictionary form."""
    kana: Kana = Kana.DIFFERENT
    needs_context: bool = False
    """Whether these characters are another word elsewhere, as 時 is in 9時."""
    is_split: bool = False
    """Whether the dictionary sees two words here, as it does in a rare spelling: インタフェイス."""

    @property
    def base(self) -> str:
        return self.text + self.ending

    @property
    def lemma(self) -> str:
        """This is the whole of `word` for katakana, a counter or a word in a special use."""
        return self.word.partition(" ")[0]


# Equal spellings are then mostly one object, which makes them quicker to count.
_shared = lru_cache(maxsize=1 << 14)(Spelling)


def spellings_in(text: str) -> Iterator[tuple[int, Spelling]]:
    """Yield each spelling with its offset."""
    words = tokenize(text)
    names = {word.start for word in words if word.subpos == "固有名詞" and len(word.surface) <= 3}
    yield from (each for each in _in_katakana(text) if each[0] not in names)
    for counter in _COUNTER.finditer(text):
        yield counter.start(), _shared(COUNTER + counter[0][1], counter[0], needs_context=True)
    padded = [_NO_WORD, *words, _NO_WORD]
    for before, word, after in zip(padded, words, padded[2:], strict=False):
        if _could_vary(word) and (spelling := _spelling(before, word, after)):
            yield word.start, spelling


def _in_katakana(text: str) -> Iterator[tuple[int, Spelling]]:
    for run in _KATAKANA_RUN.finditer(text):
        # In クエリ―, a dash has been typed for the long vowel.
        if text.startswith(tuple("―—－ｰ"), run.end()):
            continue
        parts = _katakana.words_in(run[0])
        for offset, part in parts:
            yield run.start() + offset, _shared(KATAKANA + _katakana.skeleton(part), part)
        if len(parts) == 2:
            yield run.start(), _shared(KATAKANA + _katakana.skeleton(run[0]), run[0], is_split=True)


def _could_vary(word: Morpheme) -> bool:
    # Counters are found by their pattern.
    if word.lemma in ("箇所", "箇月", "箇国", "箇年"):
        return False
    if word.pos in _CONTENT or word.pos in _GRAMMATICAL:
        is_common = word.subpos not in ("固有名詞", "数詞")
        return is_common and _KANJI_AND_HIRAGANA.fullmatch(word.surface) is not None
    return word.lemma in listed("comparable.txt") or word.lemma in ("など", "等")


def _spelling(before: Morpheme, word: Morpheme, after: Morpheme) -> Spelling | None:
    lemma = word.lemma.partition("-")[0]
    text, ending = _stem(word, lemma)
    if not (text and word.surface.startswith(text)):
        return None
    # The dictionary files みんな under 皆, but it is no spelling of that.
    is_other_sound = max(text) <= "ん" and to_katakana(text + ending) != word.reading
    if role := role_of(before, word, after, lemma):
        # A particle that is part of the role is shown with the word: 共に, 又は.
        ending = ending or after.surface * (role != ETCETERA and role.endswith(after.surface))
        return None if is_other_sound else _shared(role, text, ending, Kana.SAME, True)
    if is_other_sound or _lacks_okurigana_in_any_style(before, word, after, lemma):
        return None
    # Kana in parentheses gives the reading of the word before it.
    if (before.subpos, after.subpos) == ("括弧開", "括弧閉") and max(text) <= "ん":
        return None
    if lemma in listed("never_compared.txt") and word.pos == "名詞":
        return None
    # The greeting はじめまして is no use of the verb.
    if (lemma, after.surface) == ("始める", "まし") and before.surface != "を":
        return None
    # The dictionary takes the verb in 影響が及び、 for the conjunction.
    if lemma == "及び" and before.surface in ("が", "に", "は", "も", "まで"):
        return None
    # 皮ごと食べる means skin and all.
    if lemma == "毎" and after.pos not in ("助詞", "助動詞", "補助記号", ""):
        return None
    if lemma in listed("comparable.txt"):
        kana = Kana.SAME
    elif lemma in listed("distinct.txt") or len(word.reading) < (
        2 if word.pos in _GRAMMATICAL else 3
    ):
        kana = Kana.DIFFERENT
    else:
        kana = Kana.SAME if word.pos in _GRAMMATICAL else Kana.UNLESS_AMBIGUOUS
    # Most words keep their meaning when their tag changes: 全て may be a noun or an adverb.
    is_particular = word.pos in ("接尾辞", "助詞") or lemma in listed("two_sided.txt")
    kind = word.pos if is_particular or word.conjugation else ""
    needs_context = is_particular or len(text + ending) == 1
    return _shared(f"{lemma} {word.reading} {kind}", text, ending, kana, needs_context)


def _stem(word: Morpheme, lemma: str) -> tuple[str, str]:
    if not word.conjugation:
        return word.surface, ""
    if word.is_potential:
        return word.base[:-2], lemma[-1]
    # 準ずる shares a lemma with 準じる, but not its conjugation.
    is_classical = word.conjugation.startswith(("文語", "サ行変格")) or word.base[-1] != lemma[-1]
    return ("", "") if is_classical else (word.base[:-1], word.base[-1])


def _lacks_okurigana_in_any_style(
    before: Morpheme, word: Morpheme, after: Morpheme, lemma: str
) -> bool:
    """Compounds such as 取扱説明書 drop their okurigana (通則7), and so do 話 and 組."""
    if has_hiragana(word.surface):
        return False
    is_compound = before.pos in ("名詞", "接頭辞") or after.pos in ("名詞", "接尾辞")
    if lemma in listed("comparable.txt"):
        return is_compound and word.pos == "名詞" and len(word.surface) == 1
    if word.conjugation:
        return after.pos not in ("助動詞", "助詞")
    if word.pos in _GRAMMATICAL:
        # A lone kanji before another is usually a scrap of a word that the dictionary lacks.
        return len(word.surface) == 1 and after.surface[:1] >= "一" and after.pos != "補助記号"
    return is_compound or len(word.surface) == 1
