"""What `[prose] read` and `skip` can name, and what is counted when it is left unread."""

import pytest

from benchmarks.samples import MARKUPS, fill
from tests.formats.reading import each_format, prose

UNKNOWN = [
    ("markdown", "```{kadai}\n@@\n```"),
    ("mdx", "<kadai>\n\n@@\n\n</kadai>"),
    ("mdx", "<kadai>@@</kadai>"),
    ("html", "<kadai><p>@@</p></kadai>"),
    ("latex", "\\begin{kadai}\n@@\n\\end{kadai}"),
    ("latex", "\\kadai{@@}"),
    ("typst", "#kadai[@@]"),
    ("typst", '#kadai("a")[\n  @@\n]'),
    ("typst", "#kadai(block[@@])"),
    ("typst", "#let kadai = [@@]"),
    ("typst", "#block(kadai: [@@])"),
    ("rst", ".. kadai::\n\n   @@"),
    ("asciidoc", "[kadai]\n@@"),
    ("asciidoc", "[kadai]\n====\n@@\n===="),
    ("review", "//kadai{\n@@\n//}"),
    ("review", "@<kadai>{@@}"),
]

KNOWN = [
    ("markdown", "note", ":::note\n@@\n:::"),
    ("markdown", "note", "```{note}\n@@\n```"),
    ("markdown", "note", "!!! note\n\n    @@"),
    ("markdown", "note", "> [!NOTE]\n> @@"),
    ("markdown", "callout-tip", "::: {.callout-tip}\n@@\n:::"),
    ("markdown", "notice", "{{% notice %}}\n@@\n{{% /notice %}}"),
    ("markdown", "raw", "{% raw %}\n@@\n{% endraw %}"),
    ("markdown", "Mine", "<Mine>\n\n@@\n\n</Mine>"),
    ("markdown", "voice", '<div class="a voice">\n\n@@\n\n</div>'),
    ("mdx", "ShareCard", "<ShareCard>\n  @@\n</ShareCard>"),
    ("mdx", "voice", '<div className="voice">@@</div>'),
    ("html", "aside", "<aside>@@</aside>"),
    ("html", "voice", '<p class="voice">@@</p>'),
    ("latex", "proof", "\\begin{proof}@@\\end{proof}"),
    ("latex", "textbf", "\\textbf{@@}"),
    ("typst", "proof", "#proof[@@]"),
    ("typst", "abstract", "#show: t.with(abstract: [@@])"),
    ("rst", "note", ".. note:: @@"),
    ("rst", "voice", ".. container:: voice\n\n   @@"),
    ("asciidoc", "NOTE", "NOTE: @@"),
    ("asciidoc", "NOTE", "[NOTE]\n====\n@@\n===="),
    ("asciidoc", "voice", "[.voice]\n@@"),
    ("review", "note", "//note{\n@@\n//}"),
]


@pytest.mark.parametrize(("name", "markup"), UNKNOWN)
def test_an_unknown_construct_is_counted_until_it_is_named(name, markup):
    source = fill(markup, "解く。示す。") + "\n\n読む。"
    assert prose(name, source) == "読む。|?kadai×2"
    assert prose(name, source, read=["kadai"]) == "解く。示す。|読む。"
    assert prose(name, source, skip=["kadai"]) == "読む。"


@pytest.mark.parametrize(("name", "construct", "markup"), KNOWN)
def test_a_known_construct_can_be_skipped(name, construct, markup):
    source = fill(markup, "解く。") + "\n\n読む。"
    assert prose(name, source) == "解く。|読む。"
    assert prose(name, source, skip=[construct]) == "読む。"


@each_format
def test_block_quotes_have_one_name_in_every_format(format):
    source = fill(MARKUPS[format.name].quotation, "回れ。")
    assert prose(format.name, source) == "quotation:回れ。"
    assert prose(format.name, source, read=["blockquote"]) == "回れ。"
    assert prose(format.name, source, skip=["blockquote"]) == ""


@each_format
def test_code_is_not_counted(format):
    assert prose(format.name, fill(MARKUPS[format.name].listing, "処理する。")) == ""


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        ("mdx", "<Mine>\n\n解く。\n\n```\n処理する。\n```\n\n</Mine>", "?Mine×1"),
        ("mdx", "> <Mine>解く。</Mine>", ""),
        ("html", "<x-a><pre>処理する。</pre>English only.</x-a>", ""),
        ("html", '<div class="toc"><p>解く。</p></div>', "?toc×1"),
        ("latex", "\\begin{align}\\text{とする。}\\end{align}\\texttt{出る。}\\title{題だ。}", ""),
        ("latex", "\\mine{a}% 書体を選ぶ。\n{5\\%減る。}", "?mine×1"),
        ("review", "@<hd>{値を保存する。}", ""),
        ("typst", "#mine[解く。`処理する。`]", "?mine×1"),
        ("rst", ".. math::\n\n   とする。\n\n.. todo:: 直す。", ""),
        ("asciidoc", "[plantuml]\n--\n図だ。\n--", ""),
    ],
)
def test_only_japanese_that_may_be_prose_is_counted(name, source, expected):
    assert prose(name, source) == expected


@pytest.mark.parametrize("name", ["markdown", "mdx", "html", "asciidoc"])
@pytest.mark.parametrize(
    "front_matter",
    [
        "---\ntitle: 題だ。\ndescription: 解く。 # 注だ。\n---",
        '---\ndescription: "解く。"\ntitle: 題だ。\n---',
        "---\ndescription: >-\n  解\n  く。\ntitle: 題だ。\n---",
        "---\nseo:\n  description: |\n    解く。\n  title: 題だ。\n---",
        "---\ndescription:\n- 解く。\n---",
        "+++\ntitle = '題だ。'\ndescription = '解く。'\n+++",
    ],
)
def test_a_key_of_the_front_matter_can_be_read(name, front_matter):
    source = f"{front_matter}\n\n読む。"
    assert prose(name, source) == "読む。"
    assert prose(name, source, read=["description"]) == "解く。|読む。"


def test_a_field_at_the_top_of_restructuredtext_can_be_read():
    assert prose("rst", ":summary: 解く。\n:author: 私だ。", read=["summary"]) == "list:解く。"


def test_every_argument_of_a_named_command_is_read():
    assert prose("latex", "\\qa{問う。}{答える。}", read=["qa"]) == "問う。|答える。"
