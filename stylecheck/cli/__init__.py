"""The command line. Each module of `commands/` holds one `command`, imported when it is used."""

import atexit
import gc
import os
import sys
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from typing import Any

import click

from stylecheck import StylecheckError, __version__
from stylecheck.cli.terminal import prepare_streams, show_error

_COMMANDS = f"{__name__}.commands"
_CHECKING_COMMANDS = ("lint", "convert", "stats", "init", "server")

# As a shell reports a process that these signals ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


class LazyGroup(click.Group):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        prepare_streams()
        name = "" if args else "".join(sys.argv[1:2])
        if name in _CHECKING_COMMANDS:
            # numpy would otherwise start threads that have nothing to do.
            os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
            # A check makes many objects and hardly any cycles, and looking for them is slow.
            gc.set_threshold(200_000)
            # For the same reason, Python need not look through them all as it exits.
            atexit.register(gc.freeze)
        return super().__call__(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in iter_modules(import_module(_COMMANDS).__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = f"{_COMMANDS}.{cmd_name}"
        if not cmd_name.isalpha() or find_spec(module) is None:
            return None
        command: click.Command = import_module(module).command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            sys.exit(_INTERRUPTED)
        except BrokenPipeError:
            _flush_or_discard_output()
            sys.exit(_PIPE_CLOSED)
        except OSError as error:
            _flush_or_discard_output()
            show_error(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        except StylecheckError as error:
            show_error(str(error))
        except click.UsageError as error:
            show_error(" ".join(error.format_message().split()))
        sys.exit(2)


def _flush_or_discard_output() -> None:
    """Output that cannot be written is dropped, or Python would print a second error at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="stylecheck")
def main() -> None:
    """Find and fix mixed 敬体 (polite) and 常体 (plain) sentences in Japanese documents."""
