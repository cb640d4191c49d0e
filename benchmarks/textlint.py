"""stylecheck beside textlint, on the same files."""

import json
import subprocess
from pathlib import Path

from benchmarks.measuring import STYLECHECK, Measurement, markdown_table, measure
from benchmarks.workspace import Workspace
from stylecheck.engine.registry import RULE_NAMES

_PACKAGES = (
    "textlint@15.8.0",
    "textlint-rule-no-mix-dearu-desumasu@6.0.4",
    "textlint-filter-rule-comments@1.3.0",
)
# No preferred style, so that it reports mixing alone, as stylecheck does.
_CONFIG = {"filters": {"comments": True}, "rules": {"no-mix-dearu-desumasu": True}}
_SELECTIONS = {"`--select mixed-style`": "mixed-style", "every rule": ",".join(RULE_NAMES)}


def _installed_textlint() -> Path:
    home = Path(__file__).parent.parent / "build" / "textlint"
    executable = home / "node_modules" / ".bin" / "textlint"
    if not executable.exists():
        home.mkdir(parents=True, exist_ok=True)
        subprocess.run(["npm", "install", "--silent", "--prefix", home, *_PACKAGES], check=True)
    return executable


def measure_textlint(workspace: Workspace, path: Path) -> Measurement:
    textlint = workspace.textlint or _installed_textlint()
    (workspace.folder / ".textlintrc.json").write_text(json.dumps(_CONFIG))
    return measure([textlint, "--format", "json", path], workspace.folder, workspace.runs)


def table(workspace: Workspace) -> str:
    rows = []
    for label, path in workspace.inputs().items():
        theirs = measure_textlint(workspace, path)
        rows.append([label, "textlint", *theirs.cells, "", ""])
        for name, rules in _SELECTIONS.items():
            command = [STYLECHECK, "lint", "--format", "json", "--select", rules, str(path)]
            ours = measure(command, workspace.folder, workspace.runs)
            speed, memory = theirs.seconds / ours.seconds, ours.megabytes / theirs.megabytes
            rows.append(["", f"stylecheck, {name}", *ours.cells, f"{speed:.1f}×", f"{memory:.0%}"])
    return markdown_table(["Input", "Tool", "Time", "Memory", "Speed", "Share of memory"], rows)
