"""What becomes of a changed document: it is written back, printed, or shown as a diff."""

import os
import sys
from enum import Enum, auto
from pathlib import Path

import click

from stylecheck.cli.terminal import printable_lines, show, write_bytes
from stylecheck.containers.plain import Source
from stylecheck.containers.splicing import Change, change
from stylecheck.text.edits import Edit
from stylecheck.workspace.files.diffs import unified_diff
from stylecheck.workspace.files.paths import relative_path
from stylecheck.workspace.files.writing import write_file
from stylecheck.workspace.inputs import Input

_DIFF_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


class Destination(Enum):
    FILE = auto()
    STDOUT = auto()
    DIFF = auto()


def destination_of(*, diff: bool, write: bool) -> Destination:
    if diff:
        return Destination.DIFF
    return Destination.FILE if write else Destination.STDOUT


def deliver(
    file: Input, source: Source, edits: list[Edit], destination: Destination
) -> tuple[Source, bytes]:
    """The changed document, and what to pass to `print_output`."""
    if destination is not Destination.FILE and sys.stdout.isatty():
        # A pipe gets the file's own bytes, but a person wants to read them.
        source = Source(source.text.encode(), "utf-8", 0, source.text) if source.text else source
    changed = change(source, edits)
    if destination is Destination.STDOUT:
        return changed.after, changed.after.data
    if destination is Destination.DIFF:
        return changed.after, _diff(file, changed)
    if changed.after.data != source.data:
        write_file(file.path, changed.after.data, replacing=source.data)
    return changed.after, b""


def _diff(file: Input, changed: Change) -> bytes:
    # Neither git nor patch follows a link.
    path = file.path if file.is_stdin else Path(os.path.realpath(file.path))
    return unified_diff(relative_path(path, Path()), changed)


def print_output(output: bytes, destination: Destination) -> None:
    if not sys.stdout.isatty():
        write_bytes(output)
    elif output:
        lines = printable_lines(output.decode(errors="surrogateescape"))
        if destination is Destination.DIFF:
            lines = [click.style(line, fg=_DIFF_COLOURS.get(line[:1])) for line in lines]
        show("\n".join(lines))
