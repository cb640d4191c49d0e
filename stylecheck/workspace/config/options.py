"""The options that change a document's settings: from a file, an editor or the command line."""

from pathlib import Path

from stylecheck.document.settings import DEFAULT_SCOPES, Policy, Settings
from stylecheck.formats.blocks import Scope
from stylecheck.japanese.styles import STYLE_NAMES, Style, parse_style
from stylecheck.rules import rule_name
from stylecheck.text.errors import StylecheckError, unknown_name
from stylecheck.workspace.config.tables import Table, check_keys, string, strings, subtable, within

OPTIONS = ("preset", "style", "scopes", "select", "extend-select", "ignore", "model-dir")

PRESETS: dict[str, Table] = {
    # JTF日本語標準スタイルガイド 1.1.1 to 1.1.4
    "jtf": {"scopes": {"heading": "plain", "list": "body-or-plain", "table": "body-or-plain"}},
    # 公用文
    "official": {
        "style": "dearu",
        "scopes": {"list": "body", "footnote": "body"},
        "extend-select": ["mixed-copula"],
    },
}

_POLICY_NAMES: dict[str, Style | Policy] = {**STYLE_NAMES, **{p.value: p for p in Policy}}


def overlay(settings: Settings, options: Table, root: Path | None = None) -> Settings:
    """`settings` with `options` laid over them. A relative model-dir starts from `root`."""
    check_keys(options, OPTIONS)
    if "preset" in options:
        preset = string(options, "preset")
        if preset not in PRESETS:
            raise unknown_name("preset", preset, PRESETS)
        settings = overlay(settings, PRESETS[preset])
    scopes = subtable(options, "scopes")
    if "style" in options and Scope.BODY in scopes:
        raise StylecheckError("style and scopes.body are the same setting: keep one")
    with within("scopes"):
        settings = _with_scopes(settings, scopes)
    if "style" in options:
        settings = settings._replace(style=parse_style(string(options, "style")))
    if "model-dir" in options:
        from stylecheck.models.files import check_model_dir

        model_dir = (root or Path.cwd()) / Path(string(options, "model-dir")).expanduser()
        check_model_dir(model_dir)
        settings = settings._replace(model_dir=model_dir)
    return _with_rules(settings, options)


def _with_scopes(settings: Settings, scopes: Table) -> Settings:
    check_keys(scopes, [Scope.BODY.value, *(scope.value for scope in DEFAULT_SCOPES)], "scope")
    for scope in scopes:
        name = string(scopes, scope)
        if scope == Scope.BODY:
            settings = settings._replace(style=parse_style(name))
        elif name in _POLICY_NAMES:
            policies = {**settings.scopes, Scope(scope): _POLICY_NAMES[name]}
            settings = settings._replace(scopes=policies)
        else:
            raise unknown_name("style", name, _POLICY_NAMES)
    return settings


def _with_rules(settings: Settings, options: Table) -> Settings:
    select, extend, ignore = (
        frozenset(map(rule_name, strings(options, key)))
        for key in ("select", "extend-select", "ignore")
    )
    if "select" in options:
        return settings._replace(select=select, extend_select=extend, ignore=ignore)
    return settings._replace(
        extend_select=settings.extend_select | extend, ignore=(settings.ignore - extend) | ignore
    )
