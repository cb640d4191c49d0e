"""Follows each page from the top: titled blocks are files, and consoles must print as shown."""

import re
import subprocess
from pathlib import Path

import pytest
import yaml

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def shell(project, command):
    return subprocess.run(
        ["sh", "-c", command],
        cwd=project.folder,
        env=project.environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


@pytest.mark.parametrize(
    "page", ["../README.md", "cli.md", "configuration.md", "textlint.md", "ci.md"]
)
@pytest.mark.posix
def test_the_examples_print_what_they_show(project, page):
    blocks = BLOCK.findall((DOCS / page).read_text("utf-8"))
    assert any(language == "console" for language, _, _ in blocks)
    for language, title, content in blocks:
        if title:
            project.write({title: content})
        elif language == "console":
            commands = re.findall(r"^\$ (.*)", content, re.MULTILINE)
            assert "".join(f"$ {c}\n{shell(project, c).stdout}" for c in commands) == content


def test_the_demo_finds_slips_and_fixes_them_all(project):
    project.write({path.name: path.read_bytes() for path in (DOCS / "../examples").iterdir()})
    assert project.run("lint").returncode == 1
    assert project.run("lint", "--fix").returncode == 0


@pytest.mark.posix
def test_the_workflow_fails_on_a_slip_and_code_scanning_does_not(project):
    blocks = BLOCK.findall((DOCS / "ci.md").read_text("utf-8"))
    workflow, scanning = (yaml.safe_load(text) for kind, _, text in blocks if kind == "yaml")
    project.write({"a.md": project.slip})
    assert shell(project, workflow["jobs"]["stylecheck"]["steps"][-1]["run"]).returncode == 1
    *before, upload = scanning["jobs"]["stylecheck"]["steps"]
    [lint] = [step["run"] for step in before if step.get("run", "").startswith("stylecheck")]
    assert shell(project, lint).returncode == 0
    assert "mixed-style" in project.read(upload["with"]["sarif_file"])
