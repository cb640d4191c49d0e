from pathlib import Path

import click

from stylecheck.cli.train_extra import RUN_FOLDER, needs_train_extra, print_figures


@click.command("evaluate")
@click.argument("run", type=RUN_FOLDER)
@click.argument("data", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--against", type=RUN_FOLDER, help="Another seq2seq run, to compare with by paired bootstrap."
)
@needs_train_extra()
def command(run: Path, data: tuple[Path, ...], against: Path | None) -> None:
    """Score a trained model, and print the figures as JSON.

    Without DATA, the test data named in the run's config is used.
    """
    from stylecheck_training.experiments import evaluate

    print_figures(evaluate(run, data, against))
