import json
import tomllib

import pytest

from stylecheck.workspace.init.takeover import Takeover

RULE = "no-mix-dearu-desumasu"


def test_init_writes_the_defaults_once(project):
    assert project.run("init").out.startswith("Wrote stylecheck.toml.\n")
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
        (rules({"preset-ja-technical-writing": True}), {}),
        (rules({"preset-ja-technical-writing": {RULE: False}}), {}),
        (rules({"preset-ja-technical-writing": False}), {}),
        (
            rules({"preset-ja-technical-writing": {RULE: {"preferInBody": "である"}}}),
            {"body": "plain"},
        ),
        (rules({f"preset-japanese/{RULE}": {"preferInList": "ですます"}}), {"list": "polite"}),
        (rules({"preset-JTF-style": True}), {"heading": "off"}),
        (
            {".textlintrc.yml": f"rules:\n  a: [b ?c, d]\n  {RULE}:\n    preferInBody: である\n"},
            {"body": "plain"},
        ),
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
        (rules({"sentence-length": {"countBy": "codepoints"}}), "countBy of sentence-length"),
        (rules({"sentence-length": {"max": "many"}}), "max of sentence-length"),
        ({".textlintrc": "filters: \n comments: {disablingComment: off}"}, "disablingComment"),
        ({".textlintrc": "filters: \n allowlist: {allow: [/(/]}"}, "not a valid pattern"),
        ({".textlintrc.yml": "filters:\n  comments: true\n  node-types: {}\nrules:"}, "node-types"),
        ({".textlintrc.js": "module.exports = {}"}, "JavaScript is not run"),
    ],
)
def test_what_is_not_taken_is_named(project, files, left):
    project.write(files)
    [named] = Takeover(project.folder).left
    assert left in named


POLITE = "同期は毎時始まります。対象は変更分だけです。結果は画面に出ます。\n"
PLAIN = "同期は毎時始まる。対象は変更分だけである。結果は画面に出る。\n"


def written(project):
    return tomllib.loads(project.read("stylecheck.toml"))


def test_the_documents_keep_their_styles_whatever_a_preset_prefers(project):
    project.write(rules({"preset-ja-technical-writing": True}))
    project.write({f"guide/{number}.md": PLAIN for number in range(20)})
    project.write({f"guide/news/{number}.md": POLITE for number in range(3)})
    project.write({"guide/[id]{a,b}.md": POLITE, "short.md": "設定は不要です。\n"})
    project.write({"tie.md": "設定は不要である。更新は自動です。\n"})
    report = project.run("init").out
    assert written(project)["style"] == "plain"
    assert written(project)["overrides"] == [
        {"files": ["/guide/news/"], "style": "polite"},
        {"files": ["/short.md", "/guide/?id??a,b?.md"], "style": "auto"},
    ]
    assert project.flagged() == ["tie.md:1"]
    assert report.endswith("now gives 1 warnings and 0 hints.\n")


@pytest.mark.parametrize(("around", "is_fixed"), [("polite", False), ("plain", True)])
def test_no_fix_takes_a_sentence_out_of_the_style_of_its_project(project, around, is_fixed):
    overrides = '[[overrides]]\nfiles = ["memo.md"]\nstyle = "auto"\n'
    page = PLAIN * 3 + "\n記録は月末に消える。設定は起動時に読み込みます。通知は翌朝に届く。\n"
    project.write({"stylecheck.toml": f'style = "{around}"\n{overrides}', "memo.md": page})
    assert project.flagged() == ["memo.md:5"]
    project.run("lint", "--fix")
    assert ("読み込む。" in project.read("memo.md")) is is_fixed


def test_a_project_of_both_styles_is_given_neither(project):
    project.write({"a.md": POLITE, "b.md": PLAIN})
    project.run("init")
    assert written(project) == {"version": 1}


def test_an_option_that_the_documents_never_followed_is_named_and_left(project):
    project.write(rules({RULE: {"preferInBody": "ですます", "preferInList": "ですます"}}))
    project.write({"a.md": PLAIN * 10 + "\n" + "- 電源を入れる。\n" * 20})
    assert project.run("init").out.count("the documents differ") == 2
    assert written(project) == {"version": 1, "style": "plain"}


@pytest.mark.parametrize(("manual", "is_kept"), [({"guide.md": PLAIN}, True), ({}, False)])
def test_a_polite_readme_beside_a_plain_manual_is_not_rewritten(project, manual, is_kept):
    project.write(rules({RULE: {"preferInBody": "である"}}) | {"README.md": POLITE} | manual)
    project.run("init")
    project.run("lint", "--fix")
    assert written(project)["style"] == "plain"
    assert (project.read("README.md") == POLITE) is is_kept


def test_yaml_is_read_as_javascript_tools_read_it(project):
    config = (
        "filters:\n  allowlist: {allow: [no, 12:30, 2024-01-02]}\nrules:\n  max-ten: {max: 5}\n"
    )
    project.write({".textlintrc.yml": config})
    project.run("init")
    assert written(project)["allow"] == ["no", "12:30", "2024-01-02"]
    assert written(project)["rules"]["many-commas"]["max"] == 5


def test_rules_keep_their_options_severity_and_allowed_words(project):
    config = {
        "filters": {
            "allowlist": {"allow": ["/見(?<a>れ)る化/g"], "allowlistConfigPaths": ["a.yml"]}
        },
        "rules": {
            "preset-japanese/no-dropping-the-ra": False,
            "preset-japanese": {"sentence-length": {"max": 20, "severity": "warning"}},
            "period-in-list-item": True,
        },
    }
    project.write({".textlintrc": json.dumps(config), "a.yml": "- 寝れる君"})
    assert "period-in-list-item" in project.run("init").out.partition("Keep textlint for:")[2]
    assert written(project)["rules"]["long-sentence"] == {
        "max": 20,
        "severity": "hint",
        "like-textlint": True,
    }
    assert written(project)["ignore"] == ["dropped-ra"]
    assert written(project)["allow"] == ["/見(?P<a>れ)る化/", "寝れる君"]


def test_it_says_when_textlint_can_go(project):
    project.write(rules({RULE: True, "textlint-rule-sentence-length": True, "other": False}))
    assert "textlint can go" in project.run("init").out
    assert written(project)["extend-select"] == ["long-sentence"]


def test_textlint_stays_while_a_dictionary_cannot_be_read(project):
    project.write(rules({"prh": {"rulePaths": ["node_modules/prh.yml"]}, "max-ten": True}))
    assert "Keep textlint for: prh" in project.run("init").out


def test_presets_and_dictionaries_work_as_they_did(project):
    spacing = {"ja-space-between-half-and-full-width": {"space": "always"}}
    technical = {"max-kanji-continuous-len": {"max": 4}, "no-exclamation-question-mark": False}
    theirs = {"preset-ja-spacing": spacing, "preset-ja-technical-writing": technical}
    project.write(rules({**theirs, "prh": {"rulePaths": ["prh.yml"]}}))
    project.write({"prh.yml": "rules:\n- expected: サーバー\n  pattern: サーバ\n"})
    project.write({"a.md": "サーバを止めます！\n\nGitを使います。\n\n在庫管理表を開きます。\n"})
    assert "textlint can go" in project.run("init").out
    found = [(each["line"], each["rule"]) for each in project.findings()]
    assert found == [(1, "terms"), (3, "spacing"), (5, "long-kanji")]
