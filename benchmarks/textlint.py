"""stylecheck beside textlint, on the same files."""

import json
import subprocess
from itertools import product
from pathlib import Path

from benchmarks.measuring import STYLECHECK, Measurement, markdown_table, measure
from benchmarks.workspace import Workspace

_PACKAGES = (
    "textlint@15.8.0",
    "textlint-rule-no-mix-dearu-desumasu@6.0.4",
    "textlint-rule-preset-ja-technical-writing@12.0.2",
    "textlint-filter-rule-comments@1.3.0",
)
# With no preferred style, this rule reports mixing alone, as stylecheck does.
_ONE_RULE = "no-mix-dearu-desumasu"
# Each of textlint's rules or presets is set beside the options that do its work here.
_COMPARISONS = {
    _ONE_RULE: ("--select mixed-style", ""),
    "preset-ja-technical-writing": ("--preset technical",),
}


def _installed_textlint() -> Path:
    home = Path(__file__).parent.parent / "build" / "textlint"
    executable = home / "node_modules" / ".bin" / "textlint"
    if not all((home / "node_modules" / name.partition("@")[0]).exists() for name in _PACKAGES):
        home.mkdir(parents=True, exist_ok=True)
        subprocess.run(["npm", "install", "--silent", "--prefix", home, *_PACKAGES], check=True)
    return executable


def measure_textlint(workspace: Workspace, path: Path, rule: str = _ONE_RULE) -> Measurement:
    textlint = workspace.textlint or _installed_textlint()
    config = {"filters": {"comments": True}, "rules": {rule: True}}
    (workspace.folder / ".textlintrc.json").write_text(json.dumps(config))
    return measure([textlint, "--format", "json", path], workspace.folder, workspace.runs)


def table(workspace: Workspace) -> str:
    rows = []
    for (label, path), rule in product(workspace.inputs().items(), _COMPARISONS):
        theirs = measure_textlint(workspace, path, rule)
        rows.append([label, f"textlint, `{rule}`", *theirs.cells, "", ""])
        for options in _COMPARISONS[rule]:
            command = [STYLECHECK, "lint", "--format", "json", *options.split(), str(path)]
            ours = measure(command, workspace.folder, workspace.runs)
            speed, memory = theirs.seconds / ours.seconds, ours.megabytes / theirs.megabytes
            name = f"stylecheck, `{options}`" if options else "stylecheck, the default rules"
            rows.append(["", name, *ours.cells, f"{speed:.1f}×", f"{memory:.0%}"])
    return markdown_table(["Input", "Tool", "Time", "Memory", "Speed", "Share of memory"], rows)
