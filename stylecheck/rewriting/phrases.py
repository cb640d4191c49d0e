"""Finds the casual phrases that a document's author chose, and suggests formal ones."""

from collections.abc import Iterator, Sequence

from stylecheck.document.sentence import Sentence
from stylecheck.japanese.sentences.endings import Certainty
from stylecheck.japanese.sentences.passages import read_passage
from stylecheck.japanese.styles import Style
from stylecheck.japanese.words.morphology import Morpheme
from stylecheck.japanese.words.phrasebook import Occurrence, Phrasebook
from stylecheck.rewriting.suggestions import Suggestion
from stylecheck.rewriting.targets import Targets
from stylecheck.text.edits import Edit, apply_edits, composed


def own_phrases(
    phrasebook: Phrasebook, sentences: list[Sentence]
) -> Iterator[tuple[Sentence, Occurrence]]:
    """Yield the phrases of some sentences, but for those in a quotation or a link's text."""
    for sentence in sentences:
        if not sentence.memo.call(phrasebook.spelt_in, sentence.text):
            continue
        words = tuple(sentence.tokens)
        for found in sentence.memo.call(_phrases_in, phrasebook, sentence.text, words):
            if not (sentence.is_quoted(found.start) or sentence.is_in_link(found.start)):
                yield sentence, found


def _phrases_in(phrasebook: Phrasebook, text: str, words: Sequence[Morpheme]) -> list[Occurrence]:
    return list(phrasebook.find(text, words))


def suggestions_for(
    sentence: Sentence, found: Occurrence, targets: Targets
) -> tuple[Suggestion, ...]:
    text, suggestions = sentence.text, []
    start, end = found.readable_range(sentence.tokens)
    for edit, safe in found.replacements(text, sentence.tokens):
        changes = [edit] if safe else _in_style(sentence, edit, targets)
        first, last = min(start, changes[0].start), max(end, changes[-1].end)
        words = apply_edits(text[:last], changes)[first:]
        suggestions.append(Suggestion(tuple(changes), words, safe))
    return tuple(suggestions)


def _in_style(sentence: Sentence, edit: Edit, targets: Targets) -> list[Edit]:
    """Where an edit writes the sentence's ending, add what puts that ending in the right style.

    The table gives いけない for あかん, which a polite document needs as いけません.
    """
    if any(map(str.isalnum, sentence.text[edit.end :])):
        return [edit]
    from stylecheck.rewriting.candidates import propose  # It is slow to import.

    text = apply_edits(sentence.text, [edit])
    match [(span, ending) for span, ending in read_passage(text) if not span.aside]:
        case [(span, ending)] if ending and ending.certainty is Certainty.FIRM:
            style, copula = targets.of(sentence).style, targets.copula
            wanted = copula if style.broad is Style.PLAIN and ending.copula else style
            model_dir = targets.document.settings.model_dir
            candidates = propose(text, span.words_end, ending, wanted, copula, model_dir).candidates
            if candidates and candidates[0].is_safe:
                return composed([edit], text, candidates[0].changes)
    return [edit]
