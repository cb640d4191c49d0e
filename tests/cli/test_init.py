import json
import tomllib

import pytest

from stylecheck.workspace.init.textlint import Takeover

RULE = "no-mix-dearu-desumasu"


def test_init_writes_the_defaults_once(project):
    assert project.run("init").out == "Wrote stylecheck.toml.\n"
    assert tomllib.loads(project.read("stylecheck.toml")) == {"version": 1}
    assert "already configures" in project.error("init")


def test_ignored_files_stay_ignored_and_no_others(project):
    ignores = "\ufeff# 下書き\r\n*.txt\r\n./old/**\r\n**/{a,b}.md\r\n\r\n+(x|y).md\r\n"
    project.write(dict.fromkeys(["c.txt", "old/c.md", "x/b.md", "x/c.txt"], project.slip))
    project.write({".textlintignore": ignores})
    assert "Not taken over: +(x|y).md" in project.run("init").out
    assert project.flagged() == ["x/c.txt:1"]


def rules(value):
    return {".textlintrc.json": json.dumps({"rules": value})}


@pytest.mark.parametrize(
    ("files", "scopes"),
    [
        (rules({RULE: True}), {}),
        (rules({RULE: {"preferInHeader": "である", "preferInList": ""}}), {"heading": "plain"}),
        (rules({"preset-ja-technical-writing": True}), {"body": "polite", "list": "plain"}),
        (rules({"preset-ja-technical-writing": {RULE: False}}), {}),
        (rules({"preset-ja-technical-writing": False}), {}),
        (
            rules({"preset-ja-technical-writing": {RULE: {"preferInBody": "である"}}}),
            {"body": "plain"},
        ),
        (rules({f"preset-japanese/{RULE}": {"preferInList": "ですます"}}), {"list": "polite"}),
        (rules({"preset-JTF-style": {"1.1.2.見出し": False}}), {"heading": "off"}),
        ({".textlintrc": f"rules:\n  {RULE}:\n    preferInBody: である\n"}, {"body": "plain"}),
        (
            {".textlintrc": f"{{rules: {{ // 文体\n'{RULE}': {{preferInBody: 'である',}}}}}}"},
            {"body": "plain"},
        ),
        (
            {
                "package.json": json.dumps(
                    {"textlint": {"rules": {RULE: {"preferInList": "である"}}}}
                )
            },
            {"list": "plain"},
        ),
    ],
)
def test_preferences_are_taken_from_every_kind_of_set_up(project, files, scopes):
    project.write(files)
    takeover = Takeover(project.folder)
    assert (takeover.sources, takeover.scopes) == (list(files), scopes)


@pytest.mark.parametrize(
    ("files", "left"),
    [
        (rules({RULE: {"strict": True}}), "strict"),
        (rules({RULE: {"preferInBody": "敬語"}}), "preferInBody '敬語'"),
        (rules({"max-ten": True, "prh": False}), "max-ten: keep textlint"),
        ({".textlintrc.yml": "filters:\n  comments: true\n  allowlist: {}\nrules:"}, "allowlist"),
        ({".textlintrc.js": "module.exports = {}"}, "JavaScript is not run"),
    ],
)
def test_what_is_not_taken_is_named(project, files, left):
    project.write(files)
    [named] = Takeover(project.folder).left
    assert left in named
