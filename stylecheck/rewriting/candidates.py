"""Puts the rewrites of a sentence's parts together into whole sentences, best first."""

from bisect import bisect_right
from math import prod
from pathlib import Path
from typing import NamedTuple

from stylecheck.japanese.restyling.courtesy import courtesy_rewrites
from stylecheck.japanese.restyling.rewrites import Rewrite, predicate_start
from stylecheck.japanese.sentences.endings import Ending
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.clauses import clause_choices
from stylecheck.rewriting.goal import Goal
from stylecheck.rewriting.predicates import predicate_rewrites
from stylecheck.rewriting.ranking import SAFE_PROBABILITY, Choice, ranked
from stylecheck.text.edits import Edit, apply_edits, composed, offset_after

Range = tuple[int, int]


class Candidate(NamedTuple):
    changes: list[Edit]
    """These are in the order of the sentence."""
    probability: float
    """This is how likely it is that every verb was taken rightly."""
    dependable: bool
    predicate: Rewrite | None
    """This is the rewrite of the last predicate, if that changes."""

    @property
    def is_safe(self) -> bool:
        return self.dependable and self.probability >= SAFE_PROBABILITY


class Proposal(NamedTuple):
    start: int
    end: int
    """This is the range that a writer would point at, which is usually the last predicate."""
    candidates: list[Candidate]
    """The best comes first."""

    def ending_after(self, text: str, candidate: Candidate) -> str:
        """Return how the range reads once the sentence is rewritten."""
        changes = [c for c in candidate.changes if self.start <= c.start and c.end <= self.end]
        return apply_edits(text[: self.end], changes)[self.start :]


def propose(
    text: str, end: int, ending: Ending | None, target: Style, copula: Style, model_dir: Path | None
) -> Proposal:
    """Rewrite a normalised sentence whose own words stop at `end`, as a fix would."""
    goal = Goal(target, copula, model_dir)
    rewrites = predicate_rewrites(text, end, ending, goal) if ending else []
    return whole_sentences(text, end, ending, tuple(rewrites), goal)


def whole_sentences(
    text: str,
    end: int,
    ending: Ending | None,
    predicates: tuple[Rewrite, ...],
    goal: Goal,
    links: tuple[Range, ...] = (),
) -> Proposal:
    """Join each rewrite of the last predicate with the rewrites of the rest of the sentence.

    The `links` are left alone, because their text is often another page's title.
    """
    stop = end - len(ending.particles) if ending else end
    start = min((rewrite.start for rewrite in predicates), default=end)
    clauses = [
        choice
        for choice in clause_choices(text, end, goal)
        if choice.rewrite.end <= start and not _is_within(choice.rewrite.start, links)
    ]
    finals = ranked(text, list(predicates), goal.model_dir)
    needs_final = ending is not None and ending.style is not goal.style.broad
    if needs_final and not finals and not goal.converting:
        candidates = []
    else:
        candidates = [_joined(clauses, final) for final in finals] or [_joined(clauses, None)]
    if goal.style is not Style.POLITE and (goal.converting or needs_final):
        candidates = _without_courtesy(text, end, candidates, goal, links)
    candidates = [candidate for candidate in candidates if candidate.changes]

    place = predicate_start(text, max(0, min(start, stop - 1)), stop), end
    if goal.converting and candidates and all(final.is_safe for final in finals[:1]):
        # The last predicate needs no look, so a close call points at the words that do.
        known = {choice.rewrite.edit for choice in (*clauses, *finals) if choice.is_safe}
        doubts = [change for change in candidates[0].changes if change not in known]
        if doubts and not candidates[0].is_safe:
            first, last = doubts[0].start, doubts[0].end
            place = predicate_start(text, max(0, min(first, last - 1)), last), last
    return Proposal(*_covering(place, candidates), candidates)


def _is_within(offset: int, ranges: tuple[Range, ...]) -> bool:
    following = bisect_right(ranges, offset, key=lambda each: each[0])
    return following > 0 and offset < ranges[following - 1][1]


def _joined(clauses: list[Choice], final: Choice | None) -> Candidate:
    parts = [*clauses, final] if final else clauses
    return Candidate(
        [part.rewrite.edit for part in parts],
        prod(part.probability for part in parts),
        all(part.rewrite.dependable for part in parts),
        final.rewrite if final else None,
    )


def _without_courtesy(
    text: str, end: int, candidates: list[Candidate], goal: Goal, links: tuple[Range, ...]
) -> list[Candidate]:
    """Take the courtesy out of each candidate, and offer the best one with its courtesy last."""
    shorn = []
    for candidate in candidates:
        plain, moved = apply_edits(text, candidate.changes), offset_after(candidate.changes)
        moved_links = tuple((moved(first), moved(last)) for first, last in links)
        rewrites = [
            rewrite
            for rewrite in courtesy_rewrites(plain, moved(end), goal.courtesy)
            if not _is_within(rewrite.start, moved_links)
        ]
        changes = composed(candidate.changes, plain, [rewrite.edit for rewrite in rewrites])
        dependable = candidate.dependable and all(rewrite.dependable for rewrite in rewrites)
        shorn.append(
            candidate._replace(changes=changes, dependable=dependable) if rewrites else candidate
        )
    keeps_ending = not candidates or shorn[0].changes[-1:] == candidates[0].changes[-1:]
    return shorn if keeps_ending else [*shorn, candidates[0]]


def _covering(place: Range, candidates: list[Candidate]) -> Range:
    """Widen a range until it cuts no change in two, as します would cut ご説明します."""
    start, end = place
    for candidate in candidates:
        for change in candidate.changes:
            if change.start < end and start < change.end:
                start, end = min(start, change.start), max(end, change.end)
    return start, end
