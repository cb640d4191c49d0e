"""Decides what a project's first stylecheck.toml says, and writes its text."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from stylecheck.japanese.styles import Style
from stylecheck.workspace.config.presets import PRESETS
from stylecheck.workspace.config.project import VERSION
from stylecheck.workspace.init.survey import (
    Measured,
    Override,
    common_style,
    contradicts,
    overrides,
)
from stylecheck.workspace.init.takeover import Takeover

_GLOB_CHARACTER = re.compile(r"[*?\[\]{}\\]")


class FirstConfiguration:
    def __init__(self, takeover: Takeover, preset: str | None, files: list[Measured]) -> None:
        self._takeover = takeover
        self._preset = preset or takeover.preset
        self._scopes = dict(takeover.scopes)
        self.overruled: list[str] = []
        """What textlint's options asked for and the documents do not have."""
        tallies = {"body": [file.body for file in files], "list": [file.lists for file in files]}
        for scope, counts in tallies.items():
            asked = self._scopes.get(scope)
            if asked in (Style.POLITE, Style.PLAIN) and contradicts(counts, str(asked)):
                del self._scopes[scope]
                self.overruled.append(f"the style {asked} for the {scope}: the documents differ")
        asked = self._scopes.pop("body", None)
        self.style: Style | None = None
        self.overrides: list[Override] = []
        # Whoever names a preset with a style of its own wants the documents to change.
        if asked or "style" not in PRESETS.get(self._preset or "", {}):
            self.style = Style(asked) if asked else common_style(files)
            kept = files
            # Where other files keep to what the user asked for, a polite README is an exception
            # that they meant. Where none does, only a long file is let off.
            if asked and not any(file.style == asked for file in files):
                kept = [file for file in files if contradicts([file.body], asked)]
            self.overrides = list(overrides(kept, self.style))

    @property
    def text(self) -> str:
        takeover, scopes = self._takeover, self._scopes
        lines = [
            f"version = {VERSION}",
            "",
            f"# A style guide: {', '.join(PRESETS)}.",
            _setting("preset", self._preset, "technical"),
            "# The body's style: auto (each file's majority), polite, plain, dearu or da.",
            _setting("style", self.style, "auto"),
            "# Rules or groups to add and to switch off. `stylecheck rules` lists them.",
            _setting("extend-select", takeover.select, ["consistency"]),
            _setting("ignore", takeover.ignore, ["register"]),
            "# Strings and /patterns/ inside which no rule reports.",
            _setting("allow", takeover.allow, ["情報処理推進機構"]),
            "# Files to leave alone, written as in .gitignore.",
            _setting("exclude", takeover.exclude, ["CHANGELOG.md", "drafts/"]),
            "# Old findings to live with. `stylecheck lint --write-baseline` writes the file.",
            _setting("baseline", None, "stylecheck-baseline.json"),
            "",
            "# Each is a style, auto (its own majority), body, body-or-plain or off.",
            _setting("scopes.list", scopes.get("list"), "auto"),
            _setting("scopes.footnote", None, "auto"),
            _setting("scopes.heading", scopes.get("heading"), "off"),
            _setting("scopes.table", None, "off"),
        ]
        for rule, options in takeover.rules.items():
            if options:
                lines += ["", f"[rules.{rule}]", *(_line(*option) for option in options.items())]
        return "\n".join([*lines, *_override_tables(self.overrides)]) + "\n"


def _override_tables(overrides: list[Override]) -> Iterator[str]:
    # Overrides of one depth cannot overlap, so those of one style can share a table. A file has
    # nothing below it, so all the files can share the last one.
    def table_of(override: Override) -> tuple[bool, int, str]:
        return not override.is_folder, len(override.path.parts) * override.is_folder, override.style

    for (_, _, style), same in groupby(sorted(overrides, key=table_of), key=table_of):
        yield from ("", "[[overrides]]", _line("files", _patterns(same)), _line("style", style))


def _patterns(overrides: Iterable[Override]) -> list[str]:
    # A ? stands for any one character, which spares a name's own brackets and braces from escaping.
    return [
        f"/{_GLOB_CHARACTER.sub('?', str(each.path))}{'/' * each.is_folder}" for each in overrides
    ]


def _setting(key: str, value: object, example: object) -> str:
    return _line(key, value) if value else f"# {_line(key, example)}"


def _line(key: str, value: object) -> str:
    """JSON's strings, numbers and arrays are TOML's too, except for a bare DEL."""
    written = json.dumps(value, ensure_ascii=False)
    if isinstance(value, list) and len(written) > 80:
        written = json.dumps(value, ensure_ascii=False, indent=4)
    # A file name that is not UTF-8 cannot be written in TOML, but ? matches its bytes.
    return f"{key} = " + re.sub("[\ud800-\udfff]", "?", written).replace("\x7f", "\\u007f")
