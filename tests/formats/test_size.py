"""Nesting and repetition far beyond what anyone writes."""

import pytest

from tests.formats.reading import each_format, sentences
from tests.formats.soup import SCRAPS

DEPTH = 10_000


@pytest.mark.parametrize(
    ("name", "opener", "closer", "scope"),
    [
        ("markdown", "- ", "", "list:"),
        ("mdx", "<Note>", "</Note>", ""),
        ("latex", "{", "}", ""),
        ("latex", "\\begin{itemize}\\item ", "\\end{itemize}", "list:"),
        ("typst", "#strong[", "]", ""),
        ("typst", "- ", "", "list:"),
        ("rst", "- ", "", "list:"),
        ("review", "//note{\n", "\n//}", ""),
        ("html", "<ul><li>", "</ul>", "list:"),
    ],
)
def test_prose_is_found_at_any_depth(name, opener, closer, scope):
    assert sentences(name, f"{opener * DEPTH}本を読む。{closer * DEPTH}") == f"{scope}本を読む。"


def test_asciidoc_lists_nest_to_any_depth():
    source = "".join(f"{'*' * level} a\n" for level in range(1, 2000)) + ". 本を読む。"
    assert sentences("asciidoc", source) == "list:本を読む。"


@each_format
def test_what_comes_before_a_run_of_openers_is_still_read(format):
    for scrap in [*SCRAPS[format.name], *"[{(<*_`\\"]:
        prose = format.parse(f"本を読む。\n\n{scrap * 500}")
        assert prose.blocks[0].text.startswith("本を読む。"), scrap
