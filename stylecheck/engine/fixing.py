"""Applies fixes again and again until the text settles, since one fix can make way for another."""

from collections.abc import Collection
from typing import NamedTuple

from stylecheck.engine.findings import Finding, best_fixes
from stylecheck.engine.inspection import Inspection
from stylecheck.text.edits import Edit, apply_edits, composed, edits_of, offset_after

# Real text settles in two or three passes. More means that a dictionary's entries feed each other.
MOST_PASSES = 10


class Fixed(NamedTuple):
    edits: list[Edit]
    """What all the passes did together, as edits of the original text."""
    fixes: int
    """How many fixes were applied."""
    after: Inspection


def fix_all(
    inspection: Inspection, *, unsafe: bool = False, excused: Collection[Finding] = ()
) -> Fixed:
    """The `excused` findings are left alone in every pass, as a baseline promises."""
    edits: list[Edit] = []
    count = 0
    left_alone = {(finding.rule, finding.start) for finding in excused}
    seen = {inspection.document.text}
    for _ in range(MOST_PASSES):
        findings = (
            each for each in inspection.findings if (each.rule, each.start) not in left_alone
        )
        fixes = best_fixes(findings, unsafe=unsafe)
        before, latest = inspection.document.text, edits_of(fixes)
        text = apply_edits(before, latest)
        # Two rules that undo each other would otherwise take turns until the last pass.
        if text in seen:
            break
        seen.add(text)
        edits, count = composed(edits, before, latest), count + len(fixes)
        moved = offset_after(latest)
        left_alone = {(rule, moved(start)) for rule, start in left_alone}
        inspection = inspection.of_text(text)
    return Fixed(edits, count, inspection)
