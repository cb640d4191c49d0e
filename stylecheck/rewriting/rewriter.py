"""The suggestions that put one sentence of a document into a style."""

from bisect import bisect_left
from typing import NamedTuple

from stylecheck.document.sentence import Sentence
from stylecheck.japanese.restyling.rewrites import Rewrite
from stylecheck.japanese.sentences.endings import Certainty, Ending
from stylecheck.japanese.sentences.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.japanese.words.normalize import normalized_text
from stylecheck.rewriting.candidates import Candidate, Proposal, Range, whole_sentences
from stylecheck.rewriting.goal import Goal
from stylecheck.rewriting.predicates import predicate_rewrites
from stylecheck.rewriting.suggestions import Suggestion
from stylecheck.rewriting.targets import Targets


class Restyling(NamedTuple):
    start: int
    end: int
    """This is where the predicate stands in the sentence's text."""
    suggestions: tuple[Suggestion, ...]
    """The best comes first."""


def restyle(sentence: Sentence, style: Style, targets: Targets) -> Restyling:
    """Return the fixes for a sentence that is not in `style`."""
    proposal = proposal_for(sentence, style, targets)
    return Restyling(proposal.start, proposal.end, suggestions_of(sentence, proposal))


def proposal_for(sentence: Sentence, style: Style, targets: Targets) -> Proposal:
    goal = goal_of(style, targets)
    # A plain list under a である body takes であろう too, or `mixed-copula` would report the fix.
    if style is Style.PLAIN and sentence.ending and sentence.ending.style is Style.POLITE:
        goal = goal._replace(style=Style.DEARU) if targets.style is Style.DEARU else goal
    text, end, ending = sentence.text, words_end(sentence), sentence.ending
    predicates = sentence.memo.call(_predicates, text, end, ending, goal)
    return sentence.memo.call(whole_sentences, text, end, ending, predicates, goal, links(sentence))


def goal_of(style: Style, targets: Targets) -> Goal:
    copula = targets.copula if style is Style.PLAIN else style
    return Goal(style, copula, targets.document.settings.model_dir)


def _predicates(text: str, end: int, ending: Ending | None, goal: Goal) -> tuple[Rewrite, ...]:
    return tuple(predicate_rewrites(text, end, ending, goal)) if ending else ()


def words_end(sentence: Sentence) -> int:
    """Return where the sentence's own words stop in its text, before notes and punctuation."""
    span = sentence.span
    return len(normalized_text(sentence.block.text[span.start : span.words_end]))


def links(sentence: Sentence) -> tuple[Range, ...]:
    """Return where links stand in the sentence's text, but for one that is its predicate."""
    span, labels = sentence.span, sentence.block.labels
    ranges = []
    for index in range(bisect_left(labels, span.start, key=lambda label: label.end), len(labels)):
        label = labels[index]
        if label.start >= span.end:
            break
        if label.link and not (sentence.ending and label.start < span.words_end <= label.end):
            starts = sentence.normalized.starts
            ranges.append((bisect_left(starts, label.start), bisect_left(starts, label.end)))
    return tuple(ranges)


def suggestions_of(sentence: Sentence, proposal: Proposal) -> tuple[Suggestion, ...]:
    return tuple(
        Suggestion(
            tuple(candidate.changes),
            proposal.ending_after(sentence.text, candidate),
            is_safe(sentence, proposal, candidate),
        )
        for candidate in proposal.candidates
    )


def is_safe(sentence: Sentence, proposal: Proposal, candidate: Candidate) -> bool:
    if candidate is not proposal.candidates[0] or not candidate.is_safe:
        return False
    if candidate.predicate is None:
        return True
    # Without a full stop, the plain form would run on into the next line's noun.
    runs_on = sentence.span.closing is Closing.WRAP
    firm = sentence.ending is not None and sentence.ending.certainty is Certainty.FIRM
    return firm and not runs_on
