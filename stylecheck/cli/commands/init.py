import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from stylecheck.cli.progress import with_progress
from stylecheck.cli.terminal import printable, show
from stylecheck.rules.rule import Severity
from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.batch import run_batch
from stylecheck.workspace.config.presets import PRESETS
from stylecheck.workspace.config.project import OWN_FILE, Config, config_in
from stylecheck.workspace.files.writing import write_file
from stylecheck.workspace.init.configuration import FirstConfiguration
from stylecheck.workspace.init.survey import measure
from stylecheck.workspace.init.takeover import Takeover
from stylecheck.workspace.inputs import Inputs
from stylecheck.workspace.linting import lint_file


@click.command("init")
@click.option("--preset", type=click.Choice(list(PRESETS)), help="Start from a style guide.")
def command(preset: str | None) -> None:
    """Write stylecheck.toml here, with the styles that the documents have.

    Any textlint set-up is taken over.
    """
    if existing := config_in(Path()):
        raise StylecheckError(f"{existing.path} already configures this folder")
    takeover = Takeover(Path())
    unconfigured = Inputs([], Config({"exclude": takeover.exclude}, Path.cwd()))
    files = [measured for _, measured in run_batch(measure, unconfigured, with_progress).results]
    configuration = FirstConfiguration(takeover, preset, files)
    # This would raise if the next command were to refuse the file.
    Config(tomllib.loads(configuration.text), Path.cwd())
    write_file(Path(OWN_FILE), configuration.text.encode())
    sources = f", from {' and '.join(takeover.sources)}" if takeover.sources else ""
    lines = [f"Wrote {OWN_FILE}{sources}."]
    if files:
        style = configuration.style or ("the preset's" if preset else "each file's own")
        differing = len(configuration.overrides)
        overrides = f", with overrides for {differing} files or folders" if differing else ""
        lines.append(f"Measured {len(files)} files. The style is {style}{overrides}.")
    lines += [f"Not taken over: {each}" for each in (*configuration.overruled, *takeover.left)]
    show("\n".join(map(printable, [*lines, *_future_of_textlint(takeover)])))
    show(_outlook())


def _future_of_textlint(takeover: Takeover) -> Iterator[str]:
    if takeover.their_own:
        yield f"Keep textlint for: {', '.join(takeover.their_own)}"
        if takeover.replaced:
            yield "Set its other rules to false, inside their preset's table if they have one."
    elif takeover.replaced:
        yield "stylecheck has all of this project's rules, so textlint can go."


def _outlook() -> str:
    batch = run_batch(lint_file, Inputs([], None), with_progress)
    counts = Counter(finding.severity for _, linted in batch.results for finding in linted.found)
    warnings, hints = counts[Severity.WARNING], counts[Severity.HINT]
    errors = f", and cannot check {len(batch.errors)} files" if batch.errors else ""
    return f"`stylecheck lint` now gives {warnings} warnings and {hints} hints{errors}."
