"""What `lint` does with one file."""

from typing import NamedTuple

from stylecheck.engine.findings import Finding
from stylecheck.engine.fixing import fix_all
from stylecheck.engine.inspection import Inspection
from stylecheck.rewriting.targets import Tally
from stylecheck.rules.style import mixed_style
from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.baseline import Baseline
from stylecheck.workspace.changes import Delivery, Destination, deliver
from stylecheck.workspace.inputs import Input
from stylecheck.workspace.locations import Located, locate_findings


class Linted(NamedTuple):
    findings: list[Located]
    """These are left to report."""
    found: list[Finding]
    """These are all the findings, including those that the baseline excuses."""
    rules: list[str]
    """The names of the rules that ran."""
    divided: Tally | None
    """The counts of the body's styles, if it is half and half."""
    fixed: int = 0
    output: bytes = b""
    error: str | None = None
    """Why the fixes could not be written."""


class Fixing(NamedTuple):
    delivery: Delivery
    unsafe: bool


def lint_file(file: Input, baseline: Baseline | None, fixing: Fixing | None) -> Linted:
    source = file.read()
    inspection = Inspection(source.text, file.format, file.settings)
    linted = _linted(file, inspection, baseline)
    if fixing is None:
        return linted
    excused = set(linted.found).difference(located.finding for located in linted.findings)
    edits, count, after = fix_all(inspection, unsafe=fixing.unsafe, excused=excused)
    try:
        output = deliver(file, source, edits, fixing.delivery)
    except StylecheckError as error:
        return linted._replace(error=str(error))
    if count and fixing.delivery.destination is not Destination.DIFF:
        linted = _linted(file, after, baseline)
    return linted._replace(fixed=count, output=output)


def _linted(file: Input, inspection: Inspection, baseline: Baseline | None) -> Linted:
    document, found = inspection.document, inspection.findings
    new = baseline.new_findings(file.path, found) if baseline else found
    is_divided = (
        any(finding.rule == mixed_style.RULE.name for finding in new)
        and document.settings.style is None
        and inspection.targets.tally.is_divided
    )
    rules = [selected.rule.name for selected in inspection.rules]
    divided = inspection.targets.tally if is_divided else None
    return Linted(locate_findings(document.text, new), found, rules, divided)
