"""The verbs that one spelling can stand for, as 降ります stands for 降る and 降りる."""

from functools import lru_cache
from typing import NamedTuple

from stylecheck.japanese.words.conjugation import Inflection, Stems, inflect, spellings, stems_of
from stylecheck.japanese.words.last_words import shifted
from stylecheck.japanese.words.morphology import Morpheme, analyses

PATHS = 60
"""How many of MeCab's analyses are searched for a verb."""

# These are in the dictionary, but are gone from written Japanese or never end a sentence.
_OBSOLETE = {"来たる", "借る", "足る", "飽く", "綯う", "行る", "去く", "分かつ", "分つ", "ちゃる"}


class VerbAnalysis(NamedTuple):
    """One verb that an ending may be a form of."""

    start: int
    """Where the verb starts in the sentence."""
    verb: Morpheme
    stems: Stems
    inflection: Inflection
    morphemes: tuple[Morpheme, ...]
    """The verb and the words after it, with offsets that count from the verb's start."""
    settled: bool = True
    """This is false if the verb may start a character earlier or later, which no model weighs."""

    def written(self, *, polite: bool) -> str:
        """The same inflection of the verb in one style."""
        return inflect(self.stems, self.inflection, polite=polite)


def analysis_of(text: str, words: list[Morpheme], polite: bool) -> VerbAnalysis | None:
    """The last verb of `words`, if the conjugation table gives it exactly the ending of `text`."""
    for index in reversed(range(len(words))):
        verb = words[index]
        if stems := stems_of(verb):
            inflection = _inflections(stems, polite).get(text[verb.start :])
            if inflection is None:
                return None
            morphemes = tuple(shifted(words[index:], -verb.start))
            return VerbAnalysis(verb.start, verb, stems, inflection, morphemes)
    return None


@lru_cache(maxsize=1 << 12)
def _inflections(stems: Stems, polite: bool) -> dict[str, Inflection]:
    return dict(spellings(stems, polite=polite))


@lru_cache(maxsize=1 << 12)
def homographs_of(predicate: str, polite: bool) -> list[VerbAnalysis]:
    """Every verb that the whole of `predicate` is a form of, whatever its context."""
    found = []
    # After を, the dictionary expects a verb.
    for path in analyses(f"を{predicate}。", PATHS):
        analysis = analysis_of(predicate, shifted(path[1:-1], -1), polite)
        if analysis and analysis.start == 0:
            found.append(analysis)
    return distinct(found)


def distinct(candidates: list[VerbAnalysis]) -> list[VerbAnalysis]:
    """Keep one analysis of each verb, and drop obsolete verbs where a modern one fits."""
    by_verb: dict[tuple[str, bool], VerbAnalysis] = {}
    for analysis in candidates:
        key = _identity(analysis.verb)
        # 論じる is more usual than 論ずる.
        if key not in by_verb or by_verb[key].verb.base.endswith("ずる"):
            by_verb[key] = analysis
    kept = list(by_verb.values())
    modern = [each for each in kept if _OBSOLETE.isdisjoint((each.verb.lemma, each.verb.base))]
    return modern or kept


def _identity(verb: Morpheme) -> tuple[str, bool]:
    """表す and 表する count as one verb, but 書く and 書ける, which share a lemma, as two."""
    name = verb.base.removesuffix("る") if verb.base.endswith(("す", "する")) else verb.lemma
    return name, verb.conjugation.startswith("下一段")
