"""Messages that are odd, wrong or too late, which the protocol says how to take."""

import sys

from tests.server.editor import FIXED, MIXED, POLITE, Buffer, connect

# A server that takes an hour over the document below, unless it is stopped.
SLOW_SERVER = """
import time
import stylecheck.text.memo as memo
from stylecheck.cli import main

def checkpoint(checkpoint=memo.checkpoint):
    checkpoint()
    time.sleep(0.1)

memo.checkpoint = checkpoint
main(["server"])
"""


def error_of(client, method, params):
    return client.answer(client.ask(method, params))["error"]["code"]


def test_unknown_values_and_requests_are_tolerated_and_fixes_stay_on():
    unknown = {
        "completion": {"completionItemKind": {"valueSet": [1, 999]}},
        "hover": {"contentFormat": ["asciidoc", "markdown"]},
        "publishDiagnostics": {"tagSupport": {"valueSet": [7]}},
    }
    edit = {"documentChanges": True, "failureHandling": "shrug", "resourceOperations": ["copy"]}
    with connect(text_document=unknown, workspace={"workspaceEdit": edit}, trace="x") as client:
        buffer = Buffer(client, "untitled:a", MIXED)
        client.notify("$/setTrace", {"value": "compact"})
        client.notify("workspace/didChangeWatchedFiles", {"changes": 1})
        nowhere = {**buffer.id, "position": {"line": -1, "character": 0}}
        assert error_of(client, "textDocument/hover", nowhere) == -32602
        assert error_of(client, "textDocument/completion", nowhere) == -32601
        assert error_of(client, "nobody/knows", {}) == -32601
        assert buffer.apply(buffer.actions("使う", trigger=9)[0]) == FIXED
        assert client.shown == []


def test_a_request_after_shutdown_is_invalid():
    with connect() as client:
        client.request("shutdown", None)
        assert error_of(client, "shutdown", None) == -32600


def test_an_unreadable_edit_stops_the_fixes_of_its_own_document_alone():
    with connect() as client:
        lost, other = Buffer(client, "untitled:a", MIXED), Buffer(client, "untitled:b", MIXED)
        client.notify("textDocument/didChange", {**lost.id, "contentChanges": 1})
        assert lost.actions("使う") == []
        assert other.apply(other.actions("使う")[0]) == FIXED


def test_thousands_of_changes_from_top_to_bottom(client, open_file):
    buffer = open_file("回線を使う。\n" * 3000 + "\n記録を残す。\n")
    changes = [
        {"range": {"start": {"line": n, "character": 4}, "end": {"line": n, "character": 5}}}
        for n in range(3000)
    ]
    client.change(buffer.uri, *(change | {"text": "います"} for change in changes))
    buffer.text = buffer.text.replace("使う", "使います")
    assert buffer.underlined() == ["残す"]


def test_closing_a_document_stops_its_check():
    with connect(command=[sys.executable, "-c", SLOW_SERVER]) as client:
        small = Buffer(client, "untitled:small", MIXED)
        small.underlined()
        Buffer(client, "untitled:large", "".join(f"{n}番を使う。\n\n" for n in range(36_000)))
        small.append("\n")
        client.close("untitled:large")
        assert small.underlined() == ["使う"]


def test_the_cells_of_a_notebook_are_judged_together(client, tmp_path):
    notebook = (tmp_path / "a.ipynb").as_uri().replace("file:", "vscode-notebook-cell:")
    first = Buffer(client, f"{notebook}#W0", "回線を使う。")
    Buffer(client, f"{notebook}#W1", POLITE)
    while not (underlined := first.underlined()):
        pass
    assert underlined == ["使う"]
    client.close(f"{notebook}#W1")
    while first.underlined():
        pass
    client.close(first.uri)


def test_a_conversion_says_when_fixing_would_undo_it(open_file):
    def is_against_style(buffer, kind, **options):
        [action] = buffer.actions(only=f"refactor.rewrite.stylecheck.{kind}", **options)
        return action["data"]["againstStyle"]

    buffer = open_file(POLITE * 2 + "結果は画面に出ます。\n")
    assert is_against_style(buffer, "selection.plain", at="結果", select=True)
    assert not is_against_style(buffer, "document.plain")


def test_a_model_can_load_while_the_server_waits_for_its_client():
    with connect(initializationOptions={"select": ["mixed-style"]}) as client:
        assert Buffer(client, "untitled:a", POLITE + "昨日は会議を行った。").underlined() == [
            "行った"
        ]
