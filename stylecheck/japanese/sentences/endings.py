"""Whether a sentence ends in the polite style, in the plain style, or in neither."""

import re
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from stylecheck.japanese.sentences.polite_endings import AMBIGUOUS_ENDINGS, POLITE_ENDINGS, any_of
from stylecheck.japanese.styles import Style
from stylecheck.japanese.words.morphology import Morpheme, tokenize
from stylecheck.japanese.words.normalize import normalized_text

TAIL = 9
"""How many of a sentence's last characters settle its style."""

# This many usually do, and they recur so often that their verdict is worth keeping.
_SHORT_TAIL = 5


class Certainty(IntEnum):
    """How sure it is that an ending is a slip when it stands among the other style."""

    LOOSE = 0
    """The ending has a counterpart in the other style, but is at home in both: なぜ起きるのか。"""
    DEBATABLE = 1
    """Editors disagree on whether it is a slip: 便利ですね。"""
    FIRM = 2


# Looking a member up on its enum is slow, and this one is wanted for every sentence.
_FIRM = Certainty.FIRM


class Ending(NamedTuple):
    style: Style
    """This is either polite or plain, and never one of the kinds of plain."""
    certainty: Certainty
    particles: str = ""
    """The か, ね or よ after the predicate."""
    copula: Style | None = None
    """For a plain copula, whether it is だ or である."""

    def at_most(self, certainty: Certainty) -> "Ending":
        return self if self.certainty <= certainty else self._replace(certainty=certainty)

    @property
    def shows_style(self) -> bool:
        """Whether it counts toward a majority. 便利ですね does, though it may be no slip."""
        return self.certainty is _FIRM or (
            self.certainty is Certainty.DEBATABLE and self.particles.startswith(("ね", "よ"))
        )


_PARTICLES = re.compile(r"(?:かね|よね|か|よ|ね)[えぇ]?\Z")
_ALWAYS_POLITE = any_of(form for form in POLITE_ENDINGS if form not in AMBIGUOUS_ENDINGS)
# A verb's stem ends in a kana of the i or e row. Other stems, as in 励ます and はげます, are left
# to the dictionary.
_STEM_IN_KANA = r"(?:[いきぎしじちにびみりえけせぜてでねべめれ]|(?<!は)げ)"
_POLITE = re.compile(rf"(?:{_ALWAYS_POLITE}|{_STEM_IN_KANA}{any_of(AMBIGUOUS_ENDINGS)})\Z")
# Set phrases have no plain counterpart, and turn up in plain text too.
_GREETINGS = (
    *(f"{thanks}うございま{tense}" for thanks in "とよ早難" for tense in ("す", "した")),
    *(f"くお願い{do}ます" for do in ("し", "いたし", "致し")),
    *(
        f"{phrase}{copula}"
        for phrase in ("疲れ様", "疲れさま", "苦労様")
        for copula in ("です", "でした")
    ),
    "お待たせしました",
    "すみません",
    "すいません",
)
# This is plain in 土下座までした, but polite in そのままでした.
_MADE_SHITA = "までした"
_UNSETTLED_TAILS = (*(greeting[-_SHORT_TAIL:] for greeting in _GREETINGS), _MADE_SHITA)
# Most sentences of technical prose that are not polite end in these, and need no dictionary.
_COMMON_PLAIN = re.compile(
    r"(?:[すれきえめせけげがまかわ]る|[てで](?:いる|しまう|おく|いく|くる)|[にとく]なる|[がも]ある"
    r"|[きしれらいはがわさ]ない|(?:[良多高低無]|やす|[ま難]し)い|[行使従扱]う|[指示返出]す|[取作]る|持つ|防ぐ|呼ぶ"
    # MeCab would take the mathematician's x とおく for 遠く.
    r"|[^ぁ-ん、，]とおく)\Z"
)
_COMMON_NOUNS = ("ため", "こと", "など", "通り", "もの", "のみ")
_DEARU = re.compile(r"であ(?:る|った|ろう)\Z")
_FINITE = ("終止形-一般", "連体形-一般", "意志推量形")
# These are clipped or drawn out (やったぁ), or open a clause.
_IN_NEITHER_STYLE = ("かどう", "だろ", "たろ", "でしょ", "ましょ", "っす", "ぁ")
_DIALECT_OR_CLASSICAL = ("文語", "助動詞-ヤ", "助動詞-ジャ", "助動詞-ヘン", "助動詞-ドス", "無変化")


def ending_at(text: str, start: int, end: int) -> Ending | None:
    """The ending of the sentence whose own words are `text[start:end]`."""
    # An ending is in hiragana, perhaps with a combining dakuten.
    if not "ぁ" <= text[end - 1] <= "\u309a":
        return None
    if obvious := _obvious_ending(text[start:end][-_SHORT_TAIL:]):
        return obvious
    return ending_of(normalized_text(text[max(start, end - 2 * TAIL) : end])[-TAIL:])


