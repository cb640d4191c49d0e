"""Markdown, with the extensions of site generators, note-taking apps and publishing tools."""

import pytest

from stylecheck.formats import format_named, format_of
from stylecheck.formats.blocks import ProseOptions, Scope
from tests.formats.reading import convert, prose

CONTAINERS = [
    (":::note\n読む。\n:::\n書く。", "読む。|書く。"),
    (":::tip 先に読む\n読む。\n:::", "label:先に読む|読む。"),
    (":::tip[先に読む]{#a}\n読む。\n:::", "label:先に読む|読む。"),
    (":::{note}\n:class: a\n:name: 名です。\n\n読む。\n:::", "読む。"),
    ("::: tip\n:bulb: 読む。\n:::", ":bulb: 読む。"),
    (":::{note} ここで述べる。\n:::", "ここで述べる。"),
    ("```{admonition} 先に読む\n---\nclass: 名です。\n---\n読む。\n```", "label:先に読む|読む。"),
    ("````{note}\n```sh\n# 注です。\n```\n読む。\n````\n書く。", "読む。|書く。"),
    ("~~~{warning}\n読む。\n~~~", "読む。"),
    (
        ":::{figure} 図.png\n:alt: 絵です。\n\n並んでいる。\n:::\n\n読む。",
        "caption:並んでいる。|読む。",
    ),
    ("```{figure} a.png\n:width: 1\n\n並んでいる。\n```", "caption:並んでいる。"),
    (":::{code-block} text\n出力です。\n:::\n\n読む。", "読む。"),
    ("::::{tab-set}\n:::{code} sh\n出力です。\n:::\n読む。\n::::", "読む。"),
    (":::{math}\nx です。\n:::\n:::{mermaid}\n図です。\n:::\n:::{raw} html\n生です。\n:::", ""),
    (
        "```{epigraph}\n引用です。\n```\n:::{pull-quote}\n引用だ。\n:::",
        "quotation:引用です。|quotation:引用だ。",
    ),
    ("```{code-cell} ipython3\n# 注です。\n```\n```{r, echo=FALSE}\n# 注です。\n```", ""),
    ("```{python}\n# 注です。\n```\n```{=html}\n生です。\n```\n```{.js}\n// 注です。\n```", ""),
    ("```md\n例です。\n```sh\na\n```\n例です。\n```\nb\n```\n例です。\n```\n\n読む。", "読む。"),
    ("```markdown\r\n```sh\r\na\r\n```\r\n例です。\r\n```\r\n\r\n読む。", "読む。"),
    ("```md\n```sh\na\n```\n\n読む。\n\n```\nb\n```\n\n書く。", "読む。|書く。"),
    ("```md\n```sh\na\n```\n\n読む。\n\n```md\n```sh\nb\n```\n例です。\n```", "読む。"),
    ("```text\n```sh\na\n```\n読む。\n```", "読む。"),
    ("```{kadai}\n解きます。\n```\n読む。", "読む。|?kadai×1"),
    (":::{kadai}\n解きます。\n:::\n::: kadai\n読む。\n:::", "読む。|?kadai×1"),
    ("/// note | 題\n読む。\n///\n/// caption\n並ぶ。\n///", "label:題|読む。|caption:並ぶ。"),
    ("- a\n  ```\n  出る。\n\n!!! note\n\n    読む。", "読む。"),
    ("```{prf:theorem}\n正しい。\n```", "正しい。"),
    ("::: {.callout-note title='題です。'}\n読む。\n:::", "読む。"),
    ("::: {#fig-a}\n![](a.png)\n\n並んでいる。\n:::", "caption:並んでいる。"),
    (
        "::: {.blockquote}\n引用です。\n:::\n::: quote\n引用だ。\n:::",
        "quotation:引用です。|quotation:引用だ。",
    ),
    ("::card{title='題です'}\n一か所に集める\n\n読む。\n::", "label:一か所に集める|読む。"),
    ("::before を使う。", "::before を使う。"),
    (":::code\n読む。\n\n書く。", "読む。|書く。"),
    ("- 使う。\n  :::note\n  添える。\n  :::\n- 読む。", "list:使う。|list:添える。|list:読む。"),
    (":::note\n- 使う。\n:::\n読む。", "list:使う。|読む。"),
    ('!!! note "先に読む"\n\n    読む。\n\n- 使う。', "label:先に読む|読む。|list:使う。"),
    (
        '!!! quote "話"\n    引用です。\n!!! tip\n    読む。',
        "quotation:話|quotation:引用です。|読む。",
    ),
    ("???+ cite\n\n    引用です。\n\n読む。", "quotation:引用です。|読む。"),
    ('=== "設定"\n\n    読む。\n\n        コードです。', "label:設定|読む。"),
    ("1. ```sh\n   a\n   ```\n\n!!! note\n\n    読む。", "読む。"),
    ("> ```\n> a\n\n!!! note\n\n    読む。", "読む。"),
    ("> [!NOTE]\n> 読む。", "読む。"),
    ("> [!tip] 先に読む\n> 読む。\n\n> 引用です。", "label:先に読む|読む。|quotation:引用です。"),
    ("> [!faq]- 先に読む\n> 読む。\n> > [!info]+\n> > 書く。", "label:先に読む|読む。|書く。"),
    ("> [!quote]\n> 引用です。", "quotation:引用です。"),
    ("- 使う。\n  > [!warning]\n  > 添える。", "list:使う。|list:添える。"),
    ("> **Note**\n> 読む。", "Note読む。"),
    ("> # 題\n>\n> - 項目です。", "quotation:題|quotation:項目です。"),
]

