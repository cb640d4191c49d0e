"""Labels for the sentences of a corpus, which its folder does not give: most chat is polite.

These rules only choose training sentences. They leave out whatever they are unsure of.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from stylecheck.japanese.endings import Certainty, Ending
from stylecheck.japanese.morphology import Morpheme
from stylecheck.japanese.passages import read_passage
from stylecheck.japanese.styles import Style
from stylecheck.models.style_input import CASUAL, Register
from stylecheck_training.register.config import Corpus
from stylecheck_training.register.wording import Wording

_CASUAL_SPELLING = re.compile(r"[ぁ-ん][ー〜～]|笑[)）]?$|♪")
_NET_SPELLING = re.compile(r"[^a-z][wｗ]+$|[てで]草|ワイ[はもがのら]|ンゴ$")
_UNTIDY = re.compile(r"[^ぁ-んァ-ー一-鿿々0-9０-９wｗ、。！？!?〜～♪「」]")
_CASUAL_LEMMAS = {"ちゃう", "じゃう", "とく", "ちまう", "じゃん", "け", "さ", "ぜ", "ぞ", "わ"}
_SPOKEN_LEMMAS = {"てる", "って", "けれど", "なんか", "なんて", "一寸", "凄い", "矢張り"}
_KANSAI_AUXILIARIES = ("助動詞-ヤ", "助動詞-ヘン", "助動詞-ドス")
_SHORTEST_TELLING_WORDING = 3


def final_ending(text: str) -> Ending | None:
    endings = [ending for span, ending in read_passage(text) if not span.aside]
    return endings[-1] if endings else None


def formal_style(ending: Ending | None) -> Register:
    """A fragment counts as plain."""
    return Register.POLITE if ending and ending.style is Style.POLITE else Register.PLAIN


class Labeller:
    def __init__(self, wordings: Iterable[Wording]) -> None:
        telling = [each for each in wordings if len(each.casual) >= _SHORTEST_TELLING_WORDING]
        self._casual = {each.casual for each in telling if each.rule.style in CASUAL}
        self._net = {each.casual for each in telling if each.rule.style is Register.NET}

    def label(self, text: str, words: Sequence[Morpheme], corpus: Corpus) -> Register | None:
        ending = final_ending(text)
        if corpus.edited:
            chatty = ending and ending.particles not in ("", "か")
            return None if chatty else formal_style(ending)
        # Or brackets and Latin letters, which boards have more of than books, would be slang.
        if _UNTIDY.search(text):
            return None
        if any(w.conjugation in _KANSAI_AUXILIARIES or w.surface == "ねん" for w in words):
            return Register.KANSAI
        surfaces = [word.surface for word in words]
        phrases = {*surfaces, *map("".join, pairwise(surfaces))}
        marks = sum(_marks(word, ending) for word in words) - ("すよね" in text)
        if phrases & self._net or _NET_SPELLING.search(text):
            return Register.NET
        if marks > 1 or _CASUAL_SPELLING.search(text) or phrases & self._casual:
            return corpus.casual
        if marks:
            return Register.SPOKEN
        return formal_style(ending) if ending and ending.certainty is Certainty.FIRM else None


def _marks(word: Morpheme, ending: Ending | None) -> int:
    """Two make a sentence casual, and one only makes it spoken."""
    if word.pos in ("助詞", "助動詞") and word.lemma in _CASUAL_LEMMAS:
        return 2
    if word.subpos == "終助詞" and word.surface != "か":
        return 1 if formal_style(ending) is Register.POLITE else 2
    contracted = word.form.endswith("融合") or (word.surface, word.pos) == ("ん", "助詞")
    return contracted or word.pos == "感動詞" or word.lemma in _SPOKEN_LEMMAS
