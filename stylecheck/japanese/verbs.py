"""The verbs that an ending may belong to: 降ります is 降る or 降りる, あった is 有る or 会う."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from stylecheck.japanese.conjugation import Inflection, Stems, inflect, spellings, stems_of
from stylecheck.japanese.morphology import Morpheme, analyses, tokenize

_CONTEXT = 14
_ANALYSES = 60
_KANJI_AND_SHI = re.compile(r"[一-鿿]{2}し")

# After て these are auxiliaries, whatever else the kana could spell: 書いている, 取っておきます.
_AUXILIARIES = {
    "いる": "居る",
    "ある": "有る",
    "おる": "居る",
    "おく": "置く",
    "いく": "行く",
    "くる": "来る",
    "みる": "見る",
    "しまう": "仕舞う",
}
# Their て is part of a postposition, so a full verb may follow: 操作によっておきます.
_POSTPOSITIONS = ("によって", "において", "について", "をもって", "として", "に対して")
# So much commoner than their homographs (擦る, 綯う, 出切る, 来たる) that there is no contest.
_UNRIVALLED = {
    "為る",
    "成る",
    "出来る",
    "れる",
    "られる",
    "せる",
    "させる",
    "てる",
    "致す",
    "御座る",
    "得る",
    "有り得る",
}
# In the dictionary, but gone from written Japanese or never at the end of a sentence.
_OBSOLETE = {"来たる", "借る", "足る", "飽く", "綯う", "行る", "去く", "分かつ", "分つ", "ちゃる"}


class Reading(NamedTuple):
    start: int
    """Where the verb starts in the sentence."""
    verb: Morpheme
    stems: Stems
    inflection: Inflection
    morphemes: tuple[Morpheme, ...]
    """Its analysis of the stretch of text that all of the readings share."""
    settled: bool = True
    """False if the verb may start a character earlier or later, which no model weighs."""


class Readings(NamedTuple):
    start: int
    """Where that stretch starts."""
    readings: list[Reading]


def words_before(text: str, end: int) -> list[Morpheme]:
    """The last few words of `text[:end]`, with offsets into `text`."""
    start = max(0, end - _CONTEXT)
    return _shifted(_words(text[start:end]), start)


@lru_cache(maxsize=1 << 12)
def _words(window: str) -> list[Morpheme]:
    words = [part for word in tokenize(window + "。")[:-1] for part in _noun_and_suru(word)]
    # After another verb, うる is 得る and not 売る: 起こりうる.
    if len(words) > 1 and words[-1].surface == "うる" and words[-2].form == "連用形-一般":
        words[-1] = words[-1]._replace(lemma="得る", base="うる")
    return words


def _noun_and_suru(word: Morpheme) -> list[Morpheme]:
    """MeCab reads 送出します as おくりだします; but a word that takes する is that noun."""
    if word.conjugation == "五段-サ行" and _KANJI_AND_SHI.fullmatch(word.surface):
        noun, *rest = tokenize(word.surface[:-1] + "させる")
        if noun.pos == "名詞" and noun.lemma == word.surface[:-1]:
            suru = rest[0]._replace(start=word.end - 1, surface="し", form=word.form)
            return [noun._replace(start=word.start), suru]
    return [word]


def verb_readings(text: str, end: int, *, polite: bool) -> Readings:
    """Every verb whose polite or plain form ends at `end`, MeCab's own choice first."""
    start = max(0, end - _CONTEXT)
    window = text[start:end]
    first = _match(window, _words(window), polite)
    if first is None:
        rest = (_match(window, path[:-1], polite) for path in analyses(window + "。", _ANALYSES))
        first = next(filter(None, rest), None)
    if first is None:
        return Readings(end, [])

    settled = first.verb.lemma in _UNRIVALLED or not _may_start_elsewhere(window, first, polite)
    # 青みがかった seldom ends a sentence, so this is more likely 原告が・かった.
    if first.verb.base == "がかる" and (split := _rivals(window[first.start + 1 :], polite)):
        at = first.start + 1
        first = split[0]._replace(start=at, morphemes=tuple(_shifted(split[0].morphemes, at)))
    start += first.start
    before = text[max(0, start - 4) : start]
    own = first._replace(start=0, morphemes=tuple(_shifted(first.morphemes, -first.start)))
    readings = [own]
    if first.verb.lemma not in _UNRIVALLED:
        readings = _distinct([own, *_rivals(text[start:end], polite)])
    if before.endswith(("て", "んで", "いで")) and not before.endswith(_POSTPOSITIONS):
        auxiliaries = [r for r in readings if _AUXILIARIES.get(r.verb.base) == r.verb.lemma]
        # 笑っていった may just as well be 言った.
        speech = [r for r in readings if r.verb.lemma == "言う"]
        readings = auxiliaries[:1] + speech if auxiliaries else readings
    return Readings(start, [r._replace(start=start, settled=settled) for r in readings])


