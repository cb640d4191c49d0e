import json
import os
import re
import time
from contextlib import suppress
from urllib.parse import unquote

import pytest

AWKWARD_NAME = "::error::a,b%\n\x1b[2J\x9b##[x]\u202e.md"


def on_terminal(project, *arguments, stream="stdout", meanwhile=lambda: None, **options):
    controller, terminal = os.openpty()
    pytest.importorskip("termios").tcsetwinsize(terminal, (24, 80))
    process = project.start(*arguments, **{stream: terminal}, **options)
    os.close(terminal)
    meanwhile()
    shown = b""
    with suppress(OSError):
        while chunk := os.read(controller, 4096):
            shown += chunk
    process.communicate()
    os.close(controller)
    return shown.decode()


def test_the_underline_stands_under_the_ending(project):
    project.write({"a.md": "始まります。対象です。\n\n𠮷ｱ\tか\u3099 `x` を使う。\n"})
    assert project.run("lint", "--select", "mixed-style").out.splitlines()[1:3] == [
        "   3 | 𠮷ｱ か\u3099 `x` を使う。",
        "     |              ^^^^ 使います",
    ]


def test_a_long_line_is_clipped_around_the_ending(project):
    filler = "対象は変更分だけです。" * 2000
    project.write({"a.md": f"{filler}回線を使う。{filler}"})
    line, underline = project.run("lint").out.splitlines()[1:3]
    assert re.fullmatch(r"   1 \| \.\.\..{26}使う.{5}\.\.\.", line)
    assert underline.index("^") == len("   1 | ...") + 52


def test_json_has_the_range_and_the_edits_in_code_points(project):
    project.write({"a.md": "\ufeff𠮷を使う。始まります。対象です。"})
    [finding] = project.findings()
    assert "「使います」に直せます" in finding.pop("message")
    edit = {"line": 1, "column": 4, "end_line": 1, "end_column": 5, "text": "います"}
    assert finding == {
        "path": "a.md",
        "line": 1,
        "column": 3,
        "end_line": 1,
        "end_column": 5,
        "rule": "mixed-style",
        "severity": "warning",
        "sentence": "𠮷を使う。",
        "fixes": [{"title": "「使います」に直す", "safe": True, "edits": [edit]}],
    }


def test_sarif_holds_results_fixes_and_failures(project):
    project.write({"手引き 1.md": project.slip})
    log = json.loads(project.run("lint", "--format", "sarif", ".", "missing.md").out)
    [run] = log["runs"]
    [result] = run["results"]
    place = result["locations"][0]["physicalLocation"]
    assert (log["version"], run["columnKind"]) == ("2.1.0", "unicodeCodePoints")
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"]
    assert place["artifactLocation"]["uri"] == "%E6%89%8B%E5%BC%95%E3%81%8D%201.md"
    assert place["region"] == {"startLine": 1, "startColumn": 33, "endLine": 1, "endColumn": 35}
    [replacement] = result["fixes"][0]["artifactChanges"][0]["replacements"]
    assert replacement["insertedContent"] == {"text": "います"}
    assert run["invocations"][0]["executionSuccessful"] is False


@pytest.mark.posix
def test_an_annotation_names_its_file_from_the_repository_root(project):
    project.write({f"docs/{AWKWARD_NAME}": project.slip})
    workspace = {"GITHUB_WORKSPACE": str(project.folder)}
    [line] = project.run("lint", "--format", "github", cwd="docs", env=workspace).out.splitlines()
    listed = re.fullmatch(r"::warning (.*?)::.*", line)[1]
    properties = dict(item.split("=") for item in listed.split(","))
    assert unquote(properties["file"]).startswith("docs/::error::a,b%\n")
    assert (properties["line"], properties["col"]) == ("1", "33")


@pytest.mark.parametrize(
    "arguments",
    [*(f"lint --format {f}" for f in ("text", "concise", "json", "sarif", "github")), "stats"],
)
@pytest.mark.posix
def test_names_and_text_stay_text(project, arguments):
    text = "始まります。対象です。\n\n::error::\x1b[2J\x9b\u2028##[x]回線を使う。\n"
    undecodable = os.fsdecode("手引き.md".encode("cp932"))
    project.write({AWKWARD_NAME: text, undecodable: text, f"{AWKWARD_NAME}.md": b"\0" * 99})
    done = project.run(*arguments.split())
    output = done.stdout.decode() + done.err
    assert done.returncode == 2
    assert len(done.err.splitlines()) == 1
    assert not re.search(r"[\x1b\x9b\u2028\u202e]|##\[|^\s*::error", output, re.MULTILINE)
    if arguments.endswith("json"):
        assert {finding["path"] for finding in json.loads(done.out)} == {AWKWARD_NAME, undecodable}


@pytest.mark.posix
def test_colour_is_for_a_terminal_only(project):
    project.write({"a.md": project.slip})
    assert "\x1b[33m" in on_terminal(project, "lint")
    assert "\x1b" not in on_terminal(project, "lint", env={"NO_COLOR": "1"})


@pytest.mark.posix
def test_a_long_run_shows_its_progress(project):
    project.write({"a.md": project.slip})
    os.mkfifo(project.folder / "slow.md")

    def dawdle():
        with (project.folder / "slow.md").open("wb"):
            time.sleep(1.1)

    assert "1/2" in on_terminal(
        project, "lint", "slow.md", "a.md", stream="stderr", meanwhile=dawdle
    )


@pytest.mark.posix
def test_a_diff_on_a_terminal_is_readable_and_inert(project):
    project.write({"a.md": f"{project.slip * 3}\x1b[2J\n".encode("cp932")})
    shown = on_terminal(project, "lint", "--diff")
    assert f"+{project.mended.strip()}" in shown
    assert "\\x1b[2J" in shown


def test_a_terminal_that_is_not_utf8_gets_what_it_can_show(project):
    project.write({"😀.md": project.slip})
    legacy = {"PYTHONIOENCODING": "cp932"}
    shown = project.run("lint", env=legacy).stdout.decode("cp932")
    assert shown.startswith("\\U0001f600.md:1:33: warning: 常体の")
    assert project.flagged(env=legacy) == ["😀.md:1"]
    assert "常体の" in project.run("lint", env={"PYTHONIOENCODING": "ascii"}).out
    assert "Find and fix" in project.run("--help", env={"PYTHONIOENCODING": "latin-1"}).out


def test_a_divided_file_is_listed_and_pointed_to_convert(project):
    project.write({"a b.md": "対象です。\n" * 7 + "回線を使う。\n" * 6})
    report = project.run("lint").out
    assert report.count("warning") == 6
    assert "stylecheck convert --to polite --write 'a b.md'" in report


def test_stats_marks_the_files_that_differ_unless_they_are_meant_to(project):
    plain = "回線を使う。" * 20
    project.write(dict.fromkeys(["a.md", "b.md", "c.md"], project.slip))
    project.write({"empty.md": "", "stray.md": plain})
    project.write({"meant.md": f"<!-- stylecheck: style=plain -->\n\n{plain}"})
    rows = {row.pop("path"): row for row in json.loads(project.run("stats", "--format=json").out)}
    assert [name for name, row in rows.items() if row.pop("differs")] == ["stray.md"]
    assert rows["a.md"] == {"style": "polite", "polite": 2, "plain": 1, "minority_share": 0.3333}
    assert rows["empty.md"]["style"] is None


def test_a_report_in_a_pipe_is_utf8(project):
    project.write({"a.md": project.slip})
    assert "常体の「使う」" in project.run("lint").stdout.decode()
