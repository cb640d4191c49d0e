"""What the training commands share. They import torch only once they run."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import StringIO
from pathlib import Path

import click

from stylecheck.cli.terminal import show
from stylecheck.containers.plain import decode
from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.files.reading import read_bytes

RUN_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
INPUT_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

_PACKAGES = {"matplotlib", "onnx", "pydantic", "sacrebleu", "sklearn", "tensorboard", "torch"}


@contextmanager
def needs_train_extra() -> Iterator[None]:
    """Decorates a command, to turn a missing package into advice."""
    try:
        yield
    except ModuleNotFoundError as error:
        package = (error.name or "").partition(".")[0]
        if package not in _PACKAGES:
            raise
        raise StylecheckError(
            f"this command needs the train extra ({package} is missing): run "
            "pip install '.[train]' in a checkout of stylecheck, "
            "or pip install 'stylecheck[train] @ git+URL' with the repository's URL"
        ) from error


def sentences_or_stdin(arguments: Sequence[str]) -> list[str]:
    if arguments:
        return list(arguments)
    source = decode(read_bytes(None))
    return [line.removesuffix("\n") for line in StringIO(source.text, newline=None)]


def print_figures(figures: Mapping[str, object]) -> None:
    show(json.dumps(figures, ensure_ascii=False, indent=2))