def _may_start_elsewhere(window: str, reading: Reading, polite: bool) -> bool:
    """Whether a kana may be either a particle or part of the verb: 部屋にはいる is 入る or いる."""
    at = reading.start
    for particle, other in ((at, at + 1), (at - 1, at - 1)):
        if particle < 1 or window[particle] not in "はもがでと":
            continue
        word = next((word for word in _words(window) if word.end == particle), None)
        stacked = window[particle] in "はも" and window[particle - 1] in "にでと"
        may_be_particle = word is not None and (word.pos == "名詞" or stacked)
        may_be_verb = word is not None and word.pos == "助詞"
        if may_be_particle if other > at else may_be_verb:
            own = window[:at] + inflect(reading.stems, reading.inflection, polite=not polite)
            for rival in _rivals(window[other:], polite):
                if own != window[:other] + inflect(
                    rival.stems, rival.inflection, polite=not polite
                ):
                    return True
    return False


def _shifted(morphemes: Iterable[Morpheme], by: int) -> list[Morpheme]:
    return [word._replace(start=word.start + by) for word in morphemes]


@lru_cache(maxsize=1 << 12)
def _rivals(predicate: str, polite: bool) -> list[Reading]:
    # After を, so that the dictionary expects a verb.
    paths = (path[1:-1] for path in analyses(f"を{predicate}。", _ANALYSES))
    readings = (_match(predicate, _shifted(path, -1), polite) for path in paths)
    return _distinct([r for r in readings if r and r.start == 0])


def _distinct(readings: list[Reading]) -> list[Reading]:
    """One reading per lexeme: 論じる and 論ずる, or 表す and 表する, are as good as each other."""
    lexemes: dict[tuple[str, bool], Reading] = {}
    for reading in readings:
        verb = reading.verb
        name = verb.base.removesuffix("る") if verb.base.endswith(("す", "する")) else verb.lemma
        key = name, verb.conjugation.startswith("下一段")
        if key not in lexemes or lexemes[key].verb.base.endswith("ずる"):
            lexemes[key] = reading
    modern = [r for r in lexemes.values() if _OBSOLETE.isdisjoint((r.verb.lemma, r.verb.base))]
    return modern or list(lexemes.values())


def _match(window: str, words: list[Morpheme], polite: bool) -> Reading | None:
    """The reading of one analysis, if the table gives its last verb exactly this ending."""
    for index in reversed(range(len(words))):
        verb = words[index]
        if stems := stems_of(verb):
            inflection = _forms(stems, polite).get(window[verb.start :])
            if inflection is None:
                return None
            return Reading(verb.start, verb, stems, inflection, tuple(words[index:]))
    return None


@lru_cache(maxsize=1 << 12)
def _forms(stems: Stems, polite: bool) -> dict[str, Inflection]:
    return dict(spellings(stems, polite=polite))
