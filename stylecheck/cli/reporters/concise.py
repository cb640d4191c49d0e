"""A line for each finding, as compilers write them, for an editor's quickfix list or grep."""

from typing import TextIO

from click import style

from stylecheck.cli.reporters import Report
from stylecheck.cli.terminal import printable, printable_name, show
from stylecheck.rules.rule import Severity
from stylecheck.workspace.inputs import Input
from stylecheck.workspace.locations import Located

COLOURS = {Severity.WARNING: "yellow", Severity.HINT: "cyan"}


def write(report: Report, stream: TextIO) -> None:
    if lines := [headline(file, located) for file, located in report.findings()]:
        show("\n".join(lines), stream)


def headline(file: Input, located: Located) -> str:
    finding, region = located.finding, located.region
    place = style(f"{printable_name(file.name)}:{region.line}:{region.column}:", bold=True)
    severity = style(f"{finding.severity}:", fg=COLOURS[finding.severity])
    return f"{place} {severity} {printable(located.message)} {style(f'[{finding.rule}]', dim=True)}"
