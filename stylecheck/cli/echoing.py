"""An editor that pipes its buffer through `lint --fix -` replaces it with whatever is printed.

So when the text cannot be fixed, for any reason, it is printed as it came.
"""

import shutil
import sys

import click

from stylecheck.cli.terminal import write_bytes
from stylecheck.workspace.files.reading import standard_input
from stylecheck.workspace.inputs import STDIN


class EchoingCommand(click.Command):
    """Echoes the input if the command fails before it has printed the fixed text."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        reads_stdin = any(each == STDIN or each.startswith("--stdin-filename") for each in args)
        ctx.meta[_OWES_TEXT] = reads_stdin and "--fix" in args and "--diff" not in args
        try:
            return super().parse_args(ctx, args)
        except click.UsageError:
            _echo_if_owed(ctx)
            raise

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            ctx.meta[_OWES_TEXT] = False
            raise
        finally:
            _echo_if_owed(ctx)


_OWES_TEXT = f"{__name__}.owes_text"


def text_was_printed() -> None:
    click.get_current_context().meta[_OWES_TEXT] = False


def _echo_if_owed(ctx: click.Context) -> None:
    if ctx.meta[_OWES_TEXT] and sys.stdin and not sys.stdin.isatty():
        write_bytes(standard_input())
        # Input that is over the limit has been read only in part.
        shutil.copyfileobj(sys.stdin.buffer, sys.stdout.buffer)
