import re
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest

from benchmarks.server_client import Client
from tests.server.editor import MIXED, POLITE, Buffer, connect


def test_a_diagnostic_links_to_its_rules_page(client, open_file):
    [diagnostic] = client.diagnostics(open_file(MIXED).uri)
    assert (diagnostic["source"], diagnostic["severity"]) == ("stylecheck", 2)
    assert "「使います」に直せます" in diagnostic["message"]
    link = urlparse(diagnostic["codeDescription"]["href"])
    assert link.scheme == "file"
    assert Path(url2pathname(link.path)).read_text("utf-8").startswith("# mixed-style\n")


@pytest.mark.parametrize(
    ("name", "language", "expected"),
    [
        ("NOTES.MD", "plaintext", ["使う"]),
        ("report.qmd", "markdown", ["使う"]),
        ("README", "plaintext", ["使う"]),
        ("data.csv", "plaintext", []),
        ("main.py", "python", []),
    ],
)
def test_which_files_are_prose(open_file, name, language, expected):
    assert open_file(MIXED, name, language).underlined() == expected


def test_closing_clears_the_diagnostics_for_good(client, open_file):
    buffer = open_file(MIXED * 200, "長い.md")
    client.close(buffer.uri)
    client.wait_for(lambda m: m.get("params") == {"uri": buffer.uri, "diagnostics": []})
    # The worker takes documents in turn, so the closed one's check is over by then.
    other = open_file(MIXED)
    published = client.wait_for(lambda m: m.get("method") == "textDocument/publishDiagnostics")
    assert published["params"]["uri"] == other.uri


def test_a_client_that_pulls_is_not_pushed_to_and_is_told_when_to_pull_again(tmp_path):
    abilities = {"diagnostics": {"refreshSupport": True}}
    with connect(workspace=abilities, text_document={"diagnostic": {}}) as client:
        assert client.capabilities["diagnosticProvider"]
        buffer = Buffer(client, (tmp_path / "a.md").as_uri(), POLITE)
        buffer.append("回線を使う。")
        number = client.ask("textDocument/diagnostic", buffer.id)
        first = client.wait_for(lambda message: True)
        assert first["id"] == number
        assert [buffer.span(item["range"]) for item in first["result"]["items"]] == [(27, 29)]

        (tmp_path / "stylecheck.toml").write_text('style = "plain"')
        client.wait_for(lambda m: m.get("method") == "workspace/diagnostic/refresh")
        cancelled = client.ask("textDocument/diagnostic", buffer.id)
        client.notify("$/cancelRequest", {"id": cancelled})
        assert len(client.request("textDocument/diagnostic", buffer.id)["items"]) == 2


def test_the_status_goes_to_a_client_that_asks_for_it():
    with Client({"experimental": {"stylecheckStatus": True}}) as client:
        client.open("untitled:a", MIXED)
        status = client.wait_for(lambda m: m.get("method") == "stylecheck/status")["params"]
    assert status == {
        "uri": "untitled:a",
        "style": "polite",
        "polite": 2,
        "plain": 1,
        "warnings": 1,
        "hints": 0,
    }


def test_hover_explains_the_sentence(open_file):
    buffer = open_file(MIXED + "\n```\nコードです。\n```\n")
    hover = buffer.hover("専用")
    assert buffer.text[slice(*buffer.span(hover["range"]))] == "𠮷田さん😀は専用の回線を使う。"
    for part in (
        "常体の文です",
        "使う（動詞）",
        "敬体にすると：「使います」",
        "敬体 2 文・常体 1 文",
    ):
        assert part in hover["contents"]["value"]
    assert "敬体の文です" in buffer.hover("同期")["contents"]["value"]
    assert buffer.hover("コード") is None


def test_a_casual_word_is_a_hint_that_fix_all_leaves_alone(client, open_file):
    buffer = open_file(POLITE * 4 + "この機能はめっちゃ便利です。\n")
    [hint] = client.diagnostics(buffer.uri)
    assert (hint["code"], hint["severity"]) == ("register", 3)
    assert buffer.actions(only="source.fixAll") == []
    assert buffer.hover("めっちゃ")["contents"]["value"].startswith(f"**{hint['message']}**")
    assert buffer.actions("めっちゃ", only="quickfix")[0]["title"].endswith("（要確認）")
    assert re.search(r"口調：\S+ \d+％", buffer.hover("めっちゃ")["contents"]["value"])
    buffer.apply(buffer.actions("めっちゃ", only="quickfix.stylecheck.ignore")[0])
    assert buffer.underlined() == []


def test_hover_carries_no_markup_from_the_document(open_file):
    buffer = open_file("これを![a](https://example.com/a.png)<img>します。\n", "a.txt", "plaintext")
    value = buffer.hover("します")["contents"]["value"]
    assert "「する」" in value
    assert not re.search(r"(?<!\\)[<\[]", value)
