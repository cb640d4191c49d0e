"""The settings that apply to one document, wherever they came from."""

from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path, PurePath
from types import MappingProxyType
from typing import NamedTuple

from stylecheck.formats import Format, format_named, format_of
from stylecheck.formats.blocks import Scope
from stylecheck.japanese.styles import Style


class Policy(StrEnum):
    """What a scope can be held to, other than a style of its own."""

    OFF = "off"
    AUTO = "auto"
    """The scope is held to its own majority."""
    BODY = "body"
    BODY_OR_PLAIN = "body-or-plain"
    """The scope is plain under a plain body, and held to its own majority under a polite one."""


DEFAULT_SCOPES: Mapping[Scope, Style | Policy] = {
    Scope.LIST: Policy.AUTO,
    Scope.FOOTNOTE: Policy.AUTO,
    Scope.HEADING: Policy.OFF,
    Scope.TABLE: Policy.OFF,
}
"""The scopes other than the body that can be given a style."""


class Settings(NamedTuple):
    style: Style | None = None
    """The body's style. With None, each document is held to its own majority."""
    scopes: Mapping[Scope, Style | Policy] = MappingProxyType({})
    """What the other scopes are held to, where that differs from `DEFAULT_SCOPES`."""
    select: frozenset[str] | None = None
    """The rules and groups to run. With None, the rules that are on by default run."""
    extend_select: frozenset[str] = frozenset()
    ignore: frozenset[str] = frozenset()
    model_dir: Path | None = None
    """A folder of exported models that take the place of the shipped ones."""
    rules: Mapping[str, Mapping[str, object]] = MappingProxyType({})
    """Each rule's options, written as in its `[rules.NAME]` table."""
    allow: tuple[str, ...] = ()
    """No rule reports inside these strings. One between slashes is a regular expression."""
    prose_read: frozenset[str] = frozenset()
    """The names of markup constructs that hold prose, though stylecheck does not know them."""
    prose_skip: frozenset[str] = frozenset()
    """The names of markup constructs that are not to be read."""
    project_style: Style | None = None
    """The style of the files around it, where an override leaves it to its own majority."""

    def policy(self, scope: Scope) -> Style | Policy:
        if scope is Scope.BODY:
            return self.style or Policy.AUTO
        return self.scopes.get(scope, DEFAULT_SCOPES.get(scope, Policy.OFF))

    def format_of(self, path: PurePath) -> Format | None:
        """A suffix that has no format of its own is plain text if `prose_read` lists it."""
        is_listed = path.suffix.lower() in self.prose_read
        return format_of(path) or (format_named("text") if is_listed else None)

    @property
    def styled_scopes(self) -> frozenset[Scope]:
        """The scopes that are held to some style."""
        policies = {**DEFAULT_SCOPES, **self.scopes, Scope.BODY: Policy.AUTO}
        return frozenset(scope for scope, policy in policies.items() if policy is not Policy.OFF)
