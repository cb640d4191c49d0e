"""The rules see the same prose in every format, and their fixes leave its markup whole."""

import pytest

import stylecheck

PROSE = "設定をを開き、{}することができます。意見は的を得ています。夜景が見れます"
MENDED = "設定を開き、{}できます。意見は的を射ています。夜景が見られます。"
BOLD = {
    "markdown": "**変更**",
    "mdx": "**変更**",
    "html": "<b>変更</b>",
    "latex": r"\textbf{変更}",
    "typst": "#strong[変更]",
    "rst": r"\ **変更**\ ",
    "asciidoc": "**変更**",
    "review": "@<b>{変更}",
    "text": "変更",
}
CODE = {
    "markdown": "`{}`",
    "html": "<code>{}</code>",
    "latex": r"\texttt{{{}}}",
    "typst": "`{}`",
    "rst": r"\ ``{}``\ ",
    "asciidoc": "``{}``",
    "review": "@<code>{{{}}}",
}


@pytest.mark.parametrize("format", BOLD)
def test_fixes_combine_around_markup(format):
    text = PROSE.format(BOLD[format]) + "\n"
    fixed = stylecheck.fix(text, format=format, select=["mistakes", "readability"], unsafe=True)
    assert fixed == MENDED.format(BOLD[format]) + "\n"


@pytest.mark.parametrize("format", CODE)
def test_code_counts_toward_the_length_of_a_sentence(format):
    texts = (f"値は{CODE[format].format('x' * length)}です。\n" for length in (95, 96))
    counts = [len(stylecheck.check(text, format=format, select="long-sentence")) for text in texts]
    assert counts == [0, 1]


@pytest.mark.parametrize(
    ("format", "name"),
    [
        ("markdown", "まず docs/シュミレーション結果.md を開く。"),
        ("markdown", "まずシュミレーション.xlsxを開く。"),
        ("text", r"まずC:\作業\シュミレーションを開く。"),
        ("text", r"まずシュミレーション\結果を開く。"),
        ("markdown", "まず #シュミレーション を開く。"),
        ("rst", "まず シュミレーション_ を開く。"),
        ("rst", "シュミレーションの節_ を開く。"),
    ],
)
def test_a_name_that_leads_somewhere_is_not_fixed_unseen(format, name):
    fixed = stylecheck.fix(f"{name}次にシュミレーションをする。\n", format=format)
    assert fixed == f"{name}次にシミュレーションをする。\n"
