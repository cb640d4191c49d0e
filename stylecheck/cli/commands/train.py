from pathlib import Path

import click

from stylecheck.cli.train_extra import INPUT_FILE, needs_train_extra, print_figures
from stylecheck_training import MODELS


@click.command("train")
@click.argument("model", type=click.Choice(MODELS))
@click.argument("config", type=INPUT_FILE)
@click.option(
    "--run-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where checkpoints, weights and curves go.  [default: runs/ and the config's name]",
)
@click.option(
    "--set",
    "overrides",
    multiple=True,
    metavar="KEY=VALUE",
    help="Override a key of the config, in TOML: --set training.steps=100",
)
@needs_train_extra()
def command(model: str, config: Path, run_dir: Path | None, overrides: tuple[str, ...]) -> None:
    """Train a model as a TOML file describes.

    The same command resumes a run that was interrupted.
    """
    from stylecheck_training.experiments import train

    if summary := train(model, config, overrides, run_dir or Path("runs", config.stem)):
        print_figures(summary)
