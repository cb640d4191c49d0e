"""Prose that is easy to miss or to mistake, and the scope that each format gives it."""

import pytest

from stylecheck.formats import format_named
from stylecheck.formats.blocks import Scope
from tests.formats.reading import prose

MDX = [
    ("読む。\n\n    書く。\n\n\t\t消す。", "読む。|書く。|消す。"),
    ("    読む。\n\n- 使う。\n\n        添える。", "読む。|list:使う。|list:添える。"),
    ("<Tabs>\n      一行目を\n      書く。\n</Tabs>", "一行目を書く。"),
    ("PIDは$$で見る。\n\n{/* 注です。\n\n注です。 */}\n\n読む。", "PIDは$$で見る。|読む。"),
    ("価格は$5だ。{'値です。'}は$3だ。", "価格は$5だ。◇は$3だ。"),
    ("<A b={<b>手順 1) 選ぶ</b>} />\n\n読む。", "読む。"),
    ("<A b={<b>(注 it's</b>} />\n\n読む。", "読む。"),
    ("<A b={/[(']/} c={a > 1} />\n\n読む。", "読む。"),
    ("export const A = () => <p>:( 文です。</p>\n\n読む。", "読む。"),
    ("export const a = /\\(|[(]/\n\n読む。", "読む。"),
    ("{a.map(b => (\n\n  <p>文です。</p>\n))}\n\n読む。", "読む。"),
    ("<Mine>\n\n読む。", "読む。"),
    ("<Card>\n  一か所に集める\n</Card>", "label:一か所に集める"),
    (
        "<Quote>\n  引用です。\n</Quote>\n<Figure>\n  並ぶ。\n</Figure>",
        "quotation:引用です。|caption:並ぶ。",
    ),
    ("これは<Tip>添える。</Tip>だ。", "これは◇だ。|添える。"),
    ("<Note>読む。</Note>\n<Note>書く。</Note>", "読む。|書く。"),
    ("<Sandpack>\n\n```js\n// 注です。\n```\n\n</Sandpack>\n\n読む。", "読む。"),
    ("<Image src='a' />\n*並ぶ。*", "caption:並ぶ。"),
    ("<table>\n  <tr>\n    <td>使う</td>\n  </tr>\n</table>\n読む。", "table:使う|読む。"),
]

HTML = [
    ('<body class="has-title toc"><main class="quote"><p>読む。', "読む。"),
    (
        '<div class="page-title"><h2>題</h2><p>読む。</p>副題を書く</div>',
        "heading:題|読む。|label:副題を書く",
    ),
    ('<div class="layout has-code with-quote no-caption"><p>読む。</div>', "読む。"),
    ('<form><table role="presentation"><tr><td><p>読む。</table></form>', "読む。"),
    ('<div class="toc"><h1>題</h1><p>読む。</div>', "heading:題|読む。"),
    ('<body><div class="page-quote"><p>読む。</div></body>', "読む。"),
    ('<body><div class="quote"><p>引用だ。</div><p>読む。', "quotation:引用だ。|読む。"),
    ("<? $a->b('値です。') ?>", ""),
    ("<app-layout><p>読む。</p></app-layout><center>書く。</center>", "読む。|書く。"),
    ('<p>これは<span class="highlight">重要</span>だ。', "これは重要だ。"),
    ("{# <p>注です。</p> #}<%# <p>注です。</p> %>{% comment %}<p>注です。{% endcomment %}", ""),
    ("{% if a > b %}<p>読む。</p>{% endif %}{% t '<b>値です。</b>' %}", "読む。"),
    ('<a href="<?= "a" ?>" title="{{ "値です。" }}">資料</a>を読む。', "資料を読む。"),
    ("<p>{{ a</p>\n\n<p>読む。{% b</p><p>書く。", "読む。{% b|書く。"),
    ("<script>a = {{b: 1</script><p>読む。}}", "読む。}}"),
    ("<p>読む。<?php $a = '<p>値です。';", "読む。"),
    ("<p>読む。<pre>書く。", "読む。|!<pre>×1"),
    ("<p>読む。<!-- <p>書く。", "読む。|!<!--×1"),
    (
        "<blockquote><h2>題</h2><ul><li>引用だ。</ul></blockquote>",
        "quotation:題|quotation:引用だ。",
    ),
    (
        "<dl><dt>用語<dd>述べる。</dl><table><caption>表題</table>",
        "label:用語|list:述べる。|caption:表題",
    ),
    ("<p><img src=a><br><em>並ぶ。</em></p><p>読む。", "caption:並ぶ。|読む。"),
    ("<p>1 < 2 だ。3 > 2 だ。", "1 < 2 だ。3 > 2 だ。"),
]

