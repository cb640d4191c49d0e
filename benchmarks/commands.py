"""The other ways to run stylecheck, on the folder and on one file."""

import json
import re
import subprocess
import sys
from pathlib import Path

import yaml

from benchmarks.measuring import STYLECHECK, markdown_table, measure
from benchmarks.workspace import Workspace

_ARGUMENTS = (
    "lint",
    "lint --fix",
    "convert --to plain --write",
    "convert --to polite --write",
    "stats",
)

_API_PROGRAM = """
import pathlib, sys, stylecheck
path = pathlib.Path(sys.argv[1])
for file in path.rglob("*.md") if path.is_dir() else [path]:
    stylecheck.check(file.read_text("utf-8"))
"""


def table(workspace: Workspace) -> str:
    inputs = workspace.inputs()
    commands = {f"`{arguments}`": [STYLECHECK, *arguments.split()] for arguments in _ARGUMENTS}
    commands["`stylecheck.check`, from Python"] = [sys.executable, "-c", _API_PROGRAM]

    def row(name: str, *variants: list[str]) -> list[str]:
        measurements = (
            measure(command, workspace.folder, workspace.runs, prepare=workspace.restore)
            for command in variants
        )
        return [name, *(cell for measurement in measurements for cell in measurement.cells)]

    folder, file = map(str, inputs.values())
    rows = [row(name, [*command, folder], [*command, file]) for name, command in commands.items()]
    hook = _install_hook(workspace.folder)
    rows.append(row("the hook, with pre-commit", [*hook, "--all-files"], [*hook, "--files", file]))
    return markdown_table(
        ["Command", *(cell for name in inputs for cell in (name, "Memory"))], rows
    )


def _install_hook(folder: Path) -> list[str]:
    """The first hook that the repository offers, run from this environment."""
    offered = Path(__file__).parent.parent / ".pre-commit-hooks.yaml"
    hook = yaml.safe_load(offered.read_text("utf-8"))[0]
    entry = hook["entry"].replace("stylecheck", json.dumps(STYLECHECK, ensure_ascii=False), 1)
    hook |= {"language": "system", "language_version": "default", "entry": entry}
    config = folder / ".pre-commit-config.yaml"
    config.write_text(yaml.safe_dump({"repos": [{"repo": "local", "hooks": [hook]}]}))
    for arguments in (["init", "--quiet"], ["add", "docs", config.name]):
        subprocess.run(["git", *arguments], cwd=folder, check=True)
    home = f"PRE_COMMIT_HOME={folder / '.pre-commit'}"
    command = ["env", home, sys.executable, "-m", "pre_commit", "run"]
    # pre-commit exits with 1 for its own errors too, which would be timed as a very fast hook.
    trial = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if not re.search(r"\.(Passed|Failed)$", trial.stdout, re.MULTILINE):
        sys.exit(f"the hook did not run: {trial.stdout}{trial.stderr}")
    return command
