"""Finds the action inside a courteous phrase, such as 説明する in ご説明いたす."""

import re
from typing import NamedTuple

from stylecheck.japanese.restyling.courteous_words import VERBS_OF_STEMS, WORDS_OF_THEIR_OWN
from stylecheck.japanese.words.conjugation import Stems, potential_of, stems_of
from stylecheck.japanese.words.morphology import Morpheme, tokenize
from stylecheck.japanese.words.verbs import verb_analyses

_PREFIXES = ("お", "ご", "御")
_SINO_JAPANESE = re.compile(r"[一-鿿]{2,4}|[ァ-ー]{3,}")
# The prefix and its stem are at most this many words.
_LONGEST_STEM = 4


class Action(NamedTuple):
    start: int
    """This is where the phrase starts, with its prefix."""
    verb: str
    """This is the dictionary form, such as 説明する."""
    has_prefix: bool

    @property
    def te_form(self) -> str:
        lead, stems = self._conjugated()
        return lead + stems.te if stems else self.verb

    @property
    def potential(self) -> str:
        lead, stems = self._conjugated()
        # 分かる already says that one can.
        if stems is None or self.verb.endswith(("分かる", "わかる")):
            return self.verb
        return lead + potential_of(stems)

    def _conjugated(self) -> tuple[str, Stems | None]:
        """Return the words before the last verb, and that verb's stems."""
        last = tokenize(f"を{self.verb}。")[-2]
        return self.verb[: last.start - 1], stems_of(last)


def prefixed_action(text: str, words: list[Morpheme], at: int) -> Action | None:
    """Return the action that お or ご introduces just before `words[at]`."""
    end = words[at].start
    if text.endswith("オススメ", 0, end):
        return Action(end - 4, "勧める", has_prefix=True)
    for first in reversed(words[max(0, at - _LONGEST_STEM) : at]):
        stem = text[first.start + 1 : end]
        is_candidate = first.surface.startswith(_PREFIXES) and stem not in WORDS_OF_THEIR_OWN
        if is_candidate and (verb := VERBS_OF_STEMS.get(stem) or _verb_of(first, stem)):
            return Action(first.start, verb, has_prefix=True)
    return None


def _verb_of(prefix: Morpheme, stem: str) -> str | None:
    if prefix.surface in ("ご", "御") and _SINO_JAPANESE.fullmatch(stem):
        return stem + "する"
    # A stem with no kana is a noun, as in お得になる.
    if prefix.surface[0] == "ご" or not ("一" <= stem[:1] <= "鿿" and "ぁ" <= stem[-1] <= "ん"):
        return None
    polite = f"を{stem}ます"
    start, analyses = verb_analyses(polite, len(polite), polite=True)
    # The stem must be one verb, though MeCab splits 知らせ in two.
    is_one_verb = start == 1 or (stem.endswith("せ") and start == len(stem))
    return polite[1:start] + analyses[0].stems.base if analyses and is_one_verb else None


def noun_action(words: list[Morpheme], at: int) -> Action | None:
    """Return the action of 効果を実感いただける, where the writer has left out the ご."""
    noun = words[at - 1]
    stands_alone = at < 2 or words[at - 2].pos in ("助詞", "助動詞", "副詞", "補助記号")
    if not (stands_alone and takes_suru(noun)):
        return None
    return Action(noun.start, noun.surface + "する", has_prefix=True)


def takes_suru(noun: Morpheme) -> bool:
    """Whether a noun names an action, and is none of those that keep their courtesy."""
    return noun.usage.startswith("サ変") and noun.surface not in WORDS_OF_THEIR_OWN


def action_before_te(text: str, words: list[Morpheme], at: int) -> Action | None:
    """Return the action of 入力していただく, or of ご入力していただく."""
    te = words[at - 1]
    if at < 2 or te.subpos != "接続助詞" or te.surface not in ("て", "で"):
        return None
    verb = words[at - 2]
    prefixed = prefixed_action(text, words, at - 2) if verb.lemma == "為る" else None
    return prefixed or (_action_of(verb) if verb.pos == "動詞" else None)


def permitted_action(text: str, words: list[Morpheme], at: int) -> Action | None:
    """Return what the writer does in 引用させていただく or 休ませていただく."""
    if at < 3 or words[at - 1].surface != "て" or words[at - 2].lemma not in ("せる", "させる"):
        return None
    verb = words[at - 3]
    # MeCab takes the させ of お送りさせて for one word or for two.
    prefixed = prefixed_action(text, words, at - 3 if verb.lemma == "為る" else at - 2)
    return (prefixed if text.endswith("させ", 0, words[at - 1].start) else None) or _action_of(verb)


def _action_of(verb: Morpheme) -> Action | None:
    stems = stems_of(verb)
    return Action(verb.start, stems.base, has_prefix=False) if stems else None
