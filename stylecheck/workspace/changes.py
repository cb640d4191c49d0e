"""What becomes of a changed document: it is written back, printed, or shown as a diff."""

import os
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from stylecheck.containers.plain import Source
from stylecheck.containers.splicing import Change, change
from stylecheck.text.edits import Edit
from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.files.diffs import unified_diff
from stylecheck.workspace.files.paths import relative_path
from stylecheck.workspace.files.writing import write_file
from stylecheck.workspace.inputs import Input


class Destination(Enum):
    FILE = auto()
    STDOUT = auto()
    DIFF = auto()


class Delivery(NamedTuple):
    destination: Destination
    to_terminal: bool
    """A pipe gets the file's own bytes, but a person at a terminal needs UTF-8."""


def deliver(file: Input, source: Source, edits: list[Edit], delivery: Delivery) -> bytes:
    """Make the change, and return what is to be printed."""
    destination, to_terminal = delivery
    if destination is not Destination.FILE and to_terminal:
        source = Source(source.text.encode(), "utf-8", 0, source.text)
    changed = change(source, edits)
    if destination is Destination.STDOUT:
        return changed.after.data
    if destination is Destination.DIFF:
        return _diff(file, changed)
    if changed.after.data != source.data:
        if file.leads_outside:
            raise StylecheckError("a link to a file outside this run: name it to have it changed")
        write_file(file.path, changed.after.data, replacing=source.data)
    return b""


def _diff(file: Input, changed: Change) -> bytes:
    # Neither git nor patch follows a link.
    path = file.path if file.is_stdin else Path(os.path.realpath(file.path))
    return unified_diff(relative_path(path, Path()), changed)
