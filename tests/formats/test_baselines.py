"""A baseline that was written when some markup was still read as text keeps its entries."""

import json

import pytest

import stylecheck
from stylecheck.workspace.baseline import Baseline

POLITE = "同期は毎時始まります。対象は変更分だけです。量は少しです。\n\n"


def unexcused(tmp_path, listed, text):
    stored = {"version": 1, "findings": {"a.md": {"mixed-style": [listed]}}}
    (tmp_path / "old.json").write_text(json.dumps(stored), "utf-8")
    findings = stylecheck.check(POLITE + text, select=["mixed-style"])
    assert len(findings) == 1
    return Baseline.read(tmp_path / "old.json").new_findings(tmp_path / "a.md", findings)


@pytest.mark.parametrize(
    ("listed", "text"),
    [
        ("{転送|てんそう}には回線を使う。", "{転送|てんそう}には回線を使う。"),
        ("転送には{{ site.line }}を使う。", "転送には{{ site.line }}を使う。"),
        ("転送にはxxxxxxxxを使う。", "転送には{% a b %}を使う。"),
        ("転送には**「回線」**を使う。", "転送には**「回線」**を使う。"),
        ("転送^[夜間のみ]には回線を使う。", "転送^[夜間のみ]には回線を使う。"),
    ],
)
def test_an_entry_outlives_its_markup(tmp_path, listed, text):
    assert unexcused(tmp_path, listed, text) == []


def test_it_excuses_no_other_sentence(tmp_path):
    assert unexcused(tmp_path, "転送には{{ a }}を使う。", "印刷には紙を使う。")
