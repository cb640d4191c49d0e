"""AsciiDoc as Asciidoctor reads it."""

import pytest

from tests.formats.reading import convert, sentences


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("[ source , sh ]\nコードです。\n\n読む。", "読む。"),
        (
            "= 題を読む\n山田 太郎\n:lead: 属性です。 \\\n続きです。\n\n本文だ。",
            "heading:題を読む|本文だ。",
        ),
        (
            "本手法footnote:[付録で示す。]は有効である(((索引です)))。",
            "本手法は有効である。|footnote:付録で示す。",
        ),
        (
            "`です。`と+です。+とkbd:[です。]と{name}と<<sec>>とstem:[x]を使う。",
            "◇と◇と◇と◇と◇と◇を使う。",
        ),
        ("<<sec,節>>と link:a.html[資料] と https://a/b_c_d を見る。", "節と資料と ◇ を見る。"),
        (
            "これは *重要* で、**特**に[.big]#大切#だ。[line-through]#古いです。#",
            "これは重要で、特に大切だ。|◇",
        ),
        ("C++を使う。C++で書く。", "C++を使う。|C++で書く。"),
        ("一行目を書く +\n二行目を\n// 注です。\n書く。", "一行目を書く|二行目を書く。"),
        (
            "[NOTE]\n.題です。\n====\n述べる。\n\n----\n====\nコードです。\n----\n====\n\n"
            "TIP: 勧める。",
            "述べる。|勧める。",
        ),
        ("****\n補足する。\n****\n\n--\n開く。\n--", "補足する。|開く。"),
        (
            "[quote, 著者]\n引用です。\n\n[source]\n////\n注です。\n////\nコードです。\n\n"
            "[verse]\n--\n詩です。\n--\n\n 字下げです。\n\n> 引用です。",
            "",
        ),
        (
            '"引用です。"\n-- 著者\n\n....\n出力です。\n....\n\n++++\n生です。\n++++\n\n'
            "```js\nコードです。\n```",
            "",
        ),
        (
            "* 使う。\n続ける。\n** 読む。\n+\n添える。\n\n. 書く。\n\n本文だ。",
            "list:使う。|list:続ける。|list:読む。|list:添える。|list:書く。|本文だ。",
        ),
        (
            "用語です:: 説明する。\n別です::\n\n  述べる。\n\n<1> 呼び出す。",
            "list:説明する。|list:述べる。|list:呼び出す。",
        ),
        ("[bibliography]\n== 文献\n\n* [[[a]]] 題です。", "heading:文献"),
        (
            '[cols="1,2"]\n|===\n|使う 2+|読む\n\nm|コードです\na|書く。\n|===',
            "table:使う|table:読む|table:書く。",
        ),
        ("image::a.png[説明です。]\ninclude::b.adoc[]\nifdef::x[]\n読む。\nendif::[]", "読む。"),
        ("古い題です\n-----\n読む。", "heading:古い題です|読む。"),
        ("読む。\n\n----\n閉じません。", "読む。"),
        ("====\n* 読む。\n\n`書く。", "list:読む。|`書く。"),
    ],
)
def test_what_is_read(source, expected):
    assert sentences("asciidoc", source) == expected
    assert sentences("asciidoc", "\ufeff" + source.replace("\n", "\r\n")) == expected


@pytest.mark.parametrize(
    ("source", "to", "expected"),
    [
        ("設定を *保存し* ます。", "plain", "設定を *保存する* 。"),
        (
            "紙を**使う**footnote:[裏も使う。]。",
            "polite",
            "紙を**使います**footnote:[裏も使います。]。",
        ),
        ("これは `x` です。", "dearu", "これは `x` である。"),
        ("例を示します\n----\na\n----", "plain", "例を示します\n----\na\n----"),
        ("== 紙を使う\n\n<<紙を使う>>", "polite", "== 紙を使う\n\n<<紙を使う>>"),
        ("<<使う>>を使う。", "polite", "<<使う>>を使います。"),
    ],
)
def test_what_a_fix_leaves(source, to, expected):
    assert convert("asciidoc", source, to) == expected
