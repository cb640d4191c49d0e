"""Workflow commands, which GitHub Actions shows as annotations on a pull request."""

import os
from pathlib import Path
from typing import TextIO

from stylecheck.cli.reporters import Report
from stylecheck.cli.terminal import printable, write_bytes
from stylecheck.rules.rule import Severity
from stylecheck.workspace.files.paths import relative_path
from stylecheck.workspace.inputs import Input
from stylecheck.workspace.locations import Located

_COMMANDS = {Severity.WARNING: "warning", Severity.HINT: "notice"}
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def write(report: Report, stream: TextIO) -> None:
    lines = [_annotation(file, located) for file, located in report.findings()]
    write_bytes("".join(f"{printable(line)}\n" for line in lines).encode(), stream)


def _annotation(file: Input, located: Located) -> str:
    finding, region = located.finding, located.region
    # An annotation's path starts from the repository, whichever folder the step runs in.
    name = relative_path(file.path, Path(os.environ.get("GITHUB_WORKSPACE", ".")))
    properties = {"file": name, "line": region.line, "endLine": region.end_line}
    if region.line == region.end_line:  # GitHub drops the columns of a longer range.
        properties |= {"col": region.column, "endColumn": region.end_column}
    properties["title"] = f"stylecheck ({finding.rule})"
    listed = ",".join(f"{key}={str(v).translate(_IN_PROPERTY)}" for key, v in properties.items())
    # The log shows the message alone, so it names the place too.
    message = f"{name}:{region.line}:{region.column}: {located.message}"
    return f"::{_COMMANDS[finding.severity]} {listed}::{message.translate(_IN_MESSAGE)}"
