"""The arguments that every command which reads documents takes."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


def input_options(command: Command) -> Command:
    for decorate in (
        click.argument("paths", nargs=-1, type=click.Path(allow_dash=True, readable=False)),
        click.option(
            "--config",
            "config_file",
            type=click.Path(path_type=Path, readable=False),
            metavar="FILE",
            help="Use this configuration, not the nearest one.",
        ),
        click.option(
            "--stdin-filename",
            metavar="NAME",
            help="Read standard input as this file, for its format and configuration.",
        ),
    ):
        command = decorate(command)
    return command
