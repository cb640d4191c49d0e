import os
import platform
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.workspace import Workspace

_PARTS = ("textlint", "commands", "formats", "containers", "scaling", "server")


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--only", type=click.Choice(_PARTS), multiple=True, help="Run only these parts.")
@click.option("--runs", type=click.IntRange(1), default=3, help="Take the median of this many.")
@click.option(
    "--textlint",
    "executable",
    envvar="TEXTLINT",
    type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path),
    help="A textlint to use, with its rule and filter. Otherwise npm installs one under build/.",
)
def main(folder: Path, only: tuple[str, ...], runs: int, executable: Path | None) -> None:
    """Time stylecheck on a copy of the Markdown files in FOLDER, and print Markdown tables."""
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    click.echo(f"{machine}, Python {platform.python_version()}; median of {runs} runs")
    for name in only or _PARTS:
        with TemporaryDirectory() as scratch:
            workspace = Workspace(folder.resolve(), Path(scratch), runs, executable)
            table = import_module(f"benchmarks.{name}").table(workspace)
        click.echo(f"\n## {name}\n\n{table}")


main()
