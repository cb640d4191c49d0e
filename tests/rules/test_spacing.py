import random

import pyromark
import pytest

import stylecheck
from benchmarks.samples import MARKUPS, fill, paragraph

KINDS = ("letters", "digits", "punctuation", "code", "links", "emphasis", "brackets", "slashes")


def fixed(text, format="markdown", unsafe=True, **options):
    settings = stylecheck.Settings(select=frozenset(["spacing"]), rules={"spacing": options})
    return stylecheck.fix(text, format=format, settings=settings, unsafe=unsafe)


@pytest.mark.parametrize(
    ("kind", "tight", "spaced"),
    [
        ("letters", "サーバーPython3とC++を使う。", "サーバー Python3 と C++ を使う。"),
        ("digits", "値は1.5か20%だ。", "値は 1.5 か 20% だ。"),
        ("punctuation", "まず、Git。", "まず、 Git 。"),
        ("code", "まず`ls`を使い、`cd`。", "まず `ls` を使い、`cd`。"),
        (
            "links",
            "まず[表](a.md)と<https://a.jp>を見る。",
            "まず [表](a.md) と <https://a.jp> を見る。",
        ),
        ("emphasis", "まず**表**と*図*を見る。", "まず **表** と *図* を見る。"),
        ("brackets", "まず「表」を見る。", "まず 「表」 を見る。"),
        ("slashes", "入力/出力を見る。", "入力 / 出力を見る。"),
    ],
)
def test_each_kind_can_be_set_either_way(kind, tight, spaced):
    off = dict.fromkeys(KINDS, "off")
    assert fixed(tight, **off | {kind: "always"}) == spaced
    assert fixed(spaced, **off | {kind: "never"}) == tight


@pytest.mark.parametrize(
    ("text", "options", "wanted"),
    [
        ("まず`ls` を使う。", {"code": "before"}, "まず `ls`を使う。"),
        ("設定 を変える。山田 太郎だ。", {}, "設定を変える。山田 太郎だ。"),
        ("設定を 変える。ウェブ サイトだ。", {"japanese": True}, "設定を変える。ウェブ サイトだ。"),
        ("ウェブ　サイトだ。", {"katakana": True}, "ウェブ サイトだ。"),
        ("速い！ なぜか？ 軽い。", {"exclamation": True}, "速い！　なぜか？ 軽い。"),
        ("速い！ なぜか？ 軽い。", {"question": True}, "速い！ なぜか？　軽い。"),
        (
            "EコマースとGitだ。",
            {"letters": "always", "allow": ["Eコマース"]},
            "Eコマースと Git だ。",
        ),
        ("# Git の話\n\n**Git の話**", {"letters": "never", "styled": False}, None),
        ("# Git の話\n\n**Git の話**", {"letters": "never"}, "# Gitの話\n\n**Gitの話**"),
        ("図1 構成\n\n# 1.2 概要", {"digits": "never"}, None),
        ("まず\nGit\nを使う。", {"letters": "always"}, None),
        ("3つの CSV と2つの XML を5回読む。", {}, None),
        ("まず Gitを使う。", {}, None),
        ("まず [Git](a) と [Vim](b) と[表](c)を見る。", {}, None),
    ],
)
def test_options_and_majorities(text, options, wanted):
    assert fixed(text, **options) == (wanted or text)


@pytest.mark.parametrize(
    ("format", "text"),
    [
        ("markdown", "まず _表_ と **「図」** と **`ls`** を見る。"),
        ("markdown", "まず https://a.jp/b を見て、www.a.jp を見る。"),
        ("rst", "まず **表** と ``ls`` と `図 <a>`_ と Git_ を見る。"),
        ("rst", "「表」 ``ls`` 「図」"),
        ("asciidoc", "まず *表* と `ls` と link:a[図] を見る。"),
        ("gettext", 'msgid "a"\nmsgstr "まず **表** と ``ls`` を見る。"\n'),
        ("vimhelp", "まず |tag| と `ls` を見る。"),
        ("typst", "まず *表* と @fig を見る。"),
        ("latex", r"まず\LaTeX を使う。"),
    ],
)
def test_a_space_that_markup_needs_stays(format, text):
    assert fixed(text, format, **dict.fromkeys(KINDS, "never")) == text


@pytest.mark.parametrize(
    "text", ["東京　Tokyoを見る。", "山田 太郎が来る。", "稼働率 99%", "「Git の設定」を開く。"]
)
def test_a_space_that_may_part_two_phrases_is_not_removed_unseen(text):
    options = {"letters": "never", "digits": "never", "japanese": True}
    assert fixed(text, unsafe=False, **options) == text != fixed(text, **options)


@pytest.mark.parametrize("name", MARKUPS)
def test_every_format_is_fixed(name):
    def text(space):
        bold = fill(MARKUPS[name].strong, f"この{space}Vim{space}を使う")
        return paragraph(name, f"まず{space}Git{space}を入れ、{bold}。")

    assert fixed(text(""), name, letters="always") == text(" ")
    assert fixed(text(" "), name, letters="never") == text("")


@pytest.mark.parametrize("policy", ["always", "never"])
def test_no_fix_changes_how_markdown_renders(policy):
    atoms = [
        *"あを漢A1    「」（）、/:()[]!\n",
        "**強調**",
        "*図*",
        " _表_ ",
        " **「注」** ",
        "`c`",
    ]
    atoms += ["[表](x)", "[`c`](y)", "<https://a.jp>", "<b>太</b>", "&amp;", "![図](p)"]
    rng, changed = random.Random(0), 0
    for _ in range(1000):
        text = f"あ{''.join(rng.choices(atoms, k=6))}ん"
        after = fixed(text, japanese=True, **dict.fromkeys(KINDS, policy))
        changed += after != text
        assert pyromark.html(after).replace(" ", "") == pyromark.html(text).replace(" ", ""), text
    assert changed > 100


def test_emphasis_inside_other_markup_gets_no_spaces():
    text = "[**表**と**図**](a.md)"
    assert fixed(text, emphasis="always") == text
