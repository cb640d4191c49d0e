"""Clears the screen's suspects that the dictionary can explain, before the encoder is loaded.

The screen sees only characters. It finds the dialect せや in 問い合わせや, and takes 則る for a
verb that was coined from a noun.
"""

import re
from collections.abc import Sequence

from stylecheck.japanese.words.morphology import Morpheme
from stylecheck.japanese.words.names import readings
from stylecheck.models.style_screen import PREFIXES, SUFFIX

_KANJI = re.compile("[一-鿿]")
_JAPANESE = re.compile("[ぁ-ヶ一-鿿]")
_KATAKANA = re.compile("[ァ-ヶー]+")
# English gives リンター and レビュイー their last vowel. A word that is drawn out has an o or an e.
# Its adjectives have endings of their own: プラガブル, レキシカル.
_ENGLISH_ENDING = re.compile(
    r"(?:[アカガサザタダナバパマヤャラワイィキギシジチニビピミリ]ー|..(?:ブル|ィブ|[カナラ]ル))\Z"
)
# A clue that starts amid a long run of katakana is the end of a loanword: リターゲットした
_INSIDE_KATAKANA = re.compile("(?<=[ァ-ヶー]{3})[ァ-ヶー]{3}")
_UNCHANGING = ("名詞", "形状詞", "連体詞")
_SHORTEST_LOANWORD = 3


def is_ordinary(text: str, words: Sequence[Morpheme], start: int, end: int) -> bool:
    covered = [word for word in words if word.start < end and start < word.end]
    # Signs alone, such as a face in brackets, mean something only in the sentence around them.
    if not (covered and _JAPANESE.search(text)) or start in readings(text):
        return True
    if _KATAKANA.fullmatch(text, start, end) and _is_loanword(covered, text[start:end]):
        return True
    if _INSIDE_KATAKANA.match(text, start):
        return True
    if len(covered) == 1:
        return _is_old_verb(covered[0])
    first, last = covered[0], covered[-1]
    if first.surface in PREFIXES or last.surface == SUFFIX:
        return False
    # A clue that takes in only a piece of a long word, and of its neighbour, is an accident.
    return (first.start < start and _is_known(first)) or (end < last.end and _is_known(last))


def _is_loanword(words: Sequence[Morpheme], spelling: str) -> bool:
    """A short one may be the stem of slang, as ラグ is."""
    if len(spelling) < _SHORTEST_LOANWORD:
        return False
    is_english = _ENGLISH_ENDING.search(spelling) is not None
    return is_english or (len(words) == 1 and "-" in words[0].lemma)


def _is_old_verb(word: Morpheme) -> bool:
    """The dictionary has a few coined verbs, but their stems are whole nouns such as 事故."""
    return word.pos == "動詞" and len(word.surface) == 2 and bool(_KANJI.match(word.surface))


def _is_known(word: Morpheme) -> bool:
    """MeCab makes short words in kana out of any slang, so those prove nothing."""
    if word.subpos == "固有名詞" or word.pos not in _UNCHANGING:
        return False
    is_long = len(word.surface) > _SHORTEST_LOANWORD
    if _KATAKANA.search(word.surface):
        return is_long and "-" in word.lemma
    return is_long or _KANJI.search(word.surface) is not None
