"""Ruby and addresses, which writers type into the text of every format."""

import pytest

from benchmarks.samples import paragraph
from tests.formats.reading import convert, each_format, prose

TYPED_RUBY = ["飲《の》", "｜飲《の》", "飲（の）", "飲(の)"]
MARKED_RUBY = [
    ("markdown", "{@@|%%}"),
    ("markdown", "[@@]{%%}"),
    ("markdown", "<ruby>@@<rt>%%</rt></ruby>"),
    ("markdown", "<ruby><rb>@@</rb><rp>(</rp><rt>%%</rt><rp>)</rp></ruby>"),
    ("markdown", "<ruby>@@<rt>%%</ruby>"),
    ("mdx", "<ruby>@@<rt>%%</rt></ruby>"),
    ("mdx", "{@@|%%}"),
    ("html", "<ruby>@@<rp>(<rt>%%<rp>)</ruby>"),
    ("latex", "\\ruby{@@}{%%}"),
    ("typst", "#ruby[%%][@@]"),
    ("typst", '#ruby("@@", "%%")'),
    ("review", "@<ruby>{@@, %%}"),
    ("rst", " :ruby:`@@<%%>` "),
    ("text", "@@《%%》"),
    ("text", "@@(%%)"),
]


@each_format
@pytest.mark.parametrize("ruby", TYPED_RUBY)
def test_a_verb_is_conjugated_through_its_ruby(format, ruby):
    polite, plain = (paragraph(format.name, f"茶を{ruby}{end}。") for end in ("みました", "んだ"))
    assert convert(format.name, polite, "plain") == plain
    assert convert(format.name, plain, "polite") == polite


@pytest.mark.parametrize(("name", "markup"), MARKED_RUBY)
def test_no_fix_parts_a_verb_from_its_reading(name, markup):
    def sentence(base, reading, ending):
        return f"本が{markup.replace('@@', base).replace('%%', reading)}{ending}。"

    source = sentence("来", "く", "る") + sentence("並", "なら", "ぶ")
    assert convert(name, source, "polite") == sentence("来", "く", "る") + sentence(
        "並", "なら", "びます"
    )
    assert convert(name, sentence("来", "き", "ます"), "plain") == sentence("来", "き", "ます")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("絵画《睡蓮》を見る。", "絵画《睡蓮》を見る。"),
        ("設定(など)を見る。", "設定(など)を見る。"),
        ("《《必ず》》読む［＃「読む」に傍点］。", "必ず読む。"),
        ("｜読む《よむ》。", "読む。"),
    ],
)
def test_what_is_ruby(source, expected):
    assert prose("text", source) == expected


@each_format
@pytest.mark.parametrize(
    "address",
    [
        "https://example.com/wiki/猫である",
        "www.example.com/wiki/猫である",
        "https://example.com/wiki/AIは道具である",
        "https://example.com/wiki/はてしない物語である",
        "https://example.com/?q=人々・犬である",
        "example.co.jp/wiki/猫である",
    ],
)
def test_japanese_in_an_address_is_not_prose(format, address):
    blocks = (paragraph(format.name, text) for text in (address, f"出典は {address}", "読む。"))
    assert "ある" not in prose(format.name, "\n\n".join(blocks))


@each_format
@pytest.mark.parametrize(
    "rest", ["を見て読む。", "/を見て読む。", "/aで読む。", "/aで設定し\nてから読む。"]
)
def test_the_sentence_after_an_address_is_prose(format, rest):
    source = paragraph(format.name, f"次の https://example.com{rest}")
    assert prose(format.name, source).endswith(rest.lstrip("/a").replace("\n", ""))
