from pathlib import Path

import click

from stylecheck.cli.terminal import exit_on_errors
from stylecheck.cli.train_extra import print_figures
from stylecheck.text.errors import StylecheckError


@click.command("data")
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--output",
    "-o",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for train.tsv, dev.tsv and test.tsv.",
)
@click.option(
    "--kind",
    type=click.Choice(["documents", "aozora", "wikipedia", "tsv", "lines"]),
    default="documents",
    show_default=True,
    help="Documents as lint reads them, Aozora Bunko text or zip files, WikiExtractor's output, "
    "tab-separated cells, or a paragraph on each line.",
)
@click.option("--force", is_flag=True, help="Replace the tables that the folder already has.")
def command(paths: tuple[Path, ...], output: Path, kind: str, force: bool) -> None:
    """Turn files and folders into sentences to train on.

    They are deduplicated, split, and labelled polite, plain or none.
    """
    from stylecheck_training.corpora.building import build

    if not force and any(output.glob("*.tsv")):
        raise StylecheckError(f"{output} already has tables: choose another folder, or --force")
    errors: list[str] = []
    try:
        print_figures(build(paths, kind, output, errors.append))
    finally:
        exit_on_errors(errors)
