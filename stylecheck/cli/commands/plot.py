from pathlib import Path

import click

from stylecheck.cli.terminal import show
from stylecheck.cli.train_extra import RUN_FOLDER, needs_train_extra


@click.command("plot")
@click.argument("run", type=RUN_FOLDER)
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A .png, .svg or .pdf file.  [default: tsne.png in RUN]",
)
@click.option(
    "--sentences",
    type=click.IntRange(2, 10_000),
    default=400,
    show_default=True,
    help="Test sentences of each style.",
)
@needs_train_extra()
def command(run: Path, output: Path | None, sentences: int) -> None:
    """Draw an ADNet's meaning and style vectors by t-SNE."""
    from stylecheck_training.adnet.plot import plot
    from stylecheck_training.adnet.trained import TrainedADNet
    from stylecheck_training.runs import Run

    output = output or run / "tsne.png"
    plot(TrainedADNet(Run(run)), sentences, output)
    show(str(output))
