"""What holds for every rule, and for the pages and the schema that are written from them."""

import json
import runpy
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

import stylecheck
from stylecheck.engine.registry import RULE_NAMES, rule_named
from stylecheck.workspace.config.presets import PRESETS
from stylecheck.workspace.config.project import KEYS

DOCS = Path(__file__).parents[2] / "docs"
SCHEMA = json.loads((DOCS / "stylecheck.schema.json").read_text("utf-8"))
each_rule = pytest.mark.parametrize("name", RULE_NAMES)


def settings_for(name, **more):
    options = tomllib.loads(rule_named(name).example_options)
    return stylecheck.Settings(select=frozenset([name]), rules={name: options | more})


@each_rule
def test_a_rule_reports_its_own_example(name):
    rule, settings = rule_named(name), settings_for(name)
    [finding] = stylecheck.check(rule.wrong, settings=settings)
    assert finding.rule == rule.name == name
    assert set(rule.presets) <= set(PRESETS)
    assert stylecheck.check(rule.right, settings=settings) == []
    if finding.fixes:
        assert stylecheck.fix(rule.wrong, settings=settings, unsafe=True) == rule.right


@each_rule
def test_every_way_to_silence_a_rule_works(name):
    rule, settings = rule_named(name), settings_for(name)
    comments = [f"stylecheck-disable {name}", "stylecheck-disable"]
    comments += [f"textlint-disable preset/{theirs}" for theirs in rule.textlint]
    for comment in comments:
        assert stylecheck.check(f"<!-- {comment} -->\n\n{rule.wrong}", settings=settings) == []
    assert stylecheck.check(rule.wrong, settings=settings_for(name, allow=["/.+/s"])) == []
    [hint] = stylecheck.check(rule.wrong, settings=settings_for(name, severity="hint"))
    assert hint.severity == "hint"


def test_the_generated_files_are_current():
    files = runpy.run_path(str(DOCS / "generate.py"))["generated_files"]()
    stored = [*DOCS.glob("rules/*"), DOCS / "stylecheck.schema.json"]
    assert {path: path.read_text("utf-8") for path in stored} == files, "run `make docs`"


def test_the_schema_has_every_key():
    Draft7Validator.check_schema(SCHEMA)
    assert set(SCHEMA["properties"]) == set(KEYS)


@pytest.mark.parametrize(
    ("config", "valid"),
    [
        ('style = "常体"\nselect = ["style"]\n[rules.long-sentence]\nmax = 9', True),
        ('[[overrides]]\nfiles = ["a"]\nrules.register.severity = "warning"', True),
        ("[rules.long-sentence]\nmax = 0", False),
        ("[rules.long-sentence]\nmin = 1", False),
        ('[[overrides]]\nfiles = ["a"]\nrules.register.severity = "error"', False),
    ],
)
def test_the_schema_checks_a_configuration(config, valid):
    assert Draft7Validator(SCHEMA).is_valid(tomllib.loads(config)) == valid
