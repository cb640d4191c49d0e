"""Questions with known answers, made from sentences that nobody labelled.

行きました can only be 行く, so it tells what 行った means in the same sentence; and 会った tells
what あった would mean if the writer had used kana.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from stylecheck.japanese.words.conjugation import Inflection, inflect, stems_of
from stylecheck.japanese.words.homographs import VerbAnalysis
from stylecheck.japanese.words.morphology import Morpheme, tokenize
from stylecheck.japanese.words.verbs import verb_analyses
from stylecheck.models.predictor_input import ENDINGS, ending
from stylecheck.rewriting.ranking import Question
from stylecheck_training.predictor.lexicon import in_kana

_INFLECTIONS = {
    "present": Inflection.PRESENT,
    "continuing": Inflection.PRESENT,
    "past": Inflection.PAST,
    "negative": Inflection.NEGATIVE,
    "negative past": Inflection.NEGATIVE_PAST,
}


class Case(NamedTuple):
    question: Question
    wordings: list[str]
    """The rewrite that each analysis leads to."""
    answer: str
    respelled: bool
    """Whether kana took the place of the writer's kanji."""


def cases_in(sentences: Iterable[str]) -> Iterator[Case]:
    """A verb that ends a clause is asked about as if it ended the sentence."""
    for text in sentences:
        words = tokenize(text)
        for index, verb in enumerate(words):
            stems = stems_of(verb) if verb.pos == "動詞" else None
            inflection = stems and _INFLECTIONS.get(ENDINGS[ending(words, index)])
            if stems and inflection and not _is_beside_the_point(words, index):
                # The form with the stem that was written, and so with the same homographs.
                polite = verb.form.startswith("連用") and not text.startswith(
                    stems.past, verb.start
                )
                before = text[: verb.start]
                written = before + inflect(stems, inflection, polite=polite)
                start, analyses = verb_analyses(written, len(written), polite=polite)
                if start == verb.start and {analysis.stems for analysis in analyses} == {stems}:
                    yield from _cases(before, analyses[0])


def _is_beside_the_point(words: list[Morpheme], index: int) -> bool:
    """The grammar settles ている and である unasked, and 感ずる is as good as 感じる."""
    auxiliary = (
        index > 0
        and words[index - 1].surface in ("て", "で")
        and words[index].subpos == "非自立可能"
    )
    return auxiliary or words[index].base.endswith("ずる")


def _cases(before: str, known: VerbAnalysis) -> Iterator[Case]:
    kana = in_kana(known.verb)
    for stems in dict.fromkeys([known.stems, (kana and stems_of(kana)) or known.stems]):
        for polite in (True, False):
            text = before + inflect(stems, known.inflection, polite=polite)
            start, analyses = verb_analyses(text, len(text), polite=polite)
            wordings = [inflect(r.stems, r.inflection, polite=not polite) for r in analyses]
            answer = inflect(stems, known.inflection, polite=not polite)
            offered = any((r.verb.lemma, r.stems) == (known.verb.lemma, stems) for r in analyses)
            if start == len(before) and offered and len(set(wordings)) > 1:
                question = Question(before, [analysis.morphemes for analysis in analyses])
                yield Case(question, wordings, answer, stems != known.stems)
