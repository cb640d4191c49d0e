"""The fixes that put a sentence of a document into a style."""

from functools import cached_property
from typing import NamedTuple

from stylecheck.document import Document, Sentence
from stylecheck.findings import Edit, Fix, apply_edits
from stylecheck.japanese.endings import Certainty
from stylecheck.japanese.normalize import normalized_text
from stylecheck.japanese.sentences import Closing
from stylecheck.rewriting.candidates import Candidate, Proposal, propose
from stylecheck.rewriting.copula import preferred_copula
from stylecheck.rewriting.edits import source_edits
from stylecheck.styles import Style


class Correction(NamedTuple):
    start: int
    end: int
    """The ending's range in the source."""
    ending: str
    fixes: tuple[Fix, ...]


class Rewriter:
    def __init__(self, document: Document) -> None:
        self.document = document

    @cached_property
    def _copula(self) -> Style:
        return preferred_copula(self.document)

    def proposal(self, sentence: Sentence, target: Style) -> Proposal:
        span = sentence.span
        end = len(normalized_text(sentence.block.text[span.start : span.words_end]))
        copula = self._copula if target is Style.PLAIN else target
        model_dir = self.document.settings.model_dir
        return propose(sentence.text, end, sentence.ending, target, copula, model_dir)

    def correction(self, sentence: Sentence, target: Style) -> Correction:
        proposal = self.proposal(sentence, target)
        fixes = []
        for rank, candidate in enumerate(proposal.candidates):
            if fix := _fix(sentence, proposal, candidate, best=rank == 0):
                fixes.append(fix)
        start, end, _ = proposal
        ending = sentence.text[start:end]
        return Correction(*sentence.source_range_of(start, end), ending, tuple(fixes))


def _fix(sentence: Sentence, proposal: Proposal, candidate: Candidate, *, best: bool) -> Fix | None:
    changes = [Edit(*rewrite[:3]) for rewrite in candidate.rewrites]
    edits = source_edits(sentence, changes)
    if edits is None:
        return None
    start, end, _ = proposal
    inside = [Edit(c.start - start, c.end - start, c.text) for c in changes if c.start >= start]
    replacement = apply_edits(sentence.text[start:end], inside)
    # Without a full stop, the plain form would run on into the next line's noun.
    runs_on = sentence.span.closing is Closing.WRAP
    firm = sentence.ending is None or sentence.ending.certainty is Certainty.FIRM
    title = f"「{replacement}」に直す" if replacement else "文末の「です」を削る"
    return Fix(title, best and candidate.is_safe and firm and not runs_on, edits, replacement)
