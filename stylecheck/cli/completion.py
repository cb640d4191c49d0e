"""Values that the shell can complete. They are checked where the configuration's are."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from stylecheck.engine.registry import GROUPS, RULE_NAMES
from stylecheck.japanese.styles import AUTO, STYLE_NAMES
from stylecheck.workspace.config.presets import PRESETS

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


class Name(click.types.StringParamType):
    def __init__(self, kind: str, names: Iterable[str]) -> None:
        self.name = kind
        self._names = list(names)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list["CompletionItem"]:
        return click.Choice(self._names).shell_complete(ctx, param, incomplete)


STYLE = Name("style", [AUTO, *STYLE_NAMES])
RULE = Name("rule", [*RULE_NAMES, *GROUPS])
PRESET = Name("preset", PRESETS)
