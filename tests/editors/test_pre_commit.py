"""Real pre-commit, installing the hooks from a copy of the repository."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from tests.server.editor import MIXED
from tests.server.samples import write_every_format

ROOT = Path(__file__).parents[2]


def git(folder, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    return subprocess.check_output(["git", *identity, *arguments], cwd=folder, text=True)


def committed_copy(destination):
    """pre-commit installs from a commit, and what is under test may not be in one yet."""
    git(destination.parent, "init", "--quiet", destination)
    git(ROOT, f"--git-dir={destination / '.git'}", "--work-tree=.", "add", "--all")
    git(destination, "commit", "--quiet", "--no-gpg-sign", "--message=hooks")
    return {"repo": str(destination), "rev": git(destination, "rev-parse", "HEAD").strip()}


def test_the_hooks_report_and_fix_every_format(tmp_path):
    project, home = tmp_path / "project", tmp_path / "home"
    git(tmp_path, "init", "--quiet", project)
    hooks = [{"id": "stylecheck"}, {"id": "stylecheck-fix"}]
    config = {"repos": [committed_copy(tmp_path / "hooks") | {"hooks": hooks}]}
    (project / ".pre-commit-config.yaml").write_text(yaml.safe_dump(config))

    (project / "stylecheck.toml").write_text('exclude = ["draft.md"]\nbaseline = "baseline.json"')
    left_alone = {project / name: MIXED for name in ("old.md", "draft.md", "script.py")}
    for path, text in left_alone.items():
        path.write_text(text, "utf-8")
    lint = [sys.executable, "-m", "stylecheck", "lint", "--write-baseline"]
    subprocess.run(lint, cwd=project, check=True)
    fixed = write_every_format(project)
    git(project, "add", "--all")

    def pre_commit(hook):
        command = [sys.executable, "-m", "pre_commit", "run", hook, "--all-files"]
        environment = os.environ | {"PRE_COMMIT_HOME": str(home)}
        return subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)

    report = pre_commit("stylecheck")
    assert report.returncode == 1
    assert report.stdout.count("「使います」に直せます") == len(fixed), report.stdout
    assert git(project, "diff") == ""

    assert "files were modified by this hook" in pre_commit("stylecheck-fix").stdout
    expected = fixed | left_alone
    assert {path: path.read_text("utf-8") for path in expected} == expected
    assert pre_commit("stylecheck").returncode == 0

    [packages] = home.glob("repo*/py_env*/lib/*/site-packages")
    assert (packages / "stylecheck_server/rules/mixed-style.md").exists()
    assert not (packages / "torch").exists()
    shutil.rmtree(home)  # Half a gigabyte, which pytest would keep for three runs.
