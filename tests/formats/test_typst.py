"""Typst: markup, and content inside code."""

import pytest

from tests.formats.reading import convert, sentences


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "本手法#footnote[付録で示す。]は有効である。",
            "本手法は有効である。|footnote:付録で示す。",
        ),
        ("有効である @smith2020 。@fig:a に示す#cite(<b>)。", "有効である[◇]。|[◇]に示す[◇]。"),
        ("= 節を読む <sec>\n本文を書く。", "heading:節を読む|本文を書く。"),
        (
            '#import "a.typ": *\n#let x = [定義です。]\n#show: t.with(\n  title: [題です。'
            "],\n)\n読む。",
            "読む。",
        ),
        ('#let f(x) = {\n  "]です。"\n  [中です。]\n}\n#set text(lang: "ja"); 読む。', "読む。"),
        (
            "- 使う。\n  続ける。\n  + 読む。\n\n本文だ。\n/ 用語です: 説明する。",
            "list:使う。|list:続ける。|list:読む。|本文だ。|list:説明する。",
        ),
        ("- 使う\n本文だ。", "list:使う|本文だ。"),
        ("#list([使う], [読む])#enum[書く][消す]", "list:使う|list:読む|list:書く|list:消す"),
        (
            "#figure(table(columns: 2, table.header[見る][聞く], [使う]), caption: [題です。])",
            "table:見る|table:聞く|table:使う",
        ),
        ("#figure(caption: text[題です。])[図です。]\n#align(center)[未来を考える]", ""),
        (
            '#theorem("名です。")[正しい。]\n#mine[不明です。]\n#quote[#footnote[注です。]]',
            "正しい。",
        ),
        ('#text(fill: red)[赤で示す。]#link("https://a/")を見る。', "赤で示す。|◇を見る。"),
        ("読む。// 注です。\n/* 外です。/* 中です。*/ 外です。*/書く。", "読む。|書く。"),
        ("https://example.com/a_b を見る。", "◇ を見る。"),
        ('値$x "です。" y$と`です。`と#x を使う。', "値◇と◇と◇を使う。"),
        ("````md\n```\n中です。\n```\n````\n読む。", "読む。"),
        (r"\#と\*と[注]を使う。", "#と*と[注]を使う。"),
        ("#ruby[あす][明日]は晴れる。", "明日は晴れる。"),
        ("#if x [真です。] else [偽です。]\n\n読む。", "真です。|偽です。|読む。"),
        ("読む。#quote[閉じません。\n\n続きです。", "読む。"),
        ("読む。`閉じません。\n\n続きです。", "読む。|続きです。"),
        ("*読む。\n\n]書く。", "読む。|]書く。"),
        ("#block[\n  - 使う。\n]\n本文だ。", "list:使う。|本文だ。"),
    ],
)
def test_what_is_read(source, expected):
    assert sentences("typst", source) == expected
    assert sentences("typst", "\ufeff" + source.replace("\n", "\r\n")) == expected


@pytest.mark.parametrize(
    ("source", "to", "expected"),
    [
        ("*保存し*ます。 @a", "plain", "*保存する*。 @a"),
        ("紙を使う#footnote[裏も使う。]。", "polite", "紙を使います#footnote[裏も使います。]。"),
        ("これは #name です。", "dearu", "これは #name である。"),
        ("これは#strong[速い]です。", "plain", "これは#strong[速い]。"),
        ("これは#strong[速い]です(注)。", "plain", "これは#strong[速い]です(注)。"),
        ('#raw("使う。")を使う。', "polite", '#raw("使う。")を使います。'),
    ],
)
def test_what_a_fix_leaves(source, to, expected):
    assert convert("typst", source, to) == expected