def ending_of(tail: str) -> Ending | None:
    """The ending of a normalised sentence's last `TAIL` characters, without punctuation."""
    if tail.endswith(_COMMON_NOUNS):
        return None
    ending = _obvious_ending(tail[-_SHORT_TAIL:]) or _analysed_ending(tail)
    return None if ending and tail.removesuffix(ending.particles).endswith(_GREETINGS) else ending


@lru_cache(maxsize=1 << 14)
def _obvious_ending(tail: str) -> Ending | None:
    """The ending, if the last few characters settle it without the dictionary."""
    if not "ぁ" <= tail[-1:] <= "ん" or tail != normalized_text(tail):
        return None
    if _POLITE.search(tail):
        return None if tail.endswith(_UNSETTLED_TAILS) else _polite("")
    if _COMMON_PLAIN.search(tail):
        return Ending(Style.PLAIN, Certainty.FIRM)
    # The で may belong to the word before it: 積んである, 五時まである.
    if tail.endswith("である") and tail[-4:-3] not in "んいま":
        return Ending(Style.PLAIN, Certainty.FIRM, "", Style.DEARU)
    return None


@lru_cache(maxsize=1 << 14)
def _analysed_ending(tail: str) -> Ending | None:
    particles = match[0] if (match := _PARTICLES.search(tail)) else ""
    words = tail.removesuffix(particles)
    if _POLITE.search(words) and not _ends_in_made_shita(words):
        return _polite(particles)
    morphemes = tokenize(tail + "。")[:-1]
    if particles and not any(m.start == len(words) and m.pos == "助詞" for m in morphemes):
        return None
    morphemes = [m for m in morphemes if m.start < len(words)]
    return _ending_of_words(words, morphemes, particles) if morphemes else None


def _ends_in_made_shita(words: str) -> bool:
    return words.endswith(_MADE_SHITA) and tokenize(words + "。")[-3].surface == "し"


def _polite(particles: str) -> Ending:
    certainty = Certainty.FIRM if particles in ("", "か") else Certainty.DEBATABLE
    return Ending(Style.POLITE, certainty, particles)


def _ending_of_words(words: str, morphemes: list[Morpheme], particles: str) -> Ending | None:
    last = morphemes[-1]
    if any(m.conjugation == "助動詞-マス" for m in morphemes[-2:]):
        return _polite(particles) if words.endswith(AMBIGUOUS_ENDINGS) else None
    if particles == "か" and is_nominal(last):
        return Ending(Style.PLAIN, Certainty.LOOSE, particles)
    if last.surface == "ず" and last.pos == "助動詞":
        return Ending(Style.PLAIN, Certainty.LOOSE, particles)
    if not _is_finite(last) or words.endswith(_IN_NEITHER_STYLE):
        return None

    certainty = Certainty.DEBATABLE if _is_stray_adjective(morphemes) else Certainty.FIRM
    if particles:
        rhetorical = particles == "か" and not words.endswith("ろう")
        certainty = Certainty.LOOSE if rhetorical else Certainty.DEBATABLE
    return Ending(Style.PLAIN, certainty, particles, _copula(words, morphemes))


def _is_stray_adjective(morphemes: list[Morpheme]) -> bool:
    """An adjective straight after て is a feeling (会えて嬉しい) or a typo (してくさい)."""
    last = morphemes[-1]
    after_te = len(morphemes) > 2 and morphemes[-2].surface == "て" and morphemes[-3].pos == "動詞"
    return after_te and last.pos == "形容詞" and last.lemma not in ("良い", "欲しい", "無い")


def is_nominal(word: Morpheme) -> bool:
    """Whether か after the word asks a question, as in 本当か and 行くのか but not いずれか."""
    if word.lemma in ("何れ", "何方", "幾", "つ", "どう"):
        return False
    nominal = word.pos in ("名詞", "代名詞", "形状詞") or word.subpos == "準体助詞"
    return nominal or word.lemma in ("べし", "何故", "如何")


def _is_finite(word: Morpheme) -> bool:
    """Whether a word is inflected in a way that can end a modern written sentence."""
    if word.form not in _FINITE or word.surface in ("な", "す"):
        return False
    return not word.conjugation.startswith(_DIALECT_OR_CLASSICAL) or word.lemma.endswith("得る")


def _copula(words: str, morphemes: list[Morpheme]) -> Style | None:
    copulas = [m for m in morphemes[-3:] if m.conjugation == "助動詞-ダ" or m.subpos == "格助詞"]
    if match := _DEARU.search(words):
        # The である of 積んである is the end of a verb, and no copula.
        return Style.DEARU if any(m.start == match.start() for m in copulas) else None
    if copulas and words[copulas[-1].start :] in ("だ", "だった", "だろう"):
        return Style.DA
    return None
