"""The suggestions that put one sentence of a document into a style."""

from typing import NamedTuple

from stylecheck.document.sentence import Sentence
from stylecheck.japanese.endings import Certainty
from stylecheck.japanese.normalize import normalized_text
from stylecheck.japanese.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.candidates import Candidate, Proposal, propose
from stylecheck.rewriting.suggestions import Suggestion
from stylecheck.rewriting.targets import Targets


class Restyling(NamedTuple):
    start: int
    end: int
    """Where the predicate stands in the sentence's text."""
    suggestions: tuple[Suggestion, ...]
    """The best comes first."""


def proposal_for(sentence: Sentence, style: Style, targets: Targets) -> Proposal:
    span = sentence.span
    end = len(normalized_text(sentence.block.text[span.start : span.words_end]))
    copula = targets.copula if style is Style.PLAIN else style
    model_dir = targets.document.settings.model_dir
    return sentence.memo.call(
        propose, sentence.text, end, sentence.ending, style, copula, model_dir
    )


def restyle(sentence: Sentence, style: Style, targets: Targets) -> Restyling:
    proposal = proposal_for(sentence, style, targets)
    suggestions = tuple(
        Suggestion(
            tuple(candidate.changes),
            proposal.ending_after(sentence.text, candidate),
            is_safe(sentence, proposal, candidate),
        )
        for candidate in proposal.candidates
    )
    return Restyling(proposal.start, proposal.end, suggestions)


def is_safe(sentence: Sentence, proposal: Proposal, candidate: Candidate) -> bool:
    # Without a full stop, the plain form would run on into the next line's noun.
    runs_on = sentence.span.closing is Closing.WRAP
    firm = sentence.ending is not None and sentence.ending.certainty is Certainty.FIRM
    return candidate is proposal.candidates[0] and candidate.is_safe and firm and not runs_on
