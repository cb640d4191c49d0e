"""Ordinary words in the katakana that a writer chooses for its tone: テキトー, ナメる.

Without these, the network trusts a word's formal lemma and overlooks how it was spelt.
"""

import re
from collections.abc import Iterable, Iterator

from stylecheck.japanese.words.kana import to_katakana
from stylecheck.japanese.words.morphology import Morpheme
from stylecheck.models.style_input import Register
from stylecheck_training.register.wording import Rule, Wording, unused_in

_SLOTS = {
    "動詞": Rule(style=Register.CHAT, mode="verb", twins=5, words=""),
    "形容詞": Rule(style=Register.CHAT, mode="i-adjective", twins=25, words=""),
    "形状詞": Rule(style=Register.CHAT, mode="replace", word="na-adjective", twins=12, words=""),
}
_STEM = re.compile("[ァ-ヶー]{2,5}")
_INFLECTED = re.compile("[ぁ-ん一-鿿]{1,2}?(?P<ending>[ぁ-ん]{1,3})")
_LONG_VOWEL = re.compile("(?<=[オコゴソゾトドノホボポモヨョロユュツフ])ウ")


def respelt_wordings(words: Iterable[Morpheme], formal_text: str) -> Iterator[Wording]:
    """Respell each word, unless `formal_text` spells it so too, as it does ズレる and キレイ."""
    rules = {spelling: rule for word in words for spelling, rule in _spellings(word)}
    return unused_in(formal_text, [Wording(rule, each, None, ()) for each, rule in rules.items()])


def _spellings(word: Morpheme) -> Iterator[tuple[str, Rule]]:
    pos = "形状詞" if "形状詞可能" in word.usage else word.pos
    # A loanword's lemma has its origin after a hyphen.
    if pos not in _SLOTS or "-" in word.lemma or "文語" in word.conjugation:
        return
    if pos == "形状詞":
        spellings = [(word.reading, ""), (_LONG_VOWEL.sub("ー", word.reading), "")]
    elif inflected := _INFLECTED.fullmatch(word.lemma):
        ending = inflected["ending"]
        spellings = [(word.reading.removesuffix(to_katakana(ending)), ending)]
    else:
        return
    yield from ((stem + ending, _SLOTS[pos]) for stem, ending in spellings if _STEM.fullmatch(stem))