LATEX = [
    ("読む。\n\\endinput\n書く。", "読む。"),
    (
        "\\Jabstract{述べる。}\\jabst{示す。}\\begin{eabstract}書く。\\end{eabstract}",
        "述べる。|示す。|書く。",
    ),
    (
        "\\documentclass{a}\n\\title{題だ。}\n\\abstract{\n述べる。}\n\\begin{document}読む。",
        "述べる。|読む。",
    ),
    ("\\begin{abstract}{\\small 述べる。}\\end{abstract}", "述べる。"),
    ("\\twocolumn[\\maketitle\\begin{abstract}述べる。\\end{abstract}]\n読む。", "述べる。|読む。"),
    *(
        (f"\\begin{{{name}}}{argument}\n読む。\\end{{{name}}}", "読む。")
        for name, argument in {
            "onehalfspace": "",
            "doublespace": "",
            "singlespace*": "",
            "spacing": "{1.5}",
            "adjustwidth": "{1em}{0em}",
            "multicols*": "{2}",
            "flushleft": "",
            "center": "",
            "otherlanguage": "{japanese}",
            "CJK*": "{UTF8}{min}",
            "small": "",
            "mythm": "",
            "RaggedRight": "",
            "leftbar": "",
            "boxedminipage": "{5cm}",
        }.items()
    ),
    (
        "\\declaretheorem[name=問]{toi}\\newtcolorbox{waku}{}\\begin{toi}解く。\\end{toi}\\begin{waku}読む。\\end{waku}",
        "解く。|読む。",
    ),
    (
        "\\newenvironment{koe}{\\begin{quote}}{\\end{quote}}\\begin{koe}話です。\\end{koe}",
        "quotation:話です。",
    ),
    ("\\newenvironment{rei}{\\par\\textbf{例}}{}\\begin{rei}読む。\\end{rei}", "読む。"),
    ("\\lstnewenvironment{waku}{}{}\\begin{waku}出る。\\end{waku}", ""),
    (
        "結果を\\begin{figure}\\caption{並ぶ。}\\end{figure}に示す。",
        "結果を◇に示す。|caption:並ぶ。",
    ),
    (
        "\\begin{table}\\caption{題}\\begin{tabular}{l}使う\\end{tabular}\\end{table}",
        "caption:題|table:使う",
    ),
    ("\\begin{description}\\item[用語] 述べる。\\end{description}", "label:用語|list:述べる。"),
    ("\\begin{itembox}[l]{題}読む。\\end{itembox}", "label:題|読む。"),
    ("\\fbox{\\parbox{5cm}{読む。}}", "読む。"),
    ("P(a|b) を求める。P(a|c) も求める。", "P(a|b) を求める。P(a|c) も求める。"),
    ("甲|乙で区切る。丙|丁も同じだ。", "甲|乙で区切る。丙|丁も同じだ。"),
    ("|表示する。|と|a%b|を使う。", "◇と◇を使う。"),
    ("\\MakeShortVerb{\\|}|出る。出る。|を使う。", "◇◇を使う。"),
    (
        "\\iffalse\\ifthenelse{a}{b}{c}\\ifdef{\\a}{}{}\\newif\\ifa $a\\iff b$古い。\\fi 読む。",
        "読む。",
    ),
    ("\\newif\\ifa\n\\iffalse\\ifa{古い。}\\fi 古い。\\fi\n\n読む。", "読む。"),
    ("\\includegraphics{a}\n\\textit{並ぶ。}\n\n\\textit{読む。}", "caption:並ぶ。|読む。"),
    ("\\iffalse 古い。\n\n読む。", "読む。"),
    ("\\ifdraft 読む。\\else 書く。\\fi", "◇読む。書く。"),
    ("\\begin{mine}解く。\n\n読む。", "読む。|?mine×1"),
    ("\\mine{解く。\n\n読む。", "読む。|?mine×1"),
    ("\\begin{quote}\n\n読む。", "quotation:読む。|!\\begin{quote}×1"),
    ("\\begin{verbatim}\n読む。", "!\\begin{verbatim}×1"),
    ("価格は$5だ。\n\n読む。", "価格は◇|読む。|!$×1"),
]

