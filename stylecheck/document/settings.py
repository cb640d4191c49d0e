"""The settings that apply to one document, wherever they came from."""

from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from stylecheck.formats.blocks import Scope
from stylecheck.japanese.styles import Style


class Policy(StrEnum):
    """What a scope can be held to, other than a style of its own."""

    OFF = "off"
    BODY = "body"
    BODY_OR_PLAIN = "body-or-plain"
    """Plain under a plain body; under a polite one, either style, used consistently."""


DEFAULT_SCOPES: Mapping[Scope, Style | Policy] = {
    Scope.LIST: Style.AUTO,
    Scope.FOOTNOTE: Style.AUTO,
    Scope.HEADING: Policy.OFF,
    Scope.TABLE: Policy.OFF,
}


class Settings(NamedTuple):
    style: Style = Style.AUTO
    """The body's style."""
    scopes: Mapping[Scope, Style | Policy] = MappingProxyType({})
    """The other scopes, where they differ from `DEFAULT_SCOPES`."""
    select: frozenset[str] | None = None
    """The rules to run; None means those that are on by default."""
    extend_select: frozenset[str] = frozenset()
    ignore: frozenset[str] = frozenset()
    model_dir: Path | None = None
    """A folder of exported models that take the place of the shipped ones."""