TEMPLATES = [
    ("{{ '値です。' | t }}\n\n{% include a.html\n   b='値です。' %}\n\n読む。", "読む。"),
    ("値は{{ site.name }}だ。[資料]({{ site.url }}/a)を読む。", "値は◇だ。資料を読む。"),
    ("{{< highlight js >}}// 注です。{{< /highlight >}}\n読む。", "読む。"),
    ("{{< highlight sh >}}\n# 注です。\n\n注です。\n{{< / highlight >}}\n読む。", "読む。"),
    ('{{% code file="a" %}}\n\n読む。\n\n{{< code >}}\n注です。\n{{< /code >}}', "読む。"),
    ('{{< code file="a" />}}\n\n読む。\n\n{{< /code >}}', "読む。"),
    ('{{< tab codelang="go" >}}\n// 注です。\n{{< /tab >}}', ""),
    ('{{< figure\n  caption="題です。"\n\n>}}\n読む。', "読む。"),
    ('{{% notice title="題です。" %}}\n読む。\n{{% /notice %}}', "読む。"),
    ("{{< quote >}}\n引用です。\n{{< /quote >}}\n読む。", "quotation:引用です。|読む。"),
    ("{% blockquote %}\n引用です。\n{% endblockquote %}", "quotation:引用です。"),
    ("{%- comment -%}\n注です。\n\n注です。\n{%- endcomment -%}\n読む。", "読む。"),
    ("{% highlight text %}\n\n読む。", "読む。"),
    ("{% if a %}\n読む。\n{% else %}\n書く。\n{% endif %}", "読む。|書く。"),
    ("{% set a %}\n値です。\n{% endset %}\n{% assign b = '5%です。' %}", ""),
    ("{# 注です。\n\n注です。 #}\n{{/* 注です。 */}}\n{{!-- 注です。 --}}\n読む。", "読む。"),
    ("## 節 {#a}\n\n読む。\n\n{# 注です。 #}", "heading:節|読む。"),
    ("<?php echo '値です。'; ?>と<%= t('値です。') %>を使う。", "◇と◇を使う。"),
    ("`{{`で始める。`}}`で閉じる。", "◇で始める。◇で閉じる。"),
    ("{{で始める。}}で閉じる。", "{{で始める。}}で閉じる。"),
    ("{{ a\n\n読む。\n\n{{ b }}", "読む。"),
    ("{% a\n\n読む。\n\n{% b %}", "読む。"),
    ("<div>\n{% if a > b %}読む。{% endif %}{{ '値です。' }}\n</div>", "◇読む。◇◇"),
]

MATH = [
    ("$$d = 1\n$$\n\n読む。", "読む。"),
    ("$$\nd = 1$$\n\n読む。\n\n$$\n- x\n$$\n書く。", "読む。|書く。"),
    ("$$\n\n読む。\n\n$$\nx \\text{とする。}\n$$\n\n書く。", "読む。|書く。"),
    ("$$\n読む。\n\n書く。", "$$読む。|書く。"),
    ("$$で参照する。\n\n読む。\n\n$$\nx\n$$", "$$で参照する。|読む。"),
    ("PIDは$$で参照する。親は$$ではない。", "PIDは$$で参照する。親は$$ではない。"),
    ("価格は$5だ。送料は$3だ。", "価格は$5だ。送料は$3だ。"),
    ("価格は$5だ。\n送料は$3だ。", "価格は$5だ。送料は$3だ。"),
    ("値$x$と$$y \\text{です。}$$を使う。", "値◇と◇を使う。"),
    ("\\begin{align}\nx \\text{とする。}\n\\end{align}\n読む。", "読む。"),
    ("\\begin{equation}\n\n読む。", "読む。"),
    ("\\[\nx \\text{とする。}\n\\]\n読む。", "読む。"),
]

