import json

CONFIG = '[rules.terms]\nfiles = ["dict/prh.yml"]\n'
GOOD = "version: 1\nrules:\n  - expected: サーバー\n    pattern: サーバ\n"


def test_the_dictionary_is_found_from_the_configuration_or_the_home_folder(project):
    project.write({"stylecheck.toml": CONFIG, "dict/prh.yml": GOOD, "docs/a.md": "サーバの話。"})
    assert project.flagged(cwd="docs") == ["a.md:1"]
    project.write({"stylecheck.toml": CONFIG.replace("dict/", "~/")})
    home = dict.fromkeys(("HOME", "USERPROFILE"), str(project.folder / "dict"))
    assert project.flagged(env=home) == ["docs/a.md:1"]


def test_a_failing_spec_is_one_error_before_any_file_is_changed(project):
    broken = GOOD + "    specs: [{from: サーバ, to: 鯖}]\n"
    project.write({"stylecheck.toml": CONFIG, "dict/prh.yml": broken})
    project.write({"a.md": project.slip, "b.md": project.slip})
    assert "prh.yml: line 3: entry 'サーバー': a spec fails" in project.error("lint", "--fix")
    assert project.read("a.md") == project.slip


def test_stats_writes_a_dictionary_that_makes_the_files_agree(project):
    usual = "サーバーで点検を行う。困ったときは取り扱いを見る。\n"
    stray = "サーバで点検を行なった。困った時は取扱を見る。サーバントと取扱説明書は9時に届く。\n"
    project.write({"a.md": usual, "b.md": usual, "c.md": stray})
    done = project.run("stats", "--notation", "--format", "json", "--write-terms", "terms.yml")
    words = {uses[1]["spelling"]: uses[0] for uses in json.loads(done.out)}
    assert words.keys() == {"サーバ", "行なう", "時", "取扱"}
    assert words["サーバ"] == {"spelling": "サーバー", "count": 2, "files": 2}

    project.write({"stylecheck.toml": '[rules.terms]\nfiles = ["terms.yml"]'})
    project.run("lint", "--fix", "--unsafe-fixes")
    assert project.read("c.md") == stray.replace("サーバで", "サーバーで").replace("行なっ", "行っ")
    assert "exists" in project.error("stats", "--notation", "--write-terms", "terms.yml")
    assert "needs --notation" in project.error("stats", "--write-terms", "other.yml")


def test_stats_does_not_count_what_is_allowed(project):
    project.write({"stylecheck.toml": 'allow = ["日本センサ工業"]'})
    project.write({"a.md": "日本センサ工業のセンサーを使う。"})
    assert project.run("stats", "--notation", "--format", "json").out == "[]\n"