TYPST = [
    ("#if a [読む。] else if b [書く。] else { [消す。] }\n続く。", "読む。|書く。|消す。|続く。"),
    ("#if false [古い。] else [読む。]", "読む。"),
    ("#while n < 3 [読む。]\n\n#while n < 3 { [書く。] }", "読む。|書く。"),
    ("#show: doc.with(summary: [読む。])\n#card(summary: [書く。])", "読む。|書く。"),
    ("#for a in (1, 2) [\n  読む。\n]", "読む。"),
    ("値は#if a [1] else [2] だ。", "値は◇ だ。"),
    ("全 #context counter(page).final().first() 頁だ。", "全 ◇頁だ。"),
    ("全 #context { a.b() } 頁だ。#context [読む。]", "全 ◇ 頁だ。読む。"),
    ("#{\n  let a = [古い。]\n  [読む。]\n}", "読む。"),
    ('#let toi = thmbox("a", "問")\n#toi("名")[解く。]', "解く。"),
    ('#let rei = thmplain("a", "例").with(numbering: none)\n#rei[読む。]', "読む。"),
    ("#let waku(body) = block(inset: 1em)[*枠* #body]\n#waku[読む。]", "読む。"),
    ("#let waku = rect.with(fill: red)\n#waku[読む。]", "読む。"),
    ("#let aka(x) = text(fill: red, x)\n#aka[赤]で示す。", "赤で示す。"),
    ("#let koe(x) = block(quote(x))\n#koe[話です。]", "quotation:話です。"),
    ("#let deru(x) = block(raw(x))\n#deru[出る。]", "?deru×1"),
    ("#let toi(body) = [*問* #body]\n#toi[解く。]", "解く。"),
    ('#let toi(x) = figure(kind: "toi", x)\n#toi[解く。]', "解く。"),
    ("#show: t.with(abstract: (ja: [述べる。]))", "述べる。"),
    ('#image("a")\n_並ぶ。_', "caption:並ぶ。"),
    ("#thm[正しい。]\n#lem[示す。]\n#thm.proof[従う。]", "正しい。|示す。|従う。"),
    ("#show: t.with(title: [題だ。], abstract_ja: [述べる。])", "述べる。"),
    ('#show: doc => t(abstract: "述べる。", doc)', "述べる。"),
    ("#let abstract = [述べる。]\n#cover(abstract: text(9pt)[示す。])", "述べる。|示す。"),
    (
        "#grid(columns: 2, [読む。], [氏名を書く])#align(left)[書く。]",
        "読む。|label:氏名を書く|書く。",
    ),
    (
        '#figure(image("a"), caption: [並ぶ。])\n#quote(attribution: [著者])[引用だ。]',
        "caption:並ぶ。|label:著者|quotation:引用だ。",
    ),
    ("#tbl(table([使う]), caption: [題])", "table:使う|caption:題"),
    ("/ 用語: 述べる。", "label:用語|list:述べる。"),
    ("価格は$5だ。\n\n読む。$x$だ。", "価格は◇5だ。|読む。◇だ。"),
    ("#mine(a\n\n読む。", "!(×1"),
    ("#strike[古い。]今は読む。", "◇今は読む。"),
]

RST = [
    (
        "読む。\n\n   引用だ。\n\n   - 項目だ。\n\n書く。",
        "読む。|quotation:引用だ。|quotation:項目だ。|書く。",
    ),
    ("読む。\n\n   | 掲示だ。\n\n書く。", "読む。|quotation:掲示だ。|書く。"),
    ("読む。\n\n   1. 条文だ。\n\n   -- 規則", "読む。|quotation:条文だ。|quotation:-- 規則"),
    (".. epigraph::\n   引用だ。", "quotation:引用だ。"),
    ("示す::\n\n[a] 出力です。\n\n読む。", "示す:|読む。"),
    ("示す::\n\n| 出力です。\n\n::\n\n   出力です。", "示す:"),
    ("示す::\n\n- 出力です。\n\n読む。", "示す:|読む。"),
    (".. image:: a.png\n\n*並ぶ。*\n\n{{ '値です。' | t }}", "caption:並ぶ。"),
    (".. parsed-literal::\n\n   出力です。", ""),
    (
        ".. versionadded:: 2.3 足した。\n.. deprecated:: 3 消す。\n   続く。",
        "足した。|消す。続く。",
    ),
    (".. versionchanged:: 2.3\n   変えた。", "変えた。"),
    (".. deprecated-removed:: 2 3 消す。", "消す。"),
    (".. seealso:: 読む。\n.. compound:: 書く。", "読む。|書く。"),
    (".. figure:: a.png\n   :alt: 絵だ。\n\n   並ぶ。", "caption:並ぶ。"),
    (".. topic:: 題\n\n   読む。\n\n.. rubric:: 脚注", "label:題|読む。|label:脚注"),
    (".. _a:\n\n  .. note:: 読む。", "読む。"),
    ("1. 読む。\n     - 使う。", "list:読む。|list:使う。"),
    ("用語\n   述べる。", "label:用語|list:述べる。"),
    (
        "読む。\n\n:名: 述べる。\n:型: 示す。\n   続く。\n\n-a  出す。",
        "読む。|list:述べる。|list:示す。続く。|list:出す。",
    ),
    ("== ==\na  b\n\n読む。", "読む。"),
    ("P(a|b) を求める。P(a|c) だ。", "P(a|b) を求める。P(a|c) だ。"),
]

