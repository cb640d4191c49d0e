"""What `lint` does with one file."""

import re
from typing import NamedTuple

from stylecheck.engine.findings import Finding
from stylecheck.engine.fixing import fix_all
from stylecheck.engine.inspection import Inspection
from stylecheck.formats.blocks import Unread
from stylecheck.rewriting.targets import Tally
from stylecheck.rules.style import mixed_style
from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.baseline import Baseline
from stylecheck.workspace.changed_lines import ChangedLines, touches
from stylecheck.workspace.changes import Delivery, Destination, deliver
from stylecheck.workspace.inputs import Input
from stylecheck.workspace.locations import Located, locate_findings

_KANA = re.compile("[ぁ-ヶ]")


class Linted(NamedTuple):
    findings: list[Located]
    """These are left to report."""
    found: list[Finding]
    """These are all the findings, including those that are left out of the report."""
    in_baseline: int
    rules: list[str]
    """The names of the rules that ran."""
    divided: Tally | None
    """The counts of the body's styles, if it is half and half."""
    has_japanese: bool
    unread: list[Unread]
    fixed: int = 0
    output: bytes = b""
    error: str | None = None
    """Why the fixes could not be written."""


class Fixing(NamedTuple):
    delivery: Delivery
    unsafe: bool


def lint_file(
    file: Input,
    baseline: Baseline | None = None,
    fixing: Fixing | None = None,
    changed: ChangedLines | None = None,
) -> Linted:
    source = file.read()
    inspection = Inspection(source.text, file.format, file.settings)
    lines = changed.of(file.path) if changed and inspection.findings else None
    linted = _linted(file, inspection, baseline, lines)
    if fixing is None:
        return linted
    excused = set(linted.found).difference(located.finding for located in linted.findings)
    edits, count, after = fix_all(inspection, unsafe=fixing.unsafe, excused=excused)
    try:
        output = deliver(file, source, edits, fixing.delivery)
    except StylecheckError as error:
        return linted._replace(error=str(error))
    if count and fixing.delivery.destination is not Destination.DIFF:
        linted = _linted(file, after, baseline, lines)
    return linted._replace(fixed=count, output=output)


def _linted(
    file: Input, inspection: Inspection, baseline: Baseline | None, lines: list[range] | None
) -> Linted:
    document, found = inspection.document, inspection.findings
    new = baseline.new_findings(file.path, found) if baseline else found
    left = [
        located
        for located in locate_findings(document.text, new)
        if lines is None or touches(lines, located.region.line, located.region.end_line)
    ]
    is_divided = (
        any(located.finding.rule == mixed_style.RULE.name for located in left)
        and document.settings.style is None
        and inspection.targets.tally.is_divided
    )
    return Linted(
        findings=left,
        found=found,
        in_baseline=len(found) - len(new),
        rules=[selected.rule.name for selected in inspection.rules],
        divided=inspection.targets.tally if is_divided else None,
        has_japanese=any(_KANA.search(sentence.text) for sentence in document.sentences),
        unread=document.prose.unread,
    )
