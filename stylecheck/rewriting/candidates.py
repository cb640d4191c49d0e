"""A sentence's rewrites in another style: proposed by the grammar, ordered by the predictor."""

from math import prod
from pathlib import Path
from typing import NamedTuple

from stylecheck.japanese.endings import Ending
from stylecheck.japanese.rewrites import Rewrite, predicate_start
from stylecheck.japanese.styles import Style
from stylecheck.japanese.to_copula import to_other_copula
from stylecheck.japanese.to_plain import medial_polite_ends, to_plain
from stylecheck.japanese.to_polite import to_polite
from stylecheck.rewriting.ranking import SAFE_PROBABILITY, Question, rank
from stylecheck.text.edits import Edit, apply_edits

# Readings below this are noise from the dictionary, not choices to put before a writer.
_WORTH_OFFERING = 0.002
# Characters before the verb that the predictor is shown.
_CONTEXT = 200


class Candidate(NamedTuple):
    rewrites: tuple[Rewrite, ...]
    """In the order of the sentence."""
    probability: float
    """That the verbs were read rightly; 1 where the grammar left no choice."""

    @property
    def changes(self) -> list[Edit]:
        return [Edit(rewrite.start, rewrite.end, rewrite.text) for rewrite in self.rewrites]

    @property
    def is_safe(self) -> bool:
        dependable = all(rewrite.dependable for rewrite in self.rewrites)
        return dependable and self.probability >= SAFE_PROBABILITY


class Proposal(NamedTuple):
    start: int
    end: int
    """The predicate as a writer would point at it."""
    candidates: list[Candidate]
    """Best first."""

    def ending_after(self, text: str, candidate: Candidate) -> str:
        """How the predicate reads once the sentence is rewritten."""
        changes = [change for change in candidate.changes if change.start >= self.start]
        return apply_edits(text[: self.end], changes)[self.start :]


def propose(
    text: str, end: int, ending: Ending | None, target: Style, copula: Style, model_dir: Path | None
) -> Proposal:
    """Rewrite a normalised sentence whose own words end at `end`."""
    stop = end - len(ending.particles) if ending else end
    rewrites = _final_rewrites(text, stop, ending, target, copula) if ending else []
    finals = _ranked(text, rewrites, model_dir)
    start = min((rewrite.start for rewrite in rewrites), default=stop)

    clauses: list[Candidate] = []
    for clause_end in medial_polite_ends(text, end) if target is not Style.POLITE else ():
        best = _ranked(text, to_plain(text, clause_end, copula), model_dir)[:1]
        taken = clauses[-1].rewrites[0].end if clauses else 0
        if best and taken <= best[0].rewrites[0].start and clause_end <= start:
            clauses += best
    candidates = [_joined([*clauses, final]) for final in finals]
    if clauses and not rewrites and (ending is None or ending.style is Style.PLAIN):
        candidates = [_joined(clauses)]
    return Proposal(predicate_start(text, max(0, min(start, stop - 1)), stop), end, candidates)


def _final_rewrites(
    text: str, end: int, ending: Ending, target: Style, copula: Style
) -> list[Rewrite]:
    if target is Style.POLITE:
        return to_polite(text, end, ending) if ending.style is Style.PLAIN else []
    if ending.style is Style.POLITE:
        return to_plain(text, end, copula)
    if target is not Style.PLAIN and ending.copula not in (None, target):
        return to_other_copula(text, end, ending)
    return []


def _joined(parts: list[Candidate]) -> Candidate:
    rewrites = tuple(rewrite for part in parts for rewrite in part.rewrites)
    return Candidate(rewrites, prod(part.probability for part in parts))


def _ranked(text: str, rewrites: list[Rewrite], model_dir: Path | None) -> list[Candidate]:
    """One candidate per wording. The model is asked only if readings disagree on it."""
    wordings: dict[tuple[int, str], list[Rewrite]] = {}
    for rewrite in rewrites:
        wordings.setdefault((rewrite.start, rewrite.text), []).append(rewrite)
    readings = list(dict.fromkeys(rewrite.analysis for rewrite in rewrites))
    if all(len(same) == len(readings) for same in wordings.values()):
        return [Candidate((same[0],), 1.0) for same in wordings.values()]

    verb = rewrites[0].start
    [scores] = rank([Question(text[max(0, verb - _CONTEXT) : verb], readings)], model_dir)
    probability = dict(zip(readings, scores, strict=True))
    candidates = [
        Candidate((same[0],), sum(probability[rewrite.analysis] for rewrite in same))
        for same in wordings.values()
    ]
    candidates.sort(key=lambda candidate: -candidate.probability)
    return candidates[:2] + [c for c in candidates[2:] if c.probability >= _WORTH_OFFERING]
