"""The fixes that put a sentence of a document into a style."""

from functools import cached_property
from typing import NamedTuple

from stylecheck.document.document import Document
from stylecheck.document.sentences import Sentence
from stylecheck.findings import Fix
from stylecheck.japanese.endings import Certainty
from stylecheck.japanese.normalize import normalized_text
from stylecheck.japanese.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.candidates import Candidate, Proposal, propose
from stylecheck.rewriting.copula import copula_in_use
from stylecheck.rewriting.edits import source_edits


class Correction(NamedTuple):
    start: int
    end: int
    """The ending's range in the source."""
    ending: str
    fixes: tuple[Fix, ...]


class Rewriter:
    def __init__(self, document: Document, copula: Style | None = None) -> None:
        """`copula` is what です becomes; by default, whichever the document uses."""
        self.document = document
        self._given_copula = copula

    @cached_property
    def _copula(self) -> Style:
        return self._given_copula or copula_in_use(self.document) or Style.DEARU

    def proposal(self, sentence: Sentence, target: Style) -> Proposal:
        span = sentence.span
        end = len(normalized_text(sentence.block.text[span.start : span.words_end]))
        copula = self._copula if target is Style.PLAIN else target
        memo, model_dir = self.document.memo, self.document.settings.model_dir
        return memo.call(propose, sentence.text, end, sentence.ending, target, copula, model_dir)

    def correction(self, sentence: Sentence, target: Style) -> Correction:
        proposal = self.proposal(sentence, target)
        text = sentence.text
        fixes = []
        for candidate in proposal.candidates:
            if edits := source_edits(sentence, candidate.changes):
                replacement = proposal.ending_after(text, candidate)
                title = f"「{replacement}」に直す" if replacement else "文末の「です」を削る"
                fixes.append(Fix(title, is_safe(sentence, proposal, candidate), edits, replacement))
        start, end, _ = proposal
        return Correction(*sentence.source_range_of(start, end), text[start:end], tuple(fixes))


def is_safe(sentence: Sentence, proposal: Proposal, candidate: Candidate) -> bool:
    # Without a full stop, the plain form would run on into the next line's noun.
    runs_on = sentence.span.closing is Closing.WRAP
    firm = sentence.ending is not None and sentence.ending.certainty is Certainty.FIRM
    return candidate is proposal.candidates[0] and candidate.is_safe and firm and not runs_on
