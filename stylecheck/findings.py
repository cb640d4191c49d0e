"""What a check reports. Offsets are code points into the untouched text; ends are exclusive."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from stylecheck.text.edits import Edit


class Severity(StrEnum):
    WARNING = "warning"
    HINT = "hint"  # never fails a run


class Fix(NamedTuple):
    title: str
    safe: bool
    """Keeps the meaning and the tone, so that it may be applied without a look."""
    edits: tuple[Edit, ...]
    """Sorted, and not overlapping."""
    replacement: str
    """How the finding's range reads afterwards, without markup."""


class Finding(NamedTuple):
    rule: str
    severity: Severity
    start: int
    end: int
    message: str
    sentence: str
    """The whole sentence without markup, which identifies the finding when lines move."""
    fixes: tuple[Fix, ...] = ()
    """Best first. Only the first can be safe."""


def best_fixes(findings: Iterable[Finding], *, unsafe: bool = False) -> list[Fix]:
    """The first fix of each finding, if it is trusted enough, in the order of the text."""
    firsts = (finding.fixes[0] for finding in findings if finding.fixes)
    return compatible_fixes(fix for fix in firsts if unsafe or fix.safe)


def compatible_fixes(fixes: Iterable[Fix]) -> list[Fix]:
    """Fixes that can be applied together. Of two that overlap, a safe one wins."""
    chosen: list[Fix] = []
    for fix in sorted(fixes, key=lambda fix: fix.edits[0].start):
        if not chosen or fix.edits[0].start >= chosen[-1].edits[-1].end:
            chosen.append(fix)
        elif fix.safe and not chosen[-1].safe:
            chosen[-1] = fix
    return chosen


def edits_of(fixes: Iterable[Fix]) -> list[Edit]:
    return [edit for fix in fixes for edit in fix.edits]
