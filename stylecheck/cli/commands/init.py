import json
import tomllib
from pathlib import Path

import click

from stylecheck.cli.terminal import printable, show
from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.config.presets import PRESETS
from stylecheck.workspace.config.project import OWN_FILE, VERSION, Config, config_in
from stylecheck.workspace.files.writing import write_file
from stylecheck.workspace.init.textlint import Takeover


@click.command("init")
@click.option("--preset", type=click.Choice(list(PRESETS)), help="Start from a style guide.")
def command(preset: str | None) -> None:
    """Write stylecheck.toml here, taking over any textlint set-up."""
    if existing := config_in(Path()):
        raise StylecheckError(f"{existing.path} already configures this folder")
    takeover = Takeover(Path())
    text = _configuration(takeover, preset or takeover.preset)
    Config(tomllib.loads(text), Path.cwd())  # Never leave a file that the next command refuses.
    write_file(Path(OWN_FILE), text.encode())
    sources = f", from {' and '.join(takeover.sources)}" if takeover.sources else ""
    show(f"Wrote {OWN_FILE}{sources}.")
    for left in takeover.left:
        show(f"Not taken over: {printable(left)}")


def _configuration(takeover: Takeover, preset: str | None) -> str:
    scopes = dict(takeover.scopes)
    style = scopes.pop("body", None)
    lines = [
        f"version = {VERSION}",
        "",
        "# A style guide: technical, academic, jtf or official.",
        _setting("preset", preset, "jtf"),
        "# The body's style: auto (each file's majority), polite, plain, dearu or da.",
        _setting("style", style, "auto"),
        "# Files to leave alone, written as in .gitignore.",
        _setting("exclude", takeover.exclude, ["CHANGELOG.md", "drafts/"]),
        "# Old slips to live with. `stylecheck lint --write-baseline` writes the file.",
        _setting("baseline", None, "stylecheck-baseline.json"),
        "",
        "# Each is a style, auto (its own majority), body, body-or-plain or off.",
        _setting("scopes.list", scopes.get("list"), "auto"),
        _setting("scopes.footnote", None, "auto"),
        _setting("scopes.heading", scopes.get("heading"), "off"),
        _setting("scopes.table", None, "off"),
    ]
    return "\n".join(lines) + "\n"


def _setting(key: str, value: object, example: object) -> str:
    """JSON's strings and arrays are TOML's too, but for a bare DEL."""
    written = json.dumps(value or example, ensure_ascii=False).replace("\x7f", "\\u007f")
    return f"{'' if value else '# '}{key} = {written}"
