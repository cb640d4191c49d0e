"""What `lint` does with one file."""

from typing import TYPE_CHECKING, NamedTuple

from stylecheck.containers.plain import Source
from stylecheck.document.document import Tally
from stylecheck.engine.inspection import find
from stylecheck.findings import Finding, best_fixes, edits_of
from stylecheck.japanese.styles import Style
from stylecheck.rules import selected_rules
from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.inputs import Input
from stylecheck.workspace.locations import Placed, place_findings

if TYPE_CHECKING:
    from stylecheck.cli.changes import Destination
    from stylecheck.workspace.baseline import Baseline


class Linted(NamedTuple):
    findings: list[Placed]
    """What is left to report."""
    found: list[Finding]
    """The same with what the baseline excuses."""
    rules: list[str]
    """Those that ran."""
    divided: Tally | None
    """The body's counts, if it is half and half."""
    fixed: int = 0
    output: bytes = b""
    error: str | None = None
    """Why the fixes could not be written."""


class Fixing(NamedTuple):
    destination: "Destination"
    unsafe: bool


def lint_file(file: Input, baseline: "Baseline | None", fixing: Fixing | None) -> Linted:
    source = file.read()
    linted = _check(file, source, baseline)
    if fixing is None:
        return linted
    from stylecheck.cli.changes import Destination, deliver

    fixes = best_fixes((placed.finding for placed in linted.findings), unsafe=fixing.unsafe)
    try:
        source, output = deliver(file, source, edits_of(fixes), fixing.destination)
    except StylecheckError as error:
        return linted._replace(error=str(error))
    if fixes and fixing.destination is not Destination.DIFF:
        linted = _check(file, source, baseline)
    return linted._replace(fixed=len(fixes), output=output)


def _check(file: Input, source: Source, baseline: "Baseline | None") -> Linted:
    document = file.document(source)
    found = find(document)
    new = baseline.new_findings(file.path, found) if baseline else found
    divided = (
        any(finding.rule == "mixed-style" for finding in new)
        and document.settings.style is Style.AUTO
        and document.tally.is_divided
    )
    rules = [rule.name for rule in selected_rules(document.settings)]
    return Linted(
        place_findings(source.text, new), found, rules, document.tally if divided else None
    )
