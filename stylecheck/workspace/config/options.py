"""The options that change a document's settings: from a file, an editor or the command line."""

from pathlib import Path

from msgspec import to_builtins

from stylecheck.document.settings import DEFAULT_SCOPES, Policy, Settings
from stylecheck.engine.registry import expand
from stylecheck.engine.selection import files_of_rules, ignored_rules, parse_options
from stylecheck.formats.blocks import Scope
from stylecheck.japanese.styles import STYLE_NAMES, Style, parse_style
from stylecheck.models.files import check_model_dir
from stylecheck.text.errors import StylecheckError, unknown_name, within
from stylecheck.text.patterns import allowed_pattern
from stylecheck.workspace.config.presets import preset_options
from stylecheck.workspace.tables import Table, check_keys, path, string, strings, subtable

OPTIONS = (
    *("preset", "style", "scopes", "select", "extend-select", "ignore"),
    *("rules", "allow", "prose", "model-dir"),
)
SCOPE_NAMES = (Scope.BODY.value, *(scope.value for scope in DEFAULT_SCOPES))
POLICY_NAMES: dict[str, Style | Policy] = {**STYLE_NAMES, **{p.value: p for p in Policy}}


def overlay(settings: Settings, options: Table, root: Path | None = None) -> Settings:
    """Return `settings` with `options` laid over them. Relative paths start from `root`."""
    check_keys(options, OPTIONS)
    root = root or Path.cwd()
    if "preset" in options:
        settings = overlay(settings, preset_options(string(options, "preset")))
    scopes = subtable(options, "scopes")
    if "style" in options and Scope.BODY in scopes:
        raise StylecheckError("style and scopes.body are the same setting: keep one")
    with within("scopes"):
        settings = _with_scopes(settings, scopes)
    with within("prose"):
        settings = _with_prose(settings, subtable(options, "prose"))
    if "style" in options:
        settings = settings._replace(style=parse_style(string(options, "style")))
    if "model-dir" in options:
        model_dir = root / path(options, "model-dir")
        check_model_dir(model_dir)
        settings = settings._replace(model_dir=model_dir)
    settings = settings._replace(allow=(*settings.allow, *_allowed(options)))
    return _with_selection(_with_rule_options(settings, subtable(options, "rules"), root), options)


def _with_scopes(settings: Settings, scopes: Table) -> Settings:
    check_keys(scopes, SCOPE_NAMES, "scope")
    for scope in scopes:
        name = string(scopes, scope)
        if scope == Scope.BODY:
            settings = settings._replace(style=parse_style(name))
        elif name in POLICY_NAMES:
            policies = {**settings.scopes, Scope(scope): POLICY_NAMES[name]}
            settings = settings._replace(scopes=policies)
        else:
            raise unknown_name("style", name, POLICY_NAMES)
    return settings


def _with_prose(settings: Settings, prose: Table) -> Settings:
    check_keys(prose, ("read", "skip"))
    read, skip = frozenset(strings(prose, "read")), frozenset(strings(prose, "skip"))
    if both := read & skip:
        raise StylecheckError(f"{min(both)!r} is in both read and skip: keep one")
    return settings._replace(
        prose_read=(settings.prose_read - skip) | read,
        prose_skip=(settings.prose_skip - read) | skip,
    )


def _allowed(table: Table) -> list[str]:
    entries = strings(table, "allow")
    for entry in entries:
        allowed_pattern(entry)
    return entries


def _with_rule_options(settings: Settings, rules: Table, root: Path) -> Settings:
    """A later table changes only the keys that it has, with its paths made absolute."""
    merged = dict(settings.rules)
    for name in rules:
        table = subtable(rules, name)
        checked = to_builtins(parse_options(name, table, root), enc_hook=str)
        with within(f"rules.{name}"):
            _allowed(table)
        merged[name] = {**merged.get(name, {}), **{key: checked[key] for key in table}}
        # A broken dictionary is then one error, which comes before any document is changed.
        files_of_rules({name: merged[name]})
    return settings._replace(rules=merged)


def _with_selection(settings: Settings, options: Table) -> Settings:
    select, extend, ignore = (
        frozenset(strings(options, key)) for key in ("select", "extend-select", "ignore")
    )
    added, ignored = expand(extend), ignored_rules(ignore, select | extend)
    if "select" in options:
        return settings._replace(select=expand(select), extend_select=added, ignore=ignored)
    return settings._replace(
        extend_select=settings.extend_select | added, ignore=(settings.ignore - added) | ignored
    )
