"""Every finding of every rule in three long documents, so that a change shows all its effects.

After a change that is meant to alter them, run with UPDATE_SNAPSHOTS=1 and read the diff.
"""

import os
from pathlib import Path

import pytest

import stylecheck
from stylecheck.engine.registry import GROUPS
from stylecheck.formats import format_of

HERE = Path(__file__).parent


def described(text, finding):
    line = text.count("\n", 0, finding.start) + 1
    fixes = "".join(f" → {fix.replacement}{'' if fix.safe else '?'}" for fix in finding.fixes)
    words = text[finding.start : finding.end][:20]
    return f"{line}: {finding.severity} {finding.rule}: {words}{fixes}\n"


@pytest.mark.parametrize("name", ["manual.md", "thesis.tex", "notice.txt"])
def test_findings(name):
    text = (HERE / name).read_text("utf-8")
    findings = stylecheck.check(text, format=format_of(name).name, select=GROUPS)
    report = "".join(described(text, finding) for finding in findings)
    snapshot = HERE / f"{name}.findings"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_text(report, "utf-8")
    assert report == snapshot.read_text("utf-8")