ASCIIDOC = [
    *(
        (f"{attributes}\n# 出力です。\n\n読む。", "読む。")
        for attributes in (
            '["source","sh"]',
            "['source', 'sh']",
            "[source%linenums,sh]",
            "[source , sh]",
            "[,sh]",
            "[style=literal]",
            '[id=a,style="listing"]',
            "[source#a.b]",
            "[source]\n[[a]]",
            "[source]\n[#a]",
            "[comment]",
        )
    ),
    (
        '["quote","著者"]\n引用だ。\n\n[verse]\n____\n詩だ。\n____',
        "quotation:引用だ。|quotation:詩だ。",
    ),
    ("____\n* 項目だ。\n\n----\n出る。\n----\n____\n読む。", "quotation:項目だ。|読む。"),
    ("> 引用だ。\n> 続く。", "quotation:引用だ。続く。"),
    ('["NOTE"]\n読む。\n\n[.lead]\n書く。\n\n[#a,role=b]\n消す。', "読む。|書く。|消す。"),
    ("[normal]\n 読む。", "読む。"),
    (".並ぶ。\nimage::a.png[]\n\n用語:: 述べる。", "caption:並ぶ。|label:用語|list:述べる。"),
    ("``Upload'' を押す。`a' も押す。``x``と`y`だ。", "◇を押す。◇も押す。◇と◇だ。"),
    ("値を +1 にする。夜は +2 にする。", "値を +1 にする。夜は +2 にする。"),
    ("値は+1だ。夜は+αだ。", "値は+1だ。夜は+αだ。"),
    ("1~3日だ。5~7日だ。x^2だ。y^2だ。", "1~3日だ。5~7日だ。x^2だ。y^2だ。"),
    ("PIDは$$で見る。a << b だ。c >> d だ。", "PIDは$$で見る。a << b だ。c >> d だ。"),
    ("課題#3だ。`#a` と書く。`b#` も書く。", "課題#3だ。◇と書く。◇も書く。"),
    ("image::a.png[]\n_並ぶ。_\n\n{% t a='値です。' %}", "caption:並ぶ。"),
    ("++は足す。++は前にも置く。", "++は足す。++は前にも置く。"),
    ("npm:これを使う。配列[0]だ。", "npm:これを使う。配列[0]だ。"),
    ("読む。\n\n----\n書く。", "読む。|!----×1"),
]

REVIEW = [
    ("//quote{\n引用だ。\n//}\n//image[a][並ぶ。]\n", "quotation:引用だ。|caption:並ぶ。"),
    ("//note[題]{\n読む。\n//}\n\n : 用語\n\t述べる。", "label:題|読む。|label:用語|list:述べる。"),
    ("//list[a][題]{\n出る。\n//}\n//terminal{\n出る。\n//}", "caption:題"),
    ("//box{\n読む。\n//}\n//centering{\n題を書く\n//}", "読む。|label:題を書く"),
    ("//list[a][b]{\n読む。", "!//list×1"),
]

TEXT = [
    ("> 引用だ。\n> 続く。\n読む。", "quotation:引用だ。続く。|読む。"),
    ("{{ '値です。' }}を使う。", "◇を使う。"),
    ("設定する\n======\n読む。\n------", "heading:設定する|読む。"),
    ("```a```を使う。\n```\n読む。", "```a```を使う。|!```×1"),
]

CASES = {"mdx": MDX, "html": HTML, "latex": LATEX, "typst": TYPST, "rst": RST}
CASES |= {"asciidoc": ASCIIDOC, "review": REVIEW, "text": TEXT}


@pytest.mark.parametrize(
    ("name", "source", "expected"), [(name, *case) for name in CASES for case in CASES[name]]
)
def test_what_is_read(name, source, expected):
    assert prose(name, source) == expected


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("markdown", "- 使う。\n\n  添える。\n- 読む。"),
        ("html", "<ul><li><p>使う。<p>添える。<li>読む。</ul>"),
        ("latex", "\\begin{itemize}\\item 使う。\n\n添える。\\item 読む。\\end{itemize}"),
        ("typst", "- 使う。\n\n  添える。\n- 読む。"),
        ("typst", "#list([使う。\n\n添える。], [読む。])"),
        ("rst", "- 使う。\n\n  添える。\n- 読む。"),
        ("asciidoc", "* 使う。\n+\n添える。\n* 読む。"),
    ],
)
def test_only_the_first_paragraph_opens_an_item(name, source):
    blocks = format_named(name).parse(source).blocks
    assert [(block.scope, block.opens_item) for block in blocks] == [
        (Scope.LIST, opens) for opens in (True, False, True)
    ]
