"""The options that keep a report usable in a project with many old findings."""

import json
import subprocess

import pytest

POLITE = "同期は毎時始まります。対象は変更分だけです。量は少しです。結果は画面に出ます。\n\n"


@pytest.fixture
def repository(project):
    def git(*arguments):
        identity = "-c", "user.name=a", "-c", "user.email=a@example.com"
        subprocess.run(["git", *identity, *arguments], cwd=project.folder, check=True)

    old = POLITE + "回線を使う。\n"
    project.write(
        {"docs/手引き 1.md": old, "docs/same.md": old + "\n", "before.md": POLITE * 3 + old}
    )
    git("init", "--quiet")
    git("add", ".")
    git("commit", "--quiet", "--message", "old")
    git("mv", "before.md", "docs/moved.md")
    project.write({"docs/手引き 1.md": old + "\n記録を残す。\n", "docs/new.md": old})
    return project


@pytest.mark.posix
def test_only_changed_lines_are_reported_and_fixed(repository):
    options = "--changed-since", "HEAD"
    assert repository.flagged(*options, cwd="docs") == ["new.md:3", "手引き 1.md:5"]
    assert repository.run("lint", "--fix", *options).returncode == 0
    assert repository.read("docs/手引き 1.md") == POLITE + "回線を使う。\n\n記録を残します。\n"


@pytest.mark.posix
def test_a_reference_that_is_no_commit_is_an_error(repository):
    assert "knows no commit" in repository.error("lint", "--changed-since=--output=x")


def test_statistics_count_by_rule(project):
    project.write({"a.md": POLITE + "回線を使う。記録を残す。星が見れます。\n"})
    done = project.run("lint", "--statistics")
    assert [line.split() for line in done.out.splitlines()[1:3]] == [
        ["2", "2", "warning", "mixed-style"],
        ["1", "1", "hint", "dropped-ra"],
    ]
    assert done.returncode == 1
    rows = json.loads(project.run("lint", "--statistics", "--format", "json").out)
    assert rows[0] == {"rule": "mixed-style", "severity": "warning", "count": 2, "fixable": 2}
