"""`translate` and `reply` are one command: what differs is the pairs that the model learned."""

from pathlib import Path

import click

from stylecheck.cli.terminal import note, printable, show
from stylecheck.cli.train_extra import RUN_FOLDER, needs_train_extra, sentences_or_stdin


def answering_command(name: str, summary: str) -> click.Command:
    @click.command(
        name,
        help=f"{summary}\n\nRUN is the folder that `stylecheck train seq2seq` wrote. Without "
        "SENTENCES, each line of standard input is one. One line is printed for each.",
    )
    @click.argument("run", type=RUN_FOLDER)
    @click.argument("sentences", nargs=-1)
    @needs_train_extra()
    def command(run: Path, sentences: tuple[str, ...]) -> None:
        from stylecheck_training.seq2seq.answers import answer

        for number, each in enumerate(answer(run, sentences_or_stdin(sentences)), 1):
            show(printable(each.text))
            if each.unknown_words:
                words = ", ".join(map(repr, each.unknown_words))
                note(f"sentence {number}: the model does not know {words}")

    return command
