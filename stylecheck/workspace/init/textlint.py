"""Takes over what a textlint set-up says about style, and names what it cannot take."""

import re
from collections.abc import Iterator
from pathlib import Path

from stylecheck.text.errors import StylecheckError, within
from stylecheck.workspace import tables
from stylecheck.workspace.tables import Table

# In the order that textlint looks for them.
_CONFIG_FILES = (
    *(f".textlintrc{suffix}" for suffix in ("", ".json", ".yaml", ".yml", ".js", ".cjs")),
    "package.json",
)
_IGNORE_FILE = ".textlintignore"

_RULE = "no-mix-dearu-desumasu"
_RULE_IN_PRESETS: dict[str, Table] = {
    "ja-technical-writing": {"preferInBody": "ですます", "preferInList": "である"},
    "japanese": {},
}
_JTF_RULES = {"1.1.2.見出し": "heading", "1.1.3.箇条書き": "list"}
_SCOPES = {"preferInBody": "body", "preferInList": "list", "preferInHeader": "heading"}
# textlint's である takes in だ as well.
_STYLES = {"ですます": "polite", "である": "plain"}

_EXTENDED_GLOB = re.compile(r"^!|[!?*+@]\(|\{[^}]*(\.\.|\{)")


class Takeover:
    def __init__(self, folder: Path) -> None:
        self.sources: list[str] = []
        self.preset: str | None = None
        self.scopes: dict[str, str] = {}
        self.exclude: list[str] = []
        self.left: list[str] = []
        """What was not taken, each with the reason."""
        for name in _CONFIG_FILES:
            if (folder / name).is_file() and self._take_config(folder / name):
                break
        if (folder / _IGNORE_FILE).is_file():
            with within(_IGNORE_FILE):
                self._take_ignores(tables.read_utf8(folder / _IGNORE_FILE))
            self.sources.append(_IGNORE_FILE)

    def _take_config(self, path: Path) -> bool:
        with within(path.name):
            config = _parse(path)
            if config is None:
                self.left.append(f"{path.name}: not JSON or YAML, and JavaScript is not run")
                return True
            if path.name == "package.json":
                if "textlint" not in config:
                    return False
                config = tables.subtable(config, "textlint")
            self._take_rules(_section(config, "rules"))
            for name, options in _section(config, "filters").items():
                if options is not False and not name.endswith("comments"):
                    self.left.append(f"the filter {name}: use stylecheck-disable comments")
        self.sources.append(path.name)
        return True

    def _take_rules(self, rules: Table) -> None:
        others = []
        for key, options in rules.items():
            if options is False:
                continue
            name = key.lower().replace("textlint-rule-", "").removeprefix("preset-")
            preset, _, rule = name.rpartition("/")
            inner = options if isinstance(options, dict) else {}
            if rule == _RULE:
                self._take_options(_RULE_IN_PRESETS.get(preset, {}) if options is True else inner)
            elif name in _RULE_IN_PRESETS:
                given = inner.get(_RULE, True)
                self._take_options(_RULE_IN_PRESETS[name] if given is True else given)
                others.append(f"the rest of {key}")
            elif name == "jtf-style":
                self.preset = "jtf"
                for jtf_rule, scope in _JTF_RULES.items():
                    if inner.get(jtf_rule) is False:
                        self.scopes.setdefault(scope, "off")
                others.append(f"the rest of {key}")
            else:
                others.append(key)
        if others:
            self.left.append(f"{', '.join(others)}: keep textlint for these")

    def _take_options(self, options: object) -> None:
        for key, value in options.items() if isinstance(options, dict) else ():
            if not value:
                continue
            if key in _SCOPES and str(value) in _STYLES:
                self.scopes[_SCOPES[key]] = _STYLES[value]
            elif key == "strict":
                self.left.append("strict: a sentence is judged by its ending alone")
            elif key == "severity":
                self.left.append(f"severity {value!r}: a slip is always a warning, and fails a run")
            else:
                self.left.append(f"{key} {value!r}: no such option or value")

    def _take_ignores(self, text: str) -> None:
        for line in _patterns(text):
            if _EXTENDED_GLOB.search(line):
                self.left.append(f"{line} in {_IGNORE_FILE}: rewrite it as in .gitignore")
            else:
                # textlint's *.md is for one folder, and ours for all below it.
                line = line.removeprefix("./").removeprefix("/")
                self.exclude.append(line if "/" in line.rstrip("/") else f"/{line}")


def _patterns(text: str) -> Iterator[str]:
    return (line for line in map(str.strip, text.splitlines()) if line and line[0] != "#")


def _section(config: Table, key: str) -> Table:
    """YAML gives None for a heading with nothing under it, and any type for a key."""
    section = tables.subtable(config, key) if config.get(key) else {}
    return {str(name): value for name, value in section.items()}


def _parse(path: Path) -> Table | None:
    """Read as textlint reads it: JSON with comments and trailing commas, or else YAML."""
    import json5
    import yaml

    if path.suffix in (".js", ".cjs"):
        return None
    text = tables.read_utf8(path)
    try:
        config = json5.loads(text)
    except ValueError as error:
        if path.suffix == ".json" or text.lstrip().startswith(("{", "/")):
            raise StylecheckError(f"not valid JSON: {error}") from error
        try:
            config = yaml.safe_load(text)
        except yaml.YAMLError:
            return None
    return config if isinstance(config, dict) and "module.exports" not in text else None
