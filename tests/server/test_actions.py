import pytest

import stylecheck
from benchmarks.server_client import Client
from tests.server.editor import FIXED, MIXED, POLITE

RESTYLE = "refactor.rewrite.stylecheck"


def test_the_quick_fix_comes_first_and_names_its_version(open_file):
    buffer = open_file(MIXED)
    buffer.append("")
    fix, *others = buffer.actions("使う")
    assert (fix["title"], fix["isPreferred"]) == ("「使います」に直す", True)
    assert fix["edit"]["documentChanges"][0]["textDocument"] == {"uri": buffer.uri, "version": 1}
    assert not any(action.get("isPreferred") for action in others)
    assert buffer.apply(fix) == FIXED
    assert buffer.underlined() == []


def test_each_candidate_is_offered_in_order(open_file):
    text = POLITE + "昨日は駅で友人にあった。\n"
    [finding] = stylecheck.check(text)
    fixes = [a["title"] for a in open_file(text).actions("あった") if a["kind"] == "quickfix"]
    assert len(fixes) > 1
    assert fixes == [fix.title + ("" if fix.safe else "（要確認）") for fix in finding.fixes]


def test_the_cursor_chooses_among_a_lines_findings_or_gets_them_all(open_file):
    buffer = open_file(POLITE * 2 + "回線を使う。対象です。転送は夜に終わる。\n")

    def fixes(at):
        return [action["title"] for action in buffer.actions(at) if action["kind"] == "quickfix"]

    assert fixes("終わる") == ["「終わります」に直す"]
    assert fixes("回線") == ["「使います」に直す", "「終わります」に直す"]
    assert buffer.actions("同期", trigger=2) == []


def test_fix_all_applies_what_the_command_line_would(open_file):
    text = "回線を使う。\n\n" * 5 + "資料を読んでください。\n\n𠮷田さん😀が**書きました**。\n"
    buffer = open_file(text)
    [action] = buffer.actions(only="source")
    assert action["kind"] == "source.fixAll.stylecheck"
    assert buffer.apply(action) == stylecheck.fix(text) != text
    assert buffer.underlined() == ["読んでください"]
    assert buffer.actions(only="source.fixAll") == []


@pytest.mark.parametrize("style", ["polite", "plain", "dearu", "da"])
@pytest.mark.parametrize("copies", [1, 300])
def test_convert_the_document(open_file, style, copies):
    buffer = open_file((MIXED + "\n") * copies)
    expected = stylecheck.convert(buffer.text, to=style)
    [action] = buffer.actions(only=f"{RESTYLE}.document.{style}")
    assert ("edit" in action) == (copies == 1), "a long conversion waits until it is chosen"
    assert buffer.apply(action) == expected


def test_convert_the_selection(open_file):
    buffer = open_file(FIXED)
    [action] = buffer.actions("変更分", select=True, only=f"{RESTYLE}.selection.dearu")
    assert buffer.apply(action) == FIXED.replace("だけです", "だけである")


def test_converting_names_the_close_calls_and_updates_a_declared_style(open_file):
    buffer = open_file("<!-- stylecheck: style=敬体 -->\n回線を使います。\n\n読んでください。\n")
    [action] = buffer.actions(only=f"{RESTYLE}.document.plain")
    assert action["data"]["reviewLines"] == [4]
    assert buffer.apply(action).startswith("<!-- stylecheck: style=plain -->\n回線を使う。")
    assert buffer.underlined() == []


def test_an_action_for_an_older_text_resolves_to_no_edit(client, open_file):
    buffer = open_file(MIXED)
    fix = buffer.actions("使う")[0]
    assert client.request("codeAction/resolve", fix)["edit"] == fix["edit"]
    buffer.edit((0, 0, "題\n\n"))
    assert "edit" not in client.request("codeAction/resolve", fix)
    client.close(buffer.uri)
    assert "edit" not in client.request("codeAction/resolve", fix)
    open_file("題\n\n" + MIXED)
    assert "edit" not in client.request("codeAction/resolve", fix)


def test_a_client_that_declares_nothing_gets_whole_edits():
    # A paragraph that recurs word for word would be a template's line, which has no safe fix.
    text = "".join(f"{POLITE}第{number}班は専用の回線を使う。\n\n" for number in range(300))
    with Client() as client:
        client.open("untitled:a", text)
        start = {"line": 2, "character": 0}
        params = {"range": {"start": start, "end": start}, "context": {"diagnostics": []}}
        params["textDocument"] = {"uri": "untitled:a"}
        actions = client.request("textDocument/codeAction", params)
    assert len(actions) == 7
    assert all(a["edit"]["changes"]["untitled:a"] and "command" not in a for a in actions)
