"""The server's copy of a text follows the editor's, and positions mean the same to both."""

import random

import pytest

import stylecheck
from tests.server.editor import FIXED, MIXED, POLITE, UNITS, Buffer, connect

URI = "untitled:Untitled-1"
PIECES = [
    *("回線を使う。", "回線を使います。", "対象は変更分です。", "これは速い。", "した。", "ました"),
    *("𠮷", "😀", "é", "か\u3099", "a", " ", "。", "「", "」", "**", "`", "- ", "# ", "> "),
    *("\n", "\n\n", "\r\n", "\r", "\u2028", "\u2029", "\x85", "\f", "\v", "\x1c", ""),
]


def random_edit(rng, text):
    start = rng.randint(0, len(text))
    end = min(len(text), start + rng.choice([0, 0, 1, 3, 40 if len(text) > 250 else 8]))
    # No position lies between the halves of a CRLF.
    start, end = (at - (text[at - 1 : at + 1] == "\r\n") for at in (start, end))
    return start, end, "".join(rng.choices(PIECES, k=rng.randint(1, 2)))


@pytest.mark.parametrize("encoding", UNITS)
def test_diagnostics_equal_a_fresh_check_after_random_edits(encoding):
    rng = random.Random(encoding)
    findings_seen = 0
    with connect(encoding) as client:
        buffer = Buffer(client, URI, MIXED)
        for step in range(700):
            text, edits = buffer.text, []
            if step % 50 == 0:
                edits.append((0, len(text), text := MIXED * 3))
            for _ in range(rng.randint(1, 5)):
                edits.append(edit := random_edit(rng, text))
                text = text[: edit[0]] + edit[2] + text[edit[1] :]
            buffer.edit(*edits)
            if rng.random() < 0.2:
                continue  # The next edit overtakes this one's check.
            found = [(d["range"], d["code"], d["message"]) for d in client.diagnostics(URI)]
            fresh = stylecheck.check(text)
            assert found == [(buffer.range(f.start, f.end), f.rule, f.message) for f in fresh]
            findings_seen += len(found)

        buffer.client.change(URI, {"text": MIXED})
        buffer.text = MIXED
        assert buffer.apply(buffer.actions("使う")[0]) == FIXED
    assert findings_seen > 300
    assert client.shown == []


@pytest.mark.parametrize("separator", ["\u2028", "\u2029", "\x85", "\f", "\v", "\x1c"])
def test_a_fix_hits_its_own_line_after_what_python_takes_for_a_line_break(open_file, separator):
    head = f"第1部{separator}第2部\n\n"
    buffer = open_file(head + POLITE + "\n次の文です。\n")
    buffer.edit((len(head + POLITE), len(head + POLITE), MIXED.removeprefix(POLITE).strip()))
    assert buffer.apply(buffer.actions("使う")[0]) == head + FIXED + "次の文です。\n"


def test_positions_past_the_end_mean_the_end(client, open_file):
    buffer = open_file(POLITE + "回線を")
    for line, character, text in (2, 99, "使"), (99, 0, "う。"):
        position = {"line": line, "character": character}
        client.change(buffer.uri, {"range": {"start": position, "end": position}, "text": text})
    buffer.text += "使う。"
    assert buffer.underlined() == ["使う"]


def test_an_empty_document_can_be_typed_into(open_file):
    buffer = open_file("")
    assert (buffer.underlined(), buffer.actions(), buffer.hover("")) == ([], [], None)
    buffer.append(MIXED)
    assert buffer.underlined() == ["使う"]


def test_half_an_emoji_does_not_stop_the_check(client, open_file):
    buffer = open_file(MIXED.replace("😀", "\ud83d"))
    buffer.text = MIXED.replace("😀", "?")
    assert buffer.underlined() == ["使う"]


def test_a_lone_cr_withholds_fixes_until_the_text_is_sent_again(client, open_file):
    buffer = open_file("前置き\r" + MIXED)
    assert buffer.underlined() == ["使う"]
    buffer.edit((0, 4, ""))
    assert buffer.actions("使う") == buffer.actions("使う") == []
    [message] = client.shown
    assert "lone carriage return" in message
    client.notify("textDocument/didSave", {**buffer.id, "text": buffer.text})
    assert buffer.apply(buffer.actions("使う")[0]) == FIXED


def test_an_unreadable_edit_withholds_fixes():
    with connect() as client:
        buffer = Buffer(client, URI, MIXED)
        client.send_bytes(b'{"jsonrpc": "2.0", "method": "textDocument/didChange", "\xff')
        assert buffer.actions("使う") == []
        buffer.append("回線は速い。\n対象は文書です。")
        assert buffer.underlined() == ["使う", "速い"]
