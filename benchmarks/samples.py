"""The same prose in every format, for the benchmarks and for the formats' contract test."""

import random
from typing import NamedTuple

from stylecheck.formats import FORMATS


class Markup(NamedTuple):
    """How a format writes each construct, with @@ for the text."""

    heading: str
    item: str
    list: str
    table: str
    quotation: str
    listing: str
    note: str
    footnote: str
    """A paragraph, which is @@, with a footnote on it, which is %%."""
    strong: str
    link: str
    code: str

    def bullets(self, *items: str) -> str:
        return fill(self.list, "\n".join(fill(self.item, item) for item in items))


def fill(template: str, text: str) -> str:
    return template.replace("@@", text)


_MARKDOWN = Markup(
    heading="## @@",
    item="- @@",
    list="@@",
    table="| a | b |\n| - | - |\n| c | @@ |",
    quotation="> @@",
    listing="```\n@@\n```",
    note=":::note\n@@\n:::",
    footnote="@@[^1]\n\n[^1]: %%",
    strong="**@@**",
    link="[@@](https://example.com/)",
    code="`@@`",
)

MARKUPS = {
    "markdown": _MARKDOWN,
    "mdx": _MARKDOWN._replace(note='<Callout type="info">\n    @@\n</Callout>'),
    "latex": Markup(
        heading="\\section{@@}",
        item="  \\item @@",
        list="\\begin{itemize}\n@@\n\\end{itemize}",
        table="\\begin{tabular}{ll}\na & b \\\\\nc & @@ \\\\\n\\end{tabular}",
        quotation="\\begin{quote}\n@@\n\\end{quote}",
        listing="\\begin{verbatim}\n@@\n\\end{verbatim}",
        note="\\begin{itembox}[l]{Note}\n@@\n\\end{itembox}",
        footnote="@@\\footnote{%%}",
        strong="\\textbf{@@}",
        link="\\href{https://example.com/}{@@}",
        code="\\verb|@@|",
    ),
    "typst": Markup(
        heading="== @@",
        item="- @@",
        list="@@",
        table="#table(columns: 2, [a], [b], [c], [@@])",
        quotation="#quote(block: true)[@@]",
        listing="```\n@@\n```",
        note="#block(inset: 1em)[\n  @@\n]",
        footnote="@@#footnote[%%]",
        strong="*@@*",
        link='#link("https://example.com/")[@@]',
        code="`@@`",
    ),
    "rst": Markup(
        heading="@@\n" + "=" * 60,
        item="- @@",
        list="@@",
        table="= =====\na b\nc @@\n= =====",
        quotation=".. epigraph::\n\n   @@",
        listing=".. code-block:: text\n\n   @@",
        note=".. note:: @@",
        footnote="@@ [#]_\n\n.. [#] %%",
        strong=" **@@** ",
        link=" `@@ <https://example.com/>`__ ",
        code=" ``@@`` ",
    ),
    "asciidoc": Markup(
        heading="== @@",
        item="* @@",
        list="@@",
        table="|===\n|a |b\n|c |@@\n|===",
        quotation="____\n@@\n____",
        listing="[source]\n----\n@@\n----",
        note="NOTE: @@",
        footnote="@@footnote:[%%]",
        strong="**@@**",
        link=" https://example.com/[@@]",
        code="``@@``",
    ),
    "review": Markup(
        heading="== @@",
        item=" * @@",
        list="@@",
        table="//table[t][Table]{\na\tb\n------------\nc\t@@\n//}",
        quotation="//quote{\n@@\n//}",
        listing="//emlist{\n@@\n//}",
        note="//note[Note]{\n@@\n//}",
        footnote="@@@<fn>{n}\n\n//footnote[n][%%]",
        strong="@<b>{@@}",
        link="@<href>{https://example.com/, @@}",
        code="@<code>{@@}",
    ),
    "html": Markup(
        heading="<h2>@@</h2>",
        item="  <li>@@</li>",
        list="<ul>\n@@\n</ul>",
        table="<table>\n<tr><th>a<th>b\n<tr><td>c<td>@@\n</table>",
        quotation="<blockquote>@@</blockquote>",
        listing="<pre><code>@@</code></pre>",
        note='<aside class="note">@@</aside>',
        footnote='@@<sup><a href="#n">1</a></sup><aside role="doc-footnote" id="n">%%</aside>',
        strong="<strong>@@</strong>",
        link='<a href="https://example.com/">@@</a>',
        code="<code>@@</code>",
    ),
    "text": Markup(
        heading="■ @@",
        item="・@@",
        list="@@",
        table="> @@",
        quotation="> @@",
        listing="```\n@@\n```",
        note="@@",
        footnote="@@\n\n%%",
        strong="@@",
        link="@@",
        code="@@",
    ),
}


MARKUP_FORMATS = [format for format in FORMATS if format.name in MARKUPS]
"""The other formats cannot write these constructs, and are in `container_samples`."""


def paragraph(format_name: str, text: str) -> str:
    return f"<p>{text}</p>" if format_name == "html" else text


_SUBJECTS = ("管理者", "利用者", "この機能", "サーバー", "各端末", "担当者", "新しい版")
_OBJECTS = ("設定", "記録", "一覧", "差分", "通知", "画像", "権限", "予定", "結果")
_ENDINGS = (
    ("確認します", "確認する"),
    ("保存しました", "保存した"),
    ("読み込みます", "読み込む"),
    ("変更できません", "変更できない"),
    ("まとめて送っています", "まとめて送っている"),
    ("調べる必要があります", "調べる必要がある"),
    ("選ぶのが基本です", "選ぶのが基本である"),
)
_SLIP_RATE = 0.02
_SECTION = 20


def document(format_name: str, sentences: int, seed: int = 0) -> str:
    """A polite manual with about `sentences` sentences of prose, one in fifty of them plain."""
    markup, rng = MARKUPS[format_name], random.Random(seed)

    def sentence() -> str:
        inline = rng.choice((markup.strong, markup.link, markup.code, "@@", "@@", "@@"))
        noun = fill(inline, rng.choice(_OBJECTS))
        ending = rng.choice(_ENDINGS)[rng.random() < _SLIP_RATE]
        return f"{rng.choice(_SUBJECTS)}は{rng.randrange(10_000)}件の{noun}を{ending}。"

    blocks = []
    for _ in range(max(sentences // _SECTION, 1)):
        blocks += [
            fill(markup.heading, f"{rng.choice(_OBJECTS)}を確認する"),
            *(
                paragraph(format_name, f"{sentence()}{sentence()}\n{sentence()}{sentence()}")
                for _ in range(4)
            ),
            markup.bullets(sentence(), sentence(), sentence()),
            fill(markup.listing, "run --all  # すべてを処理する。"),
            fill(markup.note, sentence()),
            fill(markup.quotation, "急がば回れという。"),
            fill(markup.table, "値を返す。"),
        ]
    return "\n\n".join(blocks) + "\n"
