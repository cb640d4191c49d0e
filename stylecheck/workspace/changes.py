"""What becomes of a changed document: it is written back, printed, or shown as a diff."""

import os
from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from stylecheck.containers.container import Container
from stylecheck.containers.plain import Source
from stylecheck.containers.splicing import change
from stylecheck.containers.text_file import TextFile
from stylecheck.text.edits import Edit
from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.files.diffs import changed_paragraphs, unified_diff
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


def deliver(file: Input, container: Container, edits: Sequence[Edit], delivery: Delivery) -> bytes:
    """Make the change, and return what is to be printed."""
    if delivery.destination is Destination.DIFF:
        return _diff(file, container, edits, delivery)
    return deliver_version(file, container, container.edited(edits), delivery)


def deliver_version(file: Input, old: Container, new: Container, delivery: Delivery) -> bytes:
    """Write or print a new version of the file, and return what is to be printed."""
    if delivery.destination is Destination.STDOUT:
        return new.preview([]).encode() if delivery.to_terminal else new.data
    if new.data != old.data:
        if file.leads_outside:
            raise StylecheckError("a link to a file outside this run: name it to have it changed")
        _refuse_if_open(Path(os.path.realpath(file.path)), old)
        write_file(file.path, new.data, replacing=old.data)
    return b""


def _refuse_if_open(path: Path, container: Container) -> None:
    """Only Windows stops a write to a file that Word has open, and Word would then save over it."""
    for name in container.lock_names(path.name):
        if os.path.lexists(path.with_name(name)):
            raise StylecheckError(
                f"open in another program: close it, or delete {name} if it is not"
            )


def _diff(file: Input, container: Container, edits: Sequence[Edit], delivery: Delivery) -> bytes:
    if not edits:
        return b""
    # Neither git nor patch follows a link.
    name = relative_path(file.path if file.is_stdin else Path(os.path.realpath(file.path)), Path())
    if not isinstance(container, TextFile):
        return changed_paragraphs(name, container.preview([]), container.preview(edits))
    source = container.source
    if delivery.to_terminal:
        source = Source(source.text.encode(), "utf-8", 0, source.text)
    return unified_diff(name, change(source, container.source_edits(edits)))
