"""The command line. Each module of `commands/` holds one `command`, imported when it is used."""

from importlib import import_module

import click

from stylecheck import StylecheckError, __version__

_COMMANDS = f"{__name__}.commands"


class CouldNotRun(click.ClickException):
    exit_code = 2


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        from pkgutil import iter_modules

        return [module.name for module in iter_modules(import_module(_COMMANDS).__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{_COMMANDS}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except StylecheckError as error:
            raise CouldNotRun(str(error)) from error


@click.group(cls=LazyGroup)
@click.version_option(__version__, prog_name="stylecheck")
def main() -> None:
    """Find and fix mixed 敬体 (polite) and 常体 (plain) sentences in Japanese documents."""
