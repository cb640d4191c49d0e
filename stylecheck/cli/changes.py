"""Prints a changed document or its diff."""

import sys

import click

from stylecheck.cli.terminal import printable_lines, show, write_bytes
from stylecheck.workspace.changes import Delivery, Destination

_DIFF_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def delivery_of(*, diff: bool, write: bool) -> Delivery:
    destination = Destination.DIFF if diff else Destination.FILE if write else Destination.STDOUT
    return Delivery(destination, sys.stdout.isatty())


def print_output(output: bytes, delivery: Delivery) -> None:
    if not delivery.to_terminal:
        write_bytes(output)
    elif output:
        lines = printable_lines(output.decode(errors="surrogateescape"))
        if delivery.destination is Destination.DIFF:
            lines = [click.style(line, fg=_DIFF_COLOURS.get(line[:1])) for line in lines]
        show("\n".join(lines))
