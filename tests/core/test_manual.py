"""The examples on the pages about the core."""

import re
from pathlib import Path

import pytest

from stylecheck.rules import RULE_NAMES, rule_named

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("name", RULE_NAMES)
def test_a_rule_has_a_section_with_its_own_reason_and_examples(name):
    rule = rule_named(name)
    page = (DOCS / "rules.md").read_text("utf-8")
    assert f"## {name}\n\n{rule.reason}\n\n```text\n{rule.wrong}{rule.right}```" in page


def test_the_python_example_holds():
    page = (DOCS / "architecture.md").read_text("utf-8")
    [example] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    names = {}
    exec(example, names)
    assert names["finding"].rule == "mixed-style"
