"""Prints what `stats --notation` finds, and writes its dictionary."""

import os
import sys
from pathlib import Path

from stylecheck.cli.progress import with_progress
from stylecheck.cli.reporters.json import write_json
from stylecheck.cli.terminal import exit_on_errors, note, printable, show
from stylecheck.text.errors import StylecheckError, within
from stylecheck.workspace import notation
from stylecheck.workspace.batch import run_batch
from stylecheck.workspace.files.writing import write_file
from stylecheck.workspace.inputs import Inputs


def show_notation(inputs: Inputs, report_format: str, dictionary: Path | None) -> None:
    if dictionary and os.path.lexists(dictionary):
        raise StylecheckError(f"{dictionary} exists: name a new file, and list both under `files`")
    batch = run_batch(notation.count_spellings, inputs, with_progress)
    words = notation.mixed_words([counts for _, counts in batch.results])
    if report_format == "json":
        write_json([list(map(_record, uses)) for uses in words], sys.stdout)
    elif batch.results or not batch.errors:
        lines = ["  ".join(map(_cell, uses)) for uses in words]
        total = f"{len(batch.results)} ファイルで、表記が揺れている語は {len(words)} 語です。"
        show("\n".join([*lines, "", total] if lines else [total]))
    # A majority of only some of the files could be the wrong one.
    exit_on_errors(batch.errors)
    if dictionary:
        entries = notation.dictionary_entries(words)
        with within(dictionary):
            write_file(dictionary, notation.dictionary_text(entries).encode())
        note(f"{len(entries)} 語を {printable(str(dictionary))} に書きました。")


def _cell(use: notation.Use) -> str:
    return f"{printable(use.spelling.base)} {use.times} 回（{use.files} ファイル）"


def _record(use: notation.Use) -> object:
    return {"spelling": use.spelling.base, "count": use.times, "files": use.files}
