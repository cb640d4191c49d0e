"""One module per `--format`, each with `write(report, stream)`."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, TextIO

from stylecheck.workspace.inputs import Input
from stylecheck.workspace.linting import Linted
from stylecheck.workspace.locations import Located

REPORT_FORMATS = ("text", "concise", "json", "sarif", "github")


class Report(NamedTuple):
    files: list[tuple[Input, Linted]]
    errors: list[str]
    other_markups: list[Path]
    """These documents were not read, because their markup is unknown."""

    def findings(self) -> Iterator[tuple[Input, Located]]:
        return ((file, located) for file, linted in self.files for located in linted.findings)


def write_report(format: str, report: Report, stream: TextIO) -> None:
    import_module(f"{__name__}.{format}").write(report, stream)
