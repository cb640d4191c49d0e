import sys
from pathlib import Path
from typing import NamedTuple

import click

from stylecheck.cli.changes import delivery_of, print_output
from stylecheck.cli.completion import STYLE
from stylecheck.cli.input_options import input_options
from stylecheck.cli.progress import with_progress
from stylecheck.cli.terminal import exit_on_errors, note, printable, printable_name
from stylecheck.containers.container import Container
from stylecheck.engine.converting import convert_text
from stylecheck.japanese.styles import Style, parse_style
from stylecheck.rewriting.conversion import Correction, Reason
from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.batch import run_batch
from stylecheck.workspace.changes import Delivery, Destination, deliver
from stylecheck.workspace.inputs import STDIN, Input, Inputs

_LEFT = {
    Reason.NO_REWRITE: "は自動では直せません。",
    Reason.DELIBERATE: "は、あいさつ・感嘆・引用などと見て、そのままにしました。",
    Reason.SCOPE: "は、見出しや表の中なので、そのままにしました。",
    Reason.COMMENT: "は、コメントでチェックを止めた範囲なので、そのままにしました。",
    Reason.WORDING: "は話し言葉ですが、言葉の選び方なので、そのままにしました。",
}


class Converted(NamedTuple):
    changed: bool
    output: bytes
    close_calls: list[str]


@click.command("convert")
@click.option("--to", type=STYLE, required=True, help="polite, plain, dearu, da or auto.")
@click.option("--formal", is_flag=True, help="Also rewrite spoken wording and slang.")
@click.option("--write", is_flag=True, help="Change the files instead of printing them.")
@click.option("--diff", is_flag=True, help="Print the changes as a patch, and change nothing.")
@input_options
def command(
    paths: tuple[str, ...],
    config_file: Path | None,
    stdin_filename: str | None,
    to: str,
    formal: bool,
    write: bool,
    diff: bool,
) -> None:
    """Put whole documents into one style.

    PATHS are files and folders, or - for standard input. Close calls are listed on standard error.
    """
    target = parse_style(to)
    if not paths and (write or (sys.stdin and sys.stdin.isatty())):
        raise StylecheckError("name the files to convert, or - for standard input")
    inputs = Inputs(paths or [STDIN], config_file, stdin_filename, exclude_named=False)
    delivery = delivery_of(diff=diff, write=write and not inputs.from_stdin)
    batch = run_batch(lambda file: _convert(file, target, formal, delivery), inputs, with_progress)
    results = [converted for _, converted in batch.results]
    print_output(b"".join(converted.output for converted in results), delivery)
    lines = [line for converted in results for line in converted.close_calls]
    if delivery.destination is Destination.FILE and results:
        changed = sum(converted.changed for converted in results)
        lines.append(f"{len(results)} ファイルのうち {changed} ファイルを書き換えました。")
    if lines:
        note("\n".join(lines))
    exit_on_errors(batch.errors)


def _convert(file: Input, target: Style | None, formal: bool, delivery: Delivery) -> Converted:
    container = file.read()
    edits, close_calls = convert_text(
        container.text, file.format, file.settings, target, formal=formal
    )
    output = deliver(file, container, edits, delivery)
    return Converted(bool(edits), output, [_close_call(file, container, c) for c in close_calls])


def _close_call(file: Input, container: Container, correction: Correction) -> str:
    region = container.region(correction.start, correction.end)
    choices = [f"「{fix.replacement}」" for fix in correction.fixes]
    if not choices:
        outcome = _LEFT[correction.reason]
    elif not correction.fixes[0].replacement:
        outcome = "を削りました。"
    else:
        others = f"（ほかの候補: {''.join(choices[1:])}）" if choices[1:] else ""
        outcome = f"を{choices[0]}にしました{others}。"
    before, marked, _ = container.excerpt(correction.start, correction.end)
    message = f"要確認: 「{correction.ending}」{outcome}"
    message = printable(container.placed(message, correction.start, before[-20:] + marked))
    return f"{printable_name(file.name)}:{region.line}:{region.column}: {message}"
