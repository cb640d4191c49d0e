"""Whether a sentence ends in the polite style, in the plain style, or in neither."""

import re
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from stylecheck.japanese.morphology import Morpheme, tokenize
from stylecheck.styles import Style

TAIL = 8
"""How many of a sentence's last characters settle its style."""


class Certainty(IntEnum):
    LOOSE = 0
    """Has a counterpart in the other style, but is at home in both: なぜ起きるのか。"""
    DEBATABLE = 1
    """Editors disagree on whether it is a slip: 便利ですね。"""
    FIRM = 2


class Ending(NamedTuple):
    style: Style
    """Polite or plain."""
    certainty: Certainty
    particles: str = ""
    """The か, ね or よ after the predicate."""
    copula: Style | None = None
    """For a plain copula, whether it is だ or である."""


_PARTICLES = re.compile(r"(?:かね|よね|か|よ|ね)[えぇ]?\Z")
_POLITE = re.compile(
    r"(?:です|でした|でしょう|ませ[んぬ]|ましょう|ますまい|(?:ください|下さい)(?:ませ)?"
    # 励ます, 済ました and their like are plain, so other stems are left to the dictionary.
    r"|(?:[いきぎしじちにびみりえけせぜてでねべめれ]|(?<!は)げ)(?:ます|ました))\Z"
)
_GREETING = re.compile(
    r"(?:とうござい|ようござい|難うござい|よろしくお願い(?:いた|致)?し|宜しくお願い(?:いた|致)?し)ま(?:す|した)\Z"
    r"|(?:す[みい]ません|(?:疲れ|苦労)(?:様|さま))(?:です|でした)?\Z"
)
# Most plain sentences of technical prose end in one of these, which need no dictionary.
_COMMON_PLAIN = re.compile(
    r"(?:する|れる|きる|[てで]いる|[にとく]なる|[がも]ある|[きしれらいはが]ない|[くわ]える)\Z"
)
_DEARU = re.compile(r"であ(?:る|った|ろう)\Z")
_FINITE = ("終止形-一般", "連体形-一般", "意志推量形")
_DIALECT_OR_CLASSICAL = ("文語", "助動詞-ヤ", "助動詞-ジャ", "助動詞-ヘン", "助動詞-ドス", "無変化")


@lru_cache(maxsize=1 << 15)
def ending_of(tail: str) -> Ending | None:
    """The ending of a normalised sentence's last `TAIL` characters, without punctuation."""
    particles = match[0] if (match := _PARTICLES.search(tail)) else ""
    words = tail.removesuffix(particles)
    if _POLITE.search(words):
        return _polite(particles)
    if not particles:
        if _COMMON_PLAIN.search(words):
            return Ending(Style.PLAIN, Certainty.FIRM)
        if words.endswith("である") and words[-4:-3] not in "んい":
            return Ending(Style.PLAIN, Certainty.FIRM, "", Style.DEARU)
    morphemes = tokenize(tail + "。")[:-1]
    if particles and not any(m.start == len(words) and m.pos == "助詞" for m in morphemes):
        return None
    morphemes = [m for m in morphemes if m.start < len(words)]
    return _ending_of_words(words, morphemes, particles) if morphemes else None


def is_greeting(words: str) -> bool:
    """Set phrases have no plain counterpart: ありがとうございます。"""
    return _GREETING.search(words[-16:]) is not None


def _polite(particles: str) -> Ending:
    certainty = Certainty.FIRM if particles in ("", "か") else Certainty.DEBATABLE
    return Ending(Style.POLITE, certainty, particles)


def _ending_of_words(words: str, morphemes: list[Morpheme], particles: str) -> Ending | None:
    last = morphemes[-1]
    if any(m.conjugation == "助動詞-マス" for m in morphemes[-2:]):
        return _polite(particles) if words.endswith(("ます", "ました")) else None
    if particles == "か" and (words.endswith(("の", "何")) or last.lemma == "べし"):
        return Ending(Style.PLAIN, Certainty.LOOSE, particles)
    if last.surface == "ず" and last.pos == "助動詞":
        return Ending(Style.PLAIN, Certainty.LOOSE, particles)
    if not is_finite(last) or words.endswith(("かどう", "だろ", "でしょ", "ましょ", "っす")):
        return None

    certainty = Certainty.FIRM
    if particles:
        rhetorical = particles == "か" and not words.endswith("ろう")
        certainty = Certainty.LOOSE if rhetorical else Certainty.DEBATABLE
    return Ending(Style.PLAIN, certainty, particles, _copula(words, morphemes))


def is_finite(word: Morpheme) -> bool:
    """Whether a word is inflected in a way that can end a modern written sentence."""
    if word.form not in _FINITE or word.surface == "な":
        return False
    return not word.conjugation.startswith(_DIALECT_OR_CLASSICAL) or word.lemma == "得る"


def _copula(words: str, morphemes: list[Morpheme]) -> Style | None:
    copulas = [m for m in morphemes[-3:] if m.conjugation == "助動詞-ダ" or m.subpos == "格助詞"]
    if match := _DEARU.search(words):
        # Not the である of 積んである.
        return Style.DEARU if any(m.start == match.start() for m in copulas) else None
    if copulas and words[copulas[-1].start :] in ("だ", "だった", "だろう"):
        return Style.DA
    return None
