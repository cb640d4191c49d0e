import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

import click

from stylecheck.cli.baselines import Baselines
from stylecheck.cli.changes import delivery_of, print_output
from stylecheck.cli.completion import PRESET, RULE, STYLE
from stylecheck.cli.echoing import EchoingCommand, text_was_printed
from stylecheck.cli.input_options import input_options
from stylecheck.cli.progress import with_progress
from stylecheck.cli.reporters import REPORT_FORMATS, Report, summary, write_report
from stylecheck.cli.reporters.statistics import write_statistics
from stylecheck.cli.terminal import exit_on_errors, note, show
from stylecheck.containers.opening import WORD, format_of_file
from stylecheck.rules.rule import Severity
from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.batch import run_batch
from stylecheck.workspace.changed_lines import ChangedLines
from stylecheck.workspace.inputs import Inputs
from stylecheck.workspace.linting import Fixing, Linted, lint_file


@click.command("lint", cls=EchoingCommand)
@click.option("--fix", is_flag=True, help="Apply the safe fixes.")
@click.option("--unsafe-fixes", is_flag=True, help="With --fix or --diff, take close calls too.")
@click.option("--diff", is_flag=True, help="Print the fixes as a patch, and change nothing.")
@click.option("--annotate", is_flag=True, help="Add the findings to Word files as comments.")
@click.option("--preset", type=PRESET, help="technical, academic, jtf or official.")
@click.option("--style", type=STYLE, help="auto (the majority), polite, plain, dearu or da.")
@click.option("--select", type=RULE, multiple=True, help="Run only these rules or groups.")
@click.option("--extend-select", type=RULE, multiple=True, help="Run these rules too.")
@click.option("--ignore", type=RULE, multiple=True, help="Do not run these rules.")
@click.option(
    "--format",
    "report_format",
    type=click.Choice(REPORT_FORMATS),
    default="text",
    help="How to report.  [default: text]",
)
@click.option(
    "--baseline",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Leave out the findings that this file lists.",
)
@click.option("--write-baseline", is_flag=True, help="Accept today's findings into the baseline.")
@click.option("--prune-baseline", is_flag=True, help="Drop mended findings from the baseline.")
@click.option("--no-baseline", is_flag=True, help="Report, and fix, what the baseline lists too.")
@click.option("--changed-since", metavar="REF", help="Only the lines changed since this commit.")
@click.option("--statistics", is_flag=True, help="Count the findings of each rule instead.")
@input_options
def command(
    paths: tuple[str, ...],
    config_file: Path | None,
    stdin_filename: str | None,
    fix: bool,
    unsafe_fixes: bool,
    diff: bool,
    annotate: bool,
    preset: str | None,
    style: str | None,
    select: tuple[str, ...],
    extend_select: tuple[str, ...],
    ignore: tuple[str, ...],
    report_format: str,
    baseline: Path | None,
    write_baseline: bool,
    prune_baseline: bool,
    no_baseline: bool,
    changed_since: str | None,
    statistics: bool,
) -> None:
    """Report the sentences that slip into the other style, and what the other rules find.

    PATHS are files and folders (by default, this folder), or - for standard input.

    The exit status is 0 if all is clean, 1 if warnings remain, and 2 if something could not be
    checked.
    """
    options = {
        "preset": preset,
        "style": style,
        "select": _split(select),
        "extend-select": _split(extend_select),
        "ignore": _split(ignore),
    }
    given = {key: value for key, value in options.items() if value}
    inputs = Inputs(paths, config_file, stdin_filename, options=given)
    updates_baseline = write_baseline or prune_baseline
    if unsafe_fixes and not (fix or diff):
        raise StylecheckError("--unsafe-fixes needs --fix or --diff")
    if updates_baseline and (diff or no_baseline or inputs.from_stdin):
        raise StylecheckError("a baseline cannot be updated with --diff, --no-baseline or -")
    if changed_since is not None and (updates_baseline or inputs.from_stdin):
        raise StylecheckError("--changed-since cannot be used to update a baseline, or with -")
    if statistics and (diff or report_format not in ("text", "concise", "json")):
        raise StylecheckError("--statistics is for the formats text, concise and json")
    if annotate and (diff or updates_baseline):
        raise StylecheckError("--annotate cannot be used with --diff, or to update a baseline")
    if annotate and not any(format_of_file(file.path) is WORD for file in inputs.files):
        raise StylecheckError("--annotate writes comments into Word files, and there is none")
    if no_baseline and baseline:
        raise StylecheckError("give either --baseline or --no-baseline")
    baselines = Baselines([] if no_baseline else inputs.files, baseline, create=write_baseline)
    if updates_baseline:
        baselines.require_one()
    fixing = None
    if fix or diff or annotate:
        delivery = delivery_of(diff=diff, write=not inputs.from_stdin)
        fixing = Fixing(delivery, unsafe_fixes, fixes=fix or diff, annotates=annotate)
    changed = None if changed_since is None else ChangedLines(changed_since)
    batch = run_batch(
        lambda file: lint_file(file, baselines.of(file), fixing, changed), inputs, with_progress
    )
    results = batch.results
    if updates_baseline:
        baselines.update(results, add=write_baseline)
        if write_baseline:
            results = [
                (file, _accepted(linted) if baselines.of(file) else linted)
                for file, linted in results
            ]
    unwritten = [f"{file.name}: {linted.error}" for file, linted in results if linted.error]
    report = Report(results, batch.errors + unwritten, inputs.other_markups)
    if fixing:
        _print_changes(report, fixing)
    stream = sys.stderr if (fix or annotate) and inputs.from_stdin else sys.stdout
    _print_report(report, None if diff else report_format, stream, statistics=statistics)
    exit_on_errors(report.errors)
    if any(located.finding.severity is Severity.WARNING for _, located in report.findings()):
        sys.exit(1)


def _split(values: Iterable[str]) -> list[str]:
    return [name.strip() for value in values for name in value.split(",")]


def _accepted(linted: Linted) -> Linted:
    """Return the result of a file whose findings have all just gone into the baseline."""
    return linted._replace(findings=[], in_baseline=len(linted.found), divided=None)


def _print_changes(report: Report, fixing: Fixing) -> None:
    if output := b"".join(linted.output for _, linted in report.files):
        text_was_printed()
        print_output(output, fixing.delivery)


def _print_report(report: Report, format: str | None, stream: TextIO, *, statistics: bool) -> None:
    """Without a format, a diff has been printed in the report's place."""
    if format:
        (write_statistics if statistics else write_report)(format, report, stream)
    unread = summary.unread(report)
    lines = [*summary.fixes(report, applied=format is not None), *summary.divided_files(report)]
    lines += unread
    if not report.files and not report.errors:
        note("\n".join([*lines, "確認するファイルがありません。"]))
    elif format == "text" and report.files:
        show("\n".join([*lines, summary.totals(report, read_all=not unread)]), stream)
    elif lines := [*lines, *summary.no_japanese(report)]:
        note("\n".join(lines))
