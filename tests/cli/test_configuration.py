import re
import unicodedata

import pytest

from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.config import ConfigFinder

POLITE = "対象は変更分です。\n"
SCOPES = "# 同期を始めます\n\n{}\n\n- 回線を{}。\n\n| 項目 |\n| --- |\n| 回線を{}。 |\n"


def test_the_nearest_configuration_alone_applies(project):
    project.write(
        {
            "pyproject.toml": '[tool.stylecheck]\nstyle = "plain"',
            "own/stylecheck.toml": "\ufeff# 空\r\n",
            "own/pyproject.toml": '[tool.stylecheck]\nstyle = "plain"',
            "other/pyproject.toml": '[project]\ndependencies = ["stylecheck"]',
            "broken/pyproject.toml": "[[[",
        }
    )
    project.write({f"{folder}/a.md": POLITE for folder in ("own", "other", "broken")})
    assert project.flagged() == ["broken/a.md:1", "other/a.md:1"]
    assert project.flagged("../other", cwd="own") == ["../other/a.md:1"]
    assert project.flagged("--style", "auto") == []
    assert project.flagged("--config", "own/stylecheck.toml") == []


def test_later_overrides_win_and_select_wins_over_all(project):
    config = """
        style = "plain"
        [[overrides]]
        files = ["blog/", "*.{txt,text}"]
        ignore = ["mixed-style"]
        [[overrides]]
        files = ["./blog/paper-*"]
        extend-select = ["mixed-style"]
    """
    project.write(dict.fromkeys(["a.md", "x/a.txt", "blog/a.md", "blog/paper-1.md"], POLITE))
    project.write({"stylecheck.toml": config})
    assert project.flagged() == ["a.md:1", "blog/paper-1.md:1"]
    assert len(project.flagged("--select", "mixed-style")) == 4


def test_exclude_holds_for_named_files_and_either_form_of_a_name(project):
    guide = unicodedata.normalize("NFD", "ガイド.md")
    names = ["vendor/x/a.md", "old/a.md", "old/keep.md", guide]
    project.write(dict.fromkeys(names, project.slip))
    project.write({"stylecheck.toml": 'exclude = ["vendor", "old/*", "!old/keep.md", "ガイド.md"]'})
    assert project.flagged(*names) == ["old/keep.md:1"]
    project.write({"vendor/stylecheck.toml": "unknown = 1"})
    assert project.flagged() == ["old/keep.md:1"]


def test_presets(project):
    project.write(
        {
            "jtf/stylecheck.toml": 'preset = "jtf"',
            "jtf/plain.md": SCOPES.format("対象は差分である。", "使います", "使います"),
            "jtf/polite.md": SCOPES.format("対象は差分です。", "使う", "使う"),
            "official/stylecheck.toml": 'preset = "official"',
            "official/a.md": SCOPES.format("対象は差分だ。", "使います", "使います"),
        }
    )
    assert project.flagged() == [
        *("jtf/plain.md:1", "jtf/plain.md:5", "jtf/polite.md:1"),
        *("official/a.md:3", "official/a.md:5"),
    ]


def test_a_wrong_configuration_stops_the_run_before_any_fix(project):
    project.write({"a.md": project.slip, "z/a.md": "", "z/stylecheck.toml": 'stlye = "plain"'})
    error = project.error("lint", "--fix")
    assert error.replace("\\", "/").endswith(
        "z/stylecheck.toml: unknown key 'stlye': did you mean 'style'?"
    )
    assert project.read("a.md") == project.slip


@pytest.mark.parametrize(
    ("config", "error"),
    [
        ('model_dir = "x"', "did you mean 'model-dir'?"),
        ('model-dir = "x"', "is not a folder"),
        ('list = "plain"', "list belongs under [scopes]"),
        ("style = 1", "style must be a string, not 1"),
        ('style = "off"', "unknown style 'off'"),
        ('style = "plain"\nscopes.body = "polite"', "style and scopes.body"),
        ('preset = "JTF"', "unknown preset 'JTF'"),
        ('exclude = "drafts"', 'write exclude = ["drafts"]'),
        ('exclude = ["drafts\\\\"]', "wrong pattern"),
        ("select = [1]", "select must be a list of strings"),
        ('ignore = ["mixed_style"]', "did you mean 'mixed-style'?"),
        ('scopes = "plain"', "scopes must be a table"),
        ('[scopes]\nlists = "plain"', "scopes: unknown scope 'lists': did you mean 'list'?"),
        ('[scopes]\nlist = "of"', "did you mean 'off'?"),
        ('[scopes]\nexclude = ["a"]', "exclude belongs above [scopes]"),
        ('[overrides]\nfiles = ["a"]', "start each with [[overrides]]"),
        ('[[overrides]]\nstyle = "plain"', "override 1: say which files"),
        ('[[overrides]]\nfiles = ["a"]\nstyle = "plane"', "did you mean 'plain'?"),
        ('[tool.stylecheck]\nstyle = "plain"', "is for pyproject.toml"),
        ("version = 2", "upgrade stylecheck"),
        ("style = “plain”", "not valid TOML: Invalid value (at line 1, column 9)"),
        ('style = "常体"'.encode("cp932"), "not UTF-8"),
    ],
)
def test_each_mistake_is_named(project, config, error):
    project.write({"stylecheck.toml": config})
    with pytest.raises(StylecheckError, match=rf"stylecheck.toml: .*{re.escape(error)}"):
        ConfigFinder().for_folder(project.folder)
