import subprocess
import sys

import pytest

from tests.server.editor import MIXED, Buffer, connect

# A server whose Markdown adapter has a bug, and is chatty on standard output.
FAULTY_SERVER = """
import stylecheck.formats.markdown as markdown
from stylecheck.cli import main

def parse(source, *rest, parse=markdown.parse):
    print("parsing", flush=True)
    return 1 / 0 if "爆" in source else parse(source, *rest)

markdown.parse = parse
main(["server", "--stdio"])
"""


def test_an_exception_on_one_document_is_shown_once_and_the_server_goes_on():
    with connect(command=[sys.executable, "-c", FAULTY_SERVER]) as client:
        broken = Buffer(client, "untitled:broken", "爆" + MIXED)
        assert broken.underlined() == []
        broken.append("追記です。")
        assert broken.underlined() == []
        assert Buffer(client, "untitled:sound", MIXED).underlined() == ["使う"]
        broken.edit((0, 1, ""))
        assert broken.underlined() == ["使う"]
    [message] = client.shown
    assert "broken: internal error (ZeroDivisionError)" in message


def test_a_half_typed_comment_is_underlined_and_raises_no_message(client, open_file):
    buffer = open_file(MIXED + "\n<!-- stylecheck-disable mixed-styl -->\n")
    assert buffer.underlined() == ["<!-- stylecheck-disable mixed-styl -->"]
    at = buffer.text.index(" -->")
    buffer.edit((at, at, "e"))
    assert buffer.underlined() == ["使う"]
    assert client.shown == []


@pytest.mark.parametrize(("shut_down", "status"), [(True, 0), (False, 1)])
def test_exit(shut_down, status):
    with connect() as client:
        if shut_down:
            client.request("shutdown", None)
        client.notify("exit", None)
        assert client.process.wait(60) == status


@pytest.mark.skipif(sys.platform == "win32", reason="only the end of the input is watched there")
def test_exits_when_its_client_dies_with_the_pipe_still_open():
    editor = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    with connect(processId=editor.pid) as client:
        assert Buffer(client, "untitled:a", MIXED).underlined() == ["使う"]
        editor.communicate(b"\n")
        assert client.process.wait(60) == 1