METADATA = [
    ("---\n\ntitle: 題です。\n---\n読む。", "読む。"),
    ('---\n# 注です。\n"og title": 題です。\n...\n読む。', "読む。"),
    ("---\n\n# 注です。\n題: 題です。\n\n説明: 文です。\n\n---\n読む。", "読む。"),
    ("+++\n\ntitle = '題です。'\n+++\n読む。", "読む。"),
    ('{\n  "title": "題です。"\n}\n読む。', "読む。"),
    ("---js\n{ a: '題です。' }\n---\n読む。", "読む。"),
    ("Title: 題です。\nSummary: 文です。\n\n読む。", "読む。"),
    ("---\n\n読む。\n\n---", "読む。"),
    ("---\ntitle: a\n\n読む。", "読む。"),
    ("読む。\n\n*[BP]: 割合です。\n\n% 注です。\n\n[a]: b '題です。'", "読む。"),
    ("%%\n注です。\n\n注です。\n%%\n読む。%%注です。%%書く。", "読む。書く。"),
    ("%% 注です。\n\n続きです。 %%\n\n読む。", "読む。"),
    ('![](a){fig-alt="絵です。"}\n\n[読む]{.a title="題です。"}。\n\n(設定する)=', "[読む]。"),
    ("{/* 注です。\n\n注です。 */}\n読む。", "読む。"),
    ("残す\\index{のこす@残す}。", "残す。"),
    ("率は5%%だ。幅は3%%だ。", "率は5%%だ。幅は3%%だ。"),
    ("%%timeitを使う。\n\n%%bashも使う。", "%%timeitを使う。|%%bashも使う。"),
    ("読む。\n{: .note title='題です。'}\n\n{::comment}\n注です。\n{:/}", "読む。"),
    ("{ref}`節 <a>`と[[設定する]]と![[図です]]を読む。", "◇と◇と◇を読む。"),
    ("本手法^[付録で`x`を示す。]は有効だ。", "本手法は有効だ。|footnote:付録で◇を示す。"),
    ("| a |\n| - |\n| b |\n\n: 結果を示す。 {#tbl-a}\n\n読む。", "caption:結果を示す。|読む。"),
    ("\nTable: 結果を示す。\n\n| a |\n| - |", "caption:結果を示す。"),
]

INLINE = [
    ("~~紙で出す。~~今は送る。<del>古い。</del>{--古い。--}", "◇今は送る。◇"),
    ("今は~~「紙」で出す。~~送る。", "今は◇送る。"),
    ("「~~する」と書く。「~~した」も書く。", "「~~する」と書く。「~~した」も書く。"),
    ("![[a.png]]\n*並ぶ。*\n\n![](a.png){width=5}\n*並ぶ。*", "caption:並ぶ。|caption:並ぶ。"),
    ('![](a.png)\n\n<p align="center">並ぶ。</p>', "caption:並ぶ。"),
    ("1~3日だ。5~7日だ。", "1~3日だ。5~7日だ。"),
    (
        "これは**「重要」**で、（**`x`**）も_斜体_だ。「_斜体_」だ。",
        "これは「重要」で、（◇）も_斜体_だ。「斜体」だ。",
    ),
    ("[設定]と[資料]を読む。\n\n[資料]: a.md", "[設定]と◇を読む。"),
    ("[節](#設定する)と<https://a/設定する>を読む？", "節と◇を読む？"),
    ("![](a.png)\n*並んでいる。*\n読む。", "caption:並んでいる。|読む。"),
    ("![](a.png)\n_並んでいる。_", "caption:並んでいる。"),
    ("[![](a.png)](a.png)\n\n*並んでいる。*", "caption:並んでいる。"),
    ("![](a.png)\n**並んでいる。**", "caption:並んでいる。"),
    ("![](a.png =250x)\n*並んでいる。*", "caption:並んでいる。"),
    ('<img src="a.png"><br>\n<em>並んでいる。</em>', "caption:並んでいる。"),
    ('<img src="a.png">\n\n*並んでいる。*', "caption:並んでいる。"),
    ("![](a.png)\n<small>並んでいる。</small>", "caption:並んでいる。"),
    ("![](a.png)\n\n**必ず読む。**", "必ず読む。"),
    ("![](a.png)\n*これ*を読む。", "これを読む。"),
    ("![](a.png)\n\n読む。\n\n*書く。*", "読む。|書く。"),
]

