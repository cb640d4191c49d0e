"""The page on formats says what the code does."""

import re
from pathlib import Path
from textwrap import dedent

import pytest

from stylecheck.document.document import MAX_CHARACTERS
from stylecheck.formats.blocks import ProseOptions, Scope
from tests.formats.reading import convert, each_format

PAGE = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")


def examples(language):
    return [dedent(code) for code in re.findall(rf"(?s)```{language}\n(.*?) *```", PAGE)]


@each_format
def test_the_table_lists_the_format(format):
    suffixes = " ".join(f"`{suffix}`" for suffix in format.suffixes)
    assert f"| `{format.name}` | {suffixes} | `{format.comment.replace('{}', '…')}` |" in PAGE


def test_the_limit_is_stated():
    assert f"{MAX_CHARACTERS:,} characters" in PAGE


@pytest.mark.parametrize(("name", "to"), [("latex", "dearu"), ("rst", "polite")])
def test_before_and_after(name, to):
    before, after = examples(name)
    assert convert(name, before, to) == after


def test_the_example_adapter_reads_prose():
    adapter = {}
    exec(examples("python")[0], adapter)
    prose = adapter["parse"]("!見出し\n>引用です。\n{x}を''使う''。;;注", ProseOptions())
    assert [(block.scope, block.text) for block in prose.blocks] == [
        (Scope.HEADING, "見出し"),
        (Scope.QUOTATION, "引用です。"),
        (Scope.BODY, "◇を使う。"),
    ]
    assert [comment.text for comment in prose.comments] == ["注"]
