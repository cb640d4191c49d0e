"""Re:VIEW as books are written in it."""

import pytest

from tests.formats.reading import convert, sentences


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "={ch} 章を読む\n===[column] 欄を読む\n述べる。\n===[/column]",
            "heading:章を読む|heading:欄を読む|述べる。",
        ),
        (
            "本手法@<fn>{a}は有効である@<bib>{b}。\n//footnote[a][@<code>{x[0\\]}で示す。]",
            "本手法は有効である[◇]。|footnote:◇で示す。",
        ),
        (
            r"@<code>{f{\}です。}と@<m>$です。$と@<list>{a}と@<mine>{です。}を使う。",
            "◇と◇と◇と◇を使う。",
        ),
        (
            "@<ruby>{明日, あす}は@<kw>{晴天, sunny}だ@<hidx>{索引です}@<comment>{注です。}。",
            "明日は晴天だ。",
        ),
        (
            "@<b>{@<code>{x}を使う}。一行目を書く@<br>{}二行目だ。",
            "◇を使う。|一行目を書く|二行目だ。",
        ),
        ("//sampleoutputbegin[例]\n見本です。\n//sampleoutputend\n続ける。", "続ける。"),
        ("//note{\n//sampleoutputend\n述べる。\n//}\n続ける。", "述べる。|続ける。"),
        ("結果を\n#@# 注です。\n示す。", "結果を示す。"),
        (
            " * 使う。\n   続ける。\n ** 読む。\n 1. 書く。\n本文だ。",
            "list:使う。|list:続ける。|list:読む。|list:書く。|本文だ。",
        ),
        (" : 用語です\n\t説明する。\n\n本文だ。", "list:説明する。|本文だ。"),
        (
            "//note[題です。]{\n述べる。\n//emlist[題です。]{\nコードです。\n//}\n続ける。\n//}",
            "述べる。|続ける。",
        ),
        (
            "//image[a][題です。]\n//image[b][題です。]{\n図です。\n//}\n"
            "//bibpaper[c][題]{\n本です。\n//}\n//lead{\n導く。\n//}",
            "導く。",
        ),
        (
            "//table[a][題です。]{\n使う\t読む\n------------\n.\t書く\n//}\n本文だ。",
            "table:使う|table:読む|table:書く|本文だ。",
        ),
        ("読む。\n//list[a][b]{\n閉じません。", "読む。"),
        ("//}\n@<code>{閉じません。\n\n読む。", "読む。"),
    ],
)
def test_what_is_read(source, expected):
    assert sentences("review", source) == expected
    assert sentences("review", "\ufeff" + source.replace("\n", "\r\n")) == expected


@pytest.mark.parametrize(
    ("source", "to", "expected"),
    [
        ("@<b>{保存し}ます。@<fn>{a}", "plain", "@<b>{保存する}。@<fn>{a}"),
        ("== 紙を使う\n\n@<hd>{ch|紙を使う}", "polite", "== 紙を使う\n\n@<hd>{ch|紙を使う}"),
        ("//footnote[使う][紙を使う。]", "polite", "//footnote[使う][紙を使います。]"),
        ("紙を@<ruby>{使, つか}う。", "polite", "紙を@<ruby>{使, つか}います。"),
    ],
)
def test_what_a_fix_leaves(source, to, expected):
    assert convert("review", source, to) == expected
