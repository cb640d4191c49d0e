"""The actions that write a comment: ignore this line, and set this document's style."""

import re

import pyromark
import pytest

from stylecheck.formats import FORMATS
from tests.server.editor import MIXED, POLITE
from tests.server.samples import framed

IGNORE = "quickfix.stylecheck.ignore"
SET = "refactor.rewrite.stylecheck.style"

MARKDOWN = {
    "paragraph": "回線を使う。",
    "middle of a paragraph": "前の行です。\n回線を**使う**。\n次の行です。",
    "wrapped": "転送には\n回線を使う。次の文は\n続きます。",
    "hard break": "回線を使う。  \n次の行です。",
    "backslash": "回線を使う。\\\n次の行です。",
    "bold": "**回線を使う。**",
    "tight list": "1. 始めます。\n2. `a` の回線を使う。\n3. 終えます。",
    "loose list": "- 始めます。\n\n- 終えます。\n\n- 回線を使う。",
    "alert": "> [!NOTE]\n> 回線を使う。",
    "html": "<details>\n<p>回線を使う。</p>\n</details>",
}
OTHERS = {
    "a.txt": "前の行です。\n回線を使う。\n次の行です。",
    "a.tex": "\\begin{itemize}\n" + "\\item 始めます。\n" * 2 + "\\item 回線を使う。\\end{itemize}",
    "b.tex": "前の行です。\n回線を使う。% 注\n次の行です。",
    "a.rst": "前の行です。\n回線を使う。\n次の行です。",
    "b.rst": "- 始めます。\n- 回線を使う。\n- 終えます。",
    "c.rst": ".. note::\n\n   回線を使う。",
    "a.adoc": "* 始めます。\n\n* 回線を使う。\n\n* 終えます。",
    "b.adoc": "前の行です。\n回線を使う。\n次の行です。",
    "a.re": " * 始めます。\n * 回線を使う。\n * 終えます。",
    "a.typ": "- 始めます。\n- 回線を使う。\n- 終えます。",
    "a.html": "<ul><li>始めます。<li>回線を使う。<li>終えます。</ul>",
    "a.mdx": "<Note>\n前の行です。\n回線を使う。\n</Note>",
}


def rendered(markdown):
    html = pyromark.html(markdown, options=pyromark.Options.ENABLE_YAML_STYLE_METADATA_BLOCKS)
    return re.sub(r"(?m)^<!--.*?-->\r?\n|<!--.*?-->", "", html)


def ignore(buffer):
    assert buffer.underlined() == ["使う", "思う"]
    [action] = buffer.actions("使う", only=IGNORE)
    buffer.apply(action)
    assert buffer.underlined() == ["思う"]
    return buffer.text


def around(passage):
    return f"{POLITE * 2}{passage}\n\n転送は速いと思う。\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("passage", MARKDOWN.values(), ids=MARKDOWN)
def test_ignoring_a_line_leaves_markdown_rendering_as_it_did(open_file, passage, newline):
    text = around(passage).replace("\n", newline)
    assert rendered(ignore(open_file(text))) == rendered(text)


@pytest.mark.parametrize("name", OTHERS)
def test_ignoring_a_line_in_other_formats(open_file, name):
    text = around(OTHERS[name]).replace("\n", "\r\n")
    ignored = ignore(open_file(text, name, "plaintext"))
    assert ignored.count("\n") == ignored.count("\r\n")


@pytest.mark.parametrize(
    "head", ["", "---\ntitle: 題\n---\n", "---\ntitle: 題\n---\n\n# 題\n\n", "- 項目です。\n\n"]
)
def test_setting_the_style_keeps_front_matter_and_titles_first(open_file, head):
    buffer = open_file(head + MIXED)
    buffer.apply(buffer.actions(only=f"{SET}.plain")[0])
    assert buffer.text.startswith(head)
    assert rendered(buffer.text) == rendered(head + MIXED)
    assert "使う" not in buffer.underlined()


@pytest.mark.parametrize("format", FORMATS, ids=lambda format: format.name)
def test_setting_the_style_again_replaces_the_comment(open_file, format):
    buffer = open_file(framed(format, MIXED), f"a{format.suffixes[0]}", "plaintext")
    first = buffer.apply(buffer.actions(only=f"{SET}.plain")[0])
    assert len(buffer.underlined()) == 2
    assert buffer.actions(only=f"{SET}.plain") == []
    assert buffer.apply(buffer.actions(only=f"{SET}.polite")[0]) == first.replace("plain", "polite")
    assert buffer.underlined() == ["使う"]
