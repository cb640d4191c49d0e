import json
import re

import pytest

from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.baseline import Baseline

OLD = "転送には専用の回線を使う。"
POLITE = "同期は毎時始まります。対象は変更分だけです。量は少しです。\n\n"


def listed(project, name="old.json"):
    return json.loads(project.read(name))["findings"]


def test_old_slips_are_excused_wherever_they_move_and_new_ones_are_not(project):
    project.write({"stylecheck.toml": 'baseline = "old.json"', "docs/a.md": POLITE + OLD})
    assert "--write-baseline" in project.error("lint")
    assert project.run("lint", "--write-baseline").returncode == 0
    assert listed(project) == {"docs/a.md": {"mixed-style": [OLD]}}

    moved = f"# 題\n\n転送には**専用の**\n回線を使う。\n\n{POLITE}"
    project.write({"docs/a.md": moved + OLD})
    assert project.flagged("a.md", cwd="docs") == ["a.md:8"]
    assert project.run("lint", "--fix").returncode == 0
    assert project.read("docs/a.md") == moved + OLD.replace("使う", "使います")
    assert project.flagged("--no-baseline") == ["docs/a.md:4"]


def test_pruning_drops_what_is_gone_and_keeps_what_was_not_checked(project):
    project.write(dict.fromkeys(["mended.md", "deleted.md", "unchecked.md", "b.md"], POLITE + OLD))
    project.run("lint", "--baseline", "old.json", "--write-baseline")
    project.write({"mended.md": POLITE + "設定を開く。", "b.md": b"\0" * 99})
    (project.folder / "deleted.md").unlink()
    prune = ("--baseline", "old.json", "--prune-baseline", "mended.md")
    project.run("lint", *prune, "b.md", "--select", "mixed-copula")
    assert list(listed(project)) == ["b.md", "mended.md", "unchecked.md"]
    assert project.flagged(*prune) == ["mended.md:3"]
    assert list(listed(project)) == ["b.md", "unchecked.md"]


def test_version_1_stays_readable(project):
    stored = '{"version": 1, "findings": {"../a.md": {"mixed-style": ["%s"], "retired": ["x"]}}}'
    project.write({"ci/old.json": stored % OLD, "a.md": POLITE + OLD})
    assert project.flagged("--baseline", "ci/old.json") == []


def test_another_file_is_never_overwritten_as_a_baseline(project):
    package = '{"name": "docs", "version": "1.0.0"}'
    project.write({"package.json": package, "a.md": POLITE + OLD})
    assert "package.json" in project.error("lint", "--baseline", "package.json", "--write-baseline")
    assert project.read("package.json") == package
    assert "name the baseline" in project.error("lint", "--write-baseline")


@pytest.mark.parametrize(
    ("stored", "error"),
    [
        ("<<<<<<< HEAD", "not valid JSON"),
        ("[]", "not a file that `--write-baseline` wrote"),
        ('{"version": 2}', "upgrade stylecheck"),
        ('{"version": 1, "findings": {"a.md": []}}', "a.md must be a table"),
    ],
)
def test_a_damaged_baseline_is_named(project, stored, error):
    project.write({"old.json": stored})
    with pytest.raises(StylecheckError, match=f"old.json: .*{re.escape(error)}"):
        Baseline.read(project.folder / "old.json")


@pytest.mark.parametrize("old", ["量は少しです．TCPの回線を使う．", "回線を\u2f64いる。"])
def test_an_entry_holds_though_its_sentence_is_now_cut_or_spelt_otherwise(project, old):
    stored = {"version": 1, "findings": {"a.md": {"mixed-style": [old]}}}
    project.write({"old.json": json.dumps(stored), "a.md": POLITE + old})
    project.write({"stylecheck.toml": 'select = ["mixed-style"]'})
    assert project.flagged() == ["a.md:3"]
    assert project.flagged("--baseline", "old.json", "--prune-baseline") == []
    assert project.flagged("--baseline", "old.json") == []
