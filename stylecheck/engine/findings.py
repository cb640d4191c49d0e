"""What a check reports. Offsets are code points into the untouched text; ends are exclusive."""

from collections.abc import Iterable
from typing import NamedTuple

from stylecheck.rules.rule import Severity
from stylecheck.text.edits import Fix, compatible_fixes


class Finding(NamedTuple):
    rule: str
    severity: Severity
    start: int
    end: int
    message: str
    sentence: str
    """The whole sentence without markup, which identifies the finding when lines move."""
    fixes: tuple[Fix, ...] = ()
    """The best comes first, and only that one can be safe."""


def best_fixes(findings: Iterable[Finding], *, unsafe: bool = False) -> list[Fix]:
    """Return the first fix of each finding, if it is trusted enough and clashes with no other."""
    firsts = (finding.fixes[0] for finding in findings if finding.fixes)
    return compatible_fixes(fix for fix in firsts if unsafe or fix.safe)


def without_repeats(findings: list[Finding], rule: str, others: tuple[str, ...]) -> list[Finding]:
    """Leave out the findings of one rule that overlap a finding of some other rules."""
    taken = {at for each in findings if each.rule in others for at in range(each.start, each.end)}
    return [
        each
        for each in findings
        if each.rule != rule or taken.isdisjoint(range(each.start, each.end))
    ]
