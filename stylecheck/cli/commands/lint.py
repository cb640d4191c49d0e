import sys
from collections.abc import Iterable
from pathlib import Path

import click

from stylecheck.cli.baselines import Baselines
from stylecheck.cli.changes import delivery_of, print_output
from stylecheck.cli.completion import PRESET, RULE, STYLE
from stylecheck.cli.input_options import input_options
from stylecheck.cli.progress import with_progress
from stylecheck.cli.reporters import REPORT_FORMATS, Report, summary, write_report
from stylecheck.cli.terminal import exit_on_errors, note, show
from stylecheck.rules.rule import Severity
from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.batch import run_batch
from stylecheck.workspace.changes import Destination
from stylecheck.workspace.files.reading import read_bytes
from stylecheck.workspace.inputs import Inputs
from stylecheck.workspace.linting import Fixing, lint_file


@click.command("lint")
@click.option("--fix", is_flag=True, help="Apply the safe fixes.")
@click.option("--unsafe-fixes", is_flag=True, help="With --fix or --diff, take close calls too.")
@click.option("--diff", is_flag=True, help="Print the fixes as a patch, and change nothing.")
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
@input_options
def command(
    paths: tuple[str, ...],
    config_file: Path | None,
    stdin_filename: str | None,
    fix: bool,
    unsafe_fixes: bool,
    diff: bool,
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

    if no_baseline and baseline:
        raise StylecheckError("give either --baseline or --no-baseline")
    baselines = Baselines([] if no_baseline else inputs.files, baseline, create=write_baseline)
    if updates_baseline:
        baselines.require_one()
    fixing = None
    if fix or diff:
        fixing = Fixing(delivery_of(diff=diff, write=not inputs.from_stdin), unsafe_fixes)
    batch = run_batch(
        lambda file: lint_file(file, baselines.of(file), fixing), inputs, with_progress
    )
    results = batch.results
    if updates_baseline:
        baselines.update(results, add=write_baseline)
        if write_baseline:
            results = [
                (file, linted._replace(findings=[], divided=None) if baselines.of(file) else linted)
                for file, linted in results
            ]
    unwritten = [f"{file.name}: {linted.error}" for file, linted in results if linted.error]
    report = Report(results, batch.errors + unwritten)
    if fixing:
        _print_changes(report, inputs, fixing)
    _print_report(report, None if diff else report_format, stdout_taken=fix and inputs.from_stdin)
    exit_on_errors(report.errors)
    if any(located.finding.severity is Severity.WARNING for _, located in report.findings()):
        sys.exit(1)


def _split(values: Iterable[str]) -> list[str]:
    return [name.strip() for value in values for name in value.split(",")]


def _print_changes(report: Report, inputs: Inputs, fixing: Fixing) -> None:
    outputs = [linted.output for _, linted in report.files]
    if fixing.delivery.destination is Destination.STDOUT and not inputs.files:
        # An editor that pipes an excluded file through us replaces its buffer with what we print.
        outputs = [read_bytes(None)]
    print_output(b"".join(outputs), fixing.delivery)


def _print_report(report: Report, format: str | None, *, stdout_taken: bool) -> None:
    """Without a format, a diff has been printed in the report's place."""
    stream = sys.stderr if stdout_taken else sys.stdout
    if format:
        write_report(format, report, stream)
    lines = [*summary.fixes(report, applied=format is not None), *summary.divided_files(report)]
    if not report.files and not report.errors:
        note("確認するファイルがありません。")
    elif format == "text" and report.files:
        show("\n".join([*lines, summary.totals(report)]), stream)
    elif lines:
        note("\n".join(lines))