HTML = [
    ("<table><tr><td>使う</td></tr></table>\n\n<h2>節</h2>", "table:使う|heading:節"),
    ("<details><summary>開く</summary>\n\n読む。\n\n</details>", "label:開く|読む。"),
    ("<details>\n```\n出力です。\n```\n</details>", ""),
    ("<figure>\n<img src=a>\n<figcaption>並ぶ。</figcaption>\n</figure>", "caption:並ぶ。"),
    ("<blockquote>\n\n- 引用です。\n</blockquote>\n\n読む。", "quotation:引用です。|読む。"),
    (
        "<div>\n\n> 引用です。</div>\n>\n> 続きです。\n\n読む。",
        "quotation:引用です。|quotation:続きです。|読む。",
    ),
    ('読む<span class="footnote">注だ。</span>。', "読む。|footnote:注だ。"),
    (
        '<p class="caption">並ぶ。</p>\n\n<div class="blockquote">\n\n引用だ。\n\n</div>',
        "caption:並ぶ。|quotation:引用だ。",
    ),
    (
        "<Mine>\n\n一か所に集める\n見直そう\n\n読む。\n\n</Mine>\n\n図を入れる",
        "label:一か所に集める見直そう|読む。|図を入れる",
    ),
    ("<Tab>\n\n    `x`を読む。\n\n</Tab>", "◇を読む。"),
    (
        "<Note>\n### 題\n- 使う。\n> 引用だ。\n</Note>\n読む。",
        "heading:題|list:使う。|quotation:引用だ。|読む。",
    ),
    ("<Tabs>\n    <Tab>\n        読む。\n    </Tab>\n</Tabs>\n書く。", "読む。|書く。"),
    ("<docs-error>読む。</docs-error>\n\n<code>~~a</code>b~~\n\n書く。", "読む。|書く。"),
    ("<my-card>\n一か所に集める\n</my-card>", "label:一か所に集める"),
    (
        "<CodeBlock>\n\n出力です。\n\n</CodeBlock>\n\n<Chat>\n話です。\n</Chat>",
        "quotation:話です。",
    ),
    ("これは<Badge>新</Badge>機能で、List<T>を返す。", "これは新機能で、Listを返す。"),
    ("まず<code>を書く。\n\n次に</code>を書く。", "まず◇を書く。|次にを書く。"),
    ("<script>タグを書く。\n\n読む。", "◇タグを書く。|読む。"),
    ("<pre>\n\n読む。", "読む。"),
    ("<blockquote>\n\n読む。\n\n<blockquote>引用だ。</blockquote>", "読む。|quotation:引用だ。"),
    ("<!-- 注です。\n\n読む。", "読む。"),
    ("<table>\n  <td>\n\n    使う\n    </td>\n\n    </table>\n\n読む。", "table:使う|読む。"),
    ("<p>\n\n    出力です。\n\n<details>\n\n    出力です。\n\n</details>", ""),
    ("<ul>\n\n読む。", "読む。"),
    ("読む。\n\n```\n書く。", "読む。|!```×1"),
]


@pytest.mark.parametrize(
    ("source", "expected"), CONTAINERS + TEMPLATES + MATH + METADATA + INLINE + HTML
)
def test_what_is_read(source, expected):
    assert prose("markdown", source) == expected


def test_emphases_beside_brackets_are_paired_as_written():
    [block] = format_named("markdown").parse("あ[**い**と**う**](a)と(*え*12*お*)").blocks
    assert [block.text[label.start : label.end] for label in block.labels] == [
        *("い", "う", "いとう", "え", "お")
    ]


def test_cells_are_read_alike_with_markup_and_without():
    rows = "| 使う | x 読む |\n| **書く** | a\\|い |\n| 消す |  |"
    source = f"\n\n| 名 | b |\n| - | - |\n{rows}\n\n本文だ。"
    cells = "table:名|table:使う|table:x 読む|table:書く|table:a|い|table:消す"
    assert prose("markdown", source) == f"{cells}|本文だ。"
    unwanted = ProseOptions(unwanted=frozenset({Scope.TABLE}))
    assert [block.text for block in format_named("markdown").parse(source, unwanted).blocks] == [
        "本文だ。"
    ]


@pytest.mark.parametrize("name", ["a.qmd", "a.Rmd", "a.md.txt"])
def test_other_names_of_markdown_files(name):
    assert format_of(name).name == "markdown"


def test_a_fix_leaves_template_code_alone():
    source = "{{ '紙を使う。' | t }}と{% t a='使う。' %}を使う。"
    assert convert("markdown", source, "polite") == source.removesuffix("使う。") + "使います。"
