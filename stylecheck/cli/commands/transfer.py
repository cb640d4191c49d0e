from pathlib import Path

import click

from stylecheck.cli.terminal import printable, show
from stylecheck.cli.train_extra import RUN_FOLDER, needs_train_extra, sentences_or_stdin


@click.command("transfer")
@click.argument("run", type=RUN_FOLDER)
@click.argument("sentences", nargs=-1)
@click.option("--to", "style", required=True, help="One of the styles in the run's config.")
@needs_train_extra()
def command(run: Path, sentences: tuple[str, ...], style: str) -> None:
    """Decode sentences with another style's mean vector.

    RUN is a trained ADNet. Without SENTENCES, each line of standard input is one.
    """
    from stylecheck_training.adnet.trained import TrainedADNet
    from stylecheck_training.runs import Run

    for line in TrainedADNet(Run(run)).transfer(sentences_or_stdin(sentences), style):
        show(printable(line))
