"""HTML, written by hand, by generators and as templates."""

import pytest

from tests.formats.reading import convert, sentences


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            '<!DOCTYPE html><head><title>題です。</title><meta content="説明です。">'
            '<style>a{}</style>\n<body><p title="属性です。">本文を\n  書く。',
            "本文を書く。",
        ),
        ("<P>使う<p>読む<ul><li>書く<li>消す</ul>続く", "使う|読む|list:書く|list:消す|続く"),
        ("<dl><dt>用語です<dd>説明する。</dl>", "list:説明する。"),
        (
            "<table><caption>題です。</caption><tr><th>使う<td><p>読む</table>",
            "table:使う|table:読む",
        ),
        (
            "<p><code>です。</code>と<q>です。</q>と<img alt='です。'>と<my-tag>です。"
            "</my-tag>を使う。",
            "◇と◇と◇と◇を使う。",
        ),
        ("<p><ruby>明日<rp>(<rt>あす<rp>)</ruby>は晴れる<sup>1</sup>。", "明日は晴れる。"),
        ("<p>A&amp;Bと&#x41;とR&Dを使う<br>次に読む。", "A&BとAとR&Dを使う|次に読む。"),
        (
            "<nav>案内です。</nav><footer>権利です。</footer><p hidden>隠します。</p>"
            "<figure>図です。<figcaption>題です。</figcaption></figure>",
            "",
        ),
        (
            '<div class="admonition"><p class="admonition-title">題です</p><p>述べる。</div>'
            '<div class="highlight">コードです。</div>',
            "述べる。",
        ),
        (
            '<section class="footnotes"><ol><li>注を書く。<a class="footnote-back">戻る</a>'
            "</ol></section>",
            "footnote:注を書く。",
        ),
        ("<details><summary>題です</summary>述べる。</details>", "述べる。"),
        (
            '<script>s = "<p>文です。</p>"</script><!-- <p>注です。</p> -->'
            "<![CDATA[ > 生です。]]><![x]>読む。",
            "読む。",
        ),
        (
            '<p>{{ "値です。" }}と{% t "文です。" %}と<?php $a->b("文です。") ?>を使う。',
            "◇と◇と◇を使う。",
        ),
        (
            "@* 後で直す。\n<p>古い。</p> *@<p>読む。</p><p>a@*.jp と *@b.jp を書く。",
            "読む。|a@*.jp と *@b.jp を書く。",
        ),
        ('<div class="post__excerpt">別の記事です。</div><p>読む。', "読む。"),
        ("---\ntitle: 題です。\n---\n<p>読む。", "読む。"),
        ("<p><code>閉じません。</p><p>読む。</b></div>", "読む。"),
        ("<p>読む。<blockquote>閉じません。<p>続きです。", "読む。"),
        ('<p>読む。<a href="閉じません。>続きです。', "読む。|続きです。"),
        ("<b><blockquote>引用</b>です。</blockquote>読む。", "読む。"),
        ("<p>読む。<!-- 閉じません。", "読む。"),
        ("読む &amp", "読む &amp"),
    ],
)
def test_what_is_read(source, expected):
    assert sentences("html", source) == expected
    assert sentences("html", "\ufeff" + source.replace("\n", "\r\n")) == expected


@pytest.mark.parametrize(
    ("source", "to", "expected"),
    [
        ("<p><b>保存し</b>ます。<sup>1</sup></p>", "plain", "<p><b>保存する</b>。<sup>1</sup></p>"),
        (
            '<p title="使う。">A&amp;Bを使う。</p>',
            "polite",
            '<p title="使う。">A&amp;Bを使います。</p>',
        ),
        ("<p>紙を使&#x3046;。</p>", "polite", "<p>紙を使&#x3046;。</p>"),
        (
            "<p>春が<ruby>来<rt>く</rt></ruby>る。</p>",
            "polite",
            "<p>春が<ruby>来<rt>く</rt></ruby>る。</p>",
        ),
    ],
)
def test_what_a_fix_leaves(source, to, expected):
    assert convert("html", source, to) == expected
