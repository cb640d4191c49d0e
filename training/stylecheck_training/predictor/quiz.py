"""Questions with known answers, made from sentences that nobody labelled.

行きました can only be 行く, so it tells what 行った means in the same sentence; and 会った tells
what あった would mean if the writer had used kana.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from stylecheck.japanese.conjugation import inflect, stems_of
from stylecheck.japanese.passages import read_passage
from stylecheck.japanese.verbs import Reading, verb_readings
from stylecheck.rewriting.ranking import Question
from stylecheck.styles import Style
from stylecheck_training.predictor.lexicon import in_kana


class Case(NamedTuple):
    question: Question
    wordings: list[str]
    """Each reading's rewrite."""
    answer: str
    respelled: bool
    """Whether kana took the place of the writer's kanji."""


def cases_in(sentences: Iterable[str]) -> Iterator[Case]:
    for text in sentences:
        for span, ending in read_passage(text):
            if ending is None or ending.copula:
                continue
            end = span.words_end - len(ending.particles)
            readings = verb_readings(text, end, polite=ending.style is Style.POLITE).readings
            if len({reading.stems for reading in readings}) == 1:
                yield from _cases(text[span.start : readings[0].start], readings[0])


def _cases(before: str, known: Reading) -> Iterator[Case]:
    # ではありました is the copula, which the grammar rewrites without asking.
    if known.verb.lemma == "有る" and before.endswith("で"):
        return
    kana = in_kana(known.verb)
    for stems in dict.fromkeys([known.stems, (kana and stems_of(kana)) or known.stems]):
        for polite in (True, False):
            text = before + inflect(stems, known.inflection, polite=polite)
            start, readings = verb_readings(text, len(text), polite=polite)
            wordings = [inflect(r.stems, r.inflection, polite=not polite) for r in readings]
            answer = inflect(stems, known.inflection, polite=not polite)
            if start == len(before) and answer in wordings and len(set(wordings)) > 1:
                question = Question(before, [reading.morphemes for reading in readings])
                yield Case(question, wordings, answer, stems != known.stems)
