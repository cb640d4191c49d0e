"""Scraps of each markup, to be thrown together at random."""

# Endings, and halves of endings for markup to come between.
ENDINGS = (
    *(
        "設定を保存します。",
        "これは本だ。",
        "処理は速いです。",
        "紙を使う。",
        "処理は速い",
        "設定を保存し",
    ),
    *("です", "です。", "ます。", "ません。", "た。", "だ。", "。", "ですか", "であります", "\n"),
)

WORDS = (
    *(
        "雨が降った",
        "それは",
        "ですが、",
        "である．",
        "「",
        "」",
        "（",
        "）",
        "来",
        "読《よ》",
        "る",
        "a",
        "1",
        "😀",
        "が",
    ),
    *(
        " ",
        "  ",
        "    ",
        "\t",
        "\n",
        "\n",
        "\n\n",
        "\r\n",
        "\r",
        "\u3000",
        "\ufeff",
        "\0",
        "\u2028",
    ),
    *(
        "https://example.com/a",
        "\\",
        '"',
        "'",
        "(",
        ")",
        "[",
        "]",
        "{",
        "}",
        "*",
        "_",
        "`",
        "<",
        ">",
    ),
)

_MARKDOWN = (
    "# |- |1. |> |**|~~|```|~~~|$|$$|[^1]|[^1]: |](u)|![|<!--|-->|<b>|</b>|<div>|</div>|<br>|<pre>"
    "|</pre>|<ul>|</ul>|<li>|&amp;|---|===|:::note|:::|!!! note|{% x %}|{{< x >}}|> [!NOTE]|+++"
    "|{{|}}|{{< code >}}|{{< /code >}}|{{% a %}}|{{% /a %}}|{#|#}|%%|^[|[[|]]|```{note}|:::{figure}"
    "|:::code|:a: |<Card>|</Card>|<ruby>|<rt>|</ruby>|![](a)|<blockquote>|</blockquote>|<table>"
)

_SCRAPS = {
    "markdown": _MARKDOWN,
    "mdx": f"{_MARKDOWN}|import x from 'x'|export const a = {{|{{/*|*/}}|{{x}}|//|<Note>|</Note>"
    '|<Code>|</Code>|<Foo/>|<Foo a={|<Foo a="|/>|<>|</>|<a>|</a>|<rt>|</rt>',
    "latex": r"\begin{|\end{|\begin{itemize}|\end{itemize}|\item |\item[|\begin{quote}|\end{quote}"
    r"|\begin{verbatim}|\end{verbatim}|\begin{tabular}{l}|\end{tabular}|\begin{x}|\end{x}|&|\\|%"
    r"|$|$$|\[|\]|\(|\textbf{|\footnote{|\section{|\cite{a}|\label{|\foo|\foo{|\verb|\verb+|\url{"
    r"|\href{|\ruby{|\iffalse|\fi|\def|\newcommand|\documentclass|\begin{document}|{\tt |~|``|''"
    r"|\begin{center}|\multicolumn{|\newtheorem{|\lstinline[|\caption{|\begin{figure}|\abstract{",
    "typst": "= |- |+ |1. |/ |: |#|#foo|#foo(|#strong[|#footnote[|#quote[|#table(|#figure(|#list["
    "|#block[|#link(|caption: |,|;|#let x = |#if |#{|#[|$|```|//|/*|*/|@a|<a>|\\ |~|"
    "#ruby[|#cite(|.|#context |else |#thm[|abstract: |#grid(",
    "rst": "- |1. |#. |.. |.. note:: |.. code::|.. list-table::|.. csv-table::|.. [#] |[#]_|::|:a: "
    "|:ref:`|``|`_|**| <u>`_|\\ |====|----|== ==|+--+--+|+==+==+|>>> |-a  |__ |.. glossary::|,|:a",
    "asciidoc": "= |== |* |** |. |1. |<1> |:: |+| +|++|+++|**|__|#|##|----|====|****|____|--|////"
    "|// |[source]|[NOTE]|NOTE: |.|:a: |footnote:[|link:|link:u[|image:|<<|>>|,|((|))|[[|^|~|&lt;"
    "|ifdef::a[]|$$|{a}|a:",
    "review": "= |===[column] | * | ** | 1. | : |//note{|//list[a][b]{|//table{|//}|//footnote[a]["
    "|#@# |@<b>{|@<code>{|@<b>$|$|@<fn>{a}|@<href>{|@<ruby>{|@<br>{}|@<|,|\\}|@",
    "html": "<p>|</p>|<div>|</div>|<b>|</b>|<a href=|<a |<ul>|<li>|</ul>|<table>|<td>|</table>|<h1>"
    "|<pre>|</pre>|<code>|</code>|<script>|</script>|<!--|-->|<![|<![CDATA[|]]>|<!|<?php|<?|?>|</"
    '|/>|=|&amp;|&|&#|<br>|<ruby>|<rt>|</ruby>|{{|}}|{%|<%|<aside class="footnote">|<textarea>',
    "text": "・|> |```|<!--|-->|■|---|# ",
}

SCRAPS = {name: [*scraps.split("|"), "|", "| ", "|==="] for name, scraps in _SCRAPS.items()}
