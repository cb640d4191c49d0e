"""A polite sentence among plain ones, or a plain one among polite ones."""

import re
from collections.abc import Iterator

from stylecheck.document.sections import RUNNING_TEXT
from stylecheck.document.sentence import Sentence
from stylecheck.japanese.sentences.endings import Certainty
from stylecheck.japanese.sentences.polite_clauses import has_polite_form, medial_polite_ends
from stylecheck.japanese.styles import Style
from stylecheck.japanese.words.normalize import normalized_text
from stylecheck.rewriting.tallies import Basis
from stylecheck.rules.rule import Context, Options, Report, Rule, Severity

# A sentence without one of these has no polite clause, and need not be looked at more closely.
_MAY_BE_POLITE = re.compile(r"[でま\u3099]\s*[すしせ]")
# Before other words, a polite form is more often quoted or misread: 楽しみましょうと誘う,
# 自分でしている.
_JOINS_CLAUSES = re.compile(r"が|けれ?ど|から|の[でに]|んで|ため|為|し|と?[、，,]|:(?!:)|[：→]")


def check(context: Context[Options]) -> Iterator[Report]:
    if context.targets.follows_majorities and not _has_polite_words(context):
        return
    if suspects := list(_suspects(context)):
        # The grammar of rewriting is slow to import, and a clean document has no use for it.
        from stylecheck.rules.style.mixed_style.reports import reports

        yield from reports(suspects, context)


def _has_polite_words(context: Context[Options]) -> bool:
    """A document that is plain throughout is settled without reading most of its sentences."""
    document = context.document
    scopes = document.styled_scopes.union(RUNNING_TEXT)
    return any(
        sentence.ending.style is Style.POLITE or _end_of_polite_clause(sentence)
        for block in document.prose.blocks
        if block.scope in scopes and has_polite_form(normalized_text(block.text))
        for sentence in document.sentences_of(block)
        if sentence.ending and context.targets.is_styled(sentence)
    )


def _suspects(context: Context[Options]) -> Iterator[tuple[Sentence, int]]:
    """Yield each sentence that is out of style, with the end of its polite clause or else 0."""
    targets, plain = context.targets, Style.PLAIN
    for sentence in context.sentences:
        ending, span = sentence.ending, sentence.span
        if ending is None:
            continue
        may_have_clause = ending.style is plain and _MAY_BE_POLITE.search(
            sentence.block.text, span.start, span.words_end
        )
        if not (may_have_clause or targets.may_slip(sentence)):
            continue
        target = targets.of(sentence)
        if target.basis is Basis.GUESS or ending.certainty is Certainty.LOOSE:
            continue
        if ending.style is not target.style.broad:
            yield sentence, 0
        elif may_have_clause and (end := _end_of_polite_clause(sentence)):
            yield sentence, end


def _end_of_polite_clause(sentence: Sentence) -> int:
    """Find the first polite clause of a plain sentence, as in 小さいですが、無視できない."""
    text = sentence.text
    ends = [end for end in medial_polite_ends(text, len(text)) if _JOINS_CLAUSES.match(text, end)]
    # A link's text is often another page's title.
    return ends[0] if ends and not sentence.is_in_link(ends[0] - 1) else 0


_DETAILS = """
A sentence is judged by its final predicate.

| Style | Endings |
| --- | --- |
| polite (敬体) | ます, ました, ません, です, でした, でしょう, ましょう, ください |
| plain (常体) | 使う, 高い, しない, した, しよう, だ, である, だろう |

## What it is compared with

| Scope | Held to |
| --- | --- |
| Body, with admonitions, alerts and `<details>` | the body's majority; a tie is polite |
| A list | its own majority, if that is clear |
| A list of one sentence | the body, as a hint, if the file's other lists keep to it |
| The odd items of a list with no clear style | the body, as a hint |
| Footnotes | their own majority, if that is clear |
| Headings, table cells | nothing |

The sublists of one depth count as one further list. A majority is clear at two to one among
sentences that end in a full stop, and the body's style wins wherever it has at least half of them.
A list with no full stops needs three to one, and if it has noun
phrases among its items, only a polite item is reported. Where the items open in another style than
the body, their openings and the sentences that explain them are judged apart.

Lines that start with ・, ①, a), ア., ✅, 手順1: or the like are a list in every format. Each scope
can be given a style of its own: see [configuration](../configuration.md). A plain item or cell with
no full stop may be a label even then, so it is reported only if it has a topic (〜は) or a copula,
and its fix is unsafe. Without a copula, such an item or heading is a hint.

Where the style is plain, a polite clause inside a sentence is reported too, as in
小さいですが、無視できない.

When over a third of the body is in the minority, and that is five sentences or more, the findings
are still listed, but their fixes are unsafe and the summary suggests `stylecheck convert`.

## When it is a warning

A slip only explains, as the sentences around it do. A switch that is meant does another job: polite
text turns plain for a feeling or to set up the next sentence, and plain text turns polite to
address the reader. So a warning takes evidence of a slip, and the rest are hints.

- A manual's ending (設定する, である, を返す) is a warning if the sentence is an exception, stands
  between sentences in the right style, or has a topic (〜は) in a running paragraph.
- Any other ending (混む, 速い) is a warning only as an exception in a text that is not personal. It
  must not head an item, define a term, fill a section, adjoin a 体言止め or be picked up by これ.
  In a text of over 600 characters, a plain one must close its paragraph.

A sentence is an exception if its style is rare, and the sentences before and after it differ from
it. Rare is 15% of the body or list, or else four sentences of the body or one of a list. A body
that has no chat, and where the style is not rare, is simply mixed, so its runs are warnings too.
From twenty odd sentences, each style may have parts of its own, so only a mixed paragraph or a
lone sentence is.

The share of chatty sentences (私, と思います, んです, ！, an emoji, a bold ending) makes a text
personal from 2%. It takes two of them, or one plain one in a plain text. From 8%, with three plain
turns in mid-paragraph, or with 体言止め in a fifth of the body, the text is an essay. In a personal
text, a warning takes a manual's ending in the present tense that is an exception, and in an essay
it must also close its paragraph. Each turn is a hint if the body is plain, or if 5% of a polite
body turns plain in other words than a manual's.

A paragraph that is all in the other style may be a tip, a caption or an excerpt. If one such
paragraph of a long text is a hint, they all are. So is a section of a long text that has nothing in
the usual style, since it may state a symptom or a goal. A majority that rests on the rows of a
table that did not parse gives only hints. If an item or a footnote is all in the other style and
one of its sentences is a hint, the rest of it is too.

Under the style `dearu`, and in a list or table that is given a style, no such evidence is needed.

## When a fix is safe

`--fix` acts on a warning only if all of these hold:

- The sentence is a full statement, with a subject, an object or the like. It has no first person,
  opinion, feeling or spoken wording.
- It is no part of a passage in its style, which the fix would leave half changed. It does not
  go on from the explanation of a typed item (①) in its style.
- In a long text, its paragraph or the one just before has the usual style. A line under a title, a
  list or a table may be a tip or a note.
- A plain sentence is not next to a 体言止め, and does not head a list item that goes on.
- If the text is long, it is no essay, and the sentence does not end in bold or italics. In a list
  with no set style, two other sentences are against it.
- An item that ends in です has a full stop. Without one, an editor may drop the です.
- The body has a majority. In a list, the sentence is not in the style of a long body.
- In a long gettext catalogue, it is not a whole message.
- In a file that an override sets to `auto`, it is not in the style of the rest of the project.

[Rules](../rules.md#fixes) says what a fix writes, and which wordings are unsafe.

## What is left alone

| Kind | Example |
| --- | --- |
| Block quotes, brackets, code, math, URLs, front matter and comments | 「保存した。」と出ます。 |
| 体言止め, fragments, captions and greetings | ありがとうございます。 |
| Theorems and exercises that a polite text keeps plain throughout | |
| Thanks, 謝辞, 著者紹介 and an `acknowledgments` environment | 先生に感謝します。 |
| A sentence that the next words quote | それは違う！と思いました。 |
| A plain sentence that the next one takes up | 本が見つからない。そんなときは… |
| List items that are part of a longer sentence | ・伸ばす ・折る という作業です。 |
| Interjections and plain questions | やった！ 鍵がない？ なぜ遅いのか。 |
| Labels, lead-ins and examples | 図を入れる, さらに読む:, 例: 古い記録を消す。 |
| A linked page's title, or bold type used as a heading | `**本を贈る。** 窓口で受け取ります。` |
| A plain gloss in parentheses | 差分を送ります（全体は送らない）。 |

## What is only a hint

Editors disagree on these, so they never fail a run, and `--fix` leaves them.

| Kind | Example |
| --- | --- |
| A sentence in ね, よ or だろうか | 便利ですね。 |
| The last of a row of plain predicates | 量る、混ぜる、そして焼く。 |
| A plain sentence that the next one is about | 数分で形になる。この体験は… |
| An exclaimed plain sentence, or one that was announced | 基準はこうです。足りるなら足さない。 |
| In a long text, a plain answer after a cry | 否！古い版でも動作する。 |
| A polite message after a key | 日本語：削除できません。 |
| What fills in TL;DR, a key in bold or a recurring title | `**目的**` 違反を監視する。 |
| A request, thanks or question to the reader | 付録を参照してください。 |
| Plain steps that a paragraph numbers | (1) 長さを測る。(2) 印を付ける。 |
| In a long text, a plain action on its own, before code or after another | 次の命令を実行する。 |
| The odd sentence of a list with no clear majority | |
| In a long text, a plain task or a gloss on a reference | `- [x] 版を公開する。` |
| A symptom before its cause, or a motto that opens a long text | 表を結合できない。原因は… |
| A remark in the body's style, in a list of the other | |
| Several odd cells of one table | |
| A plain proof after 証明 or Proof. | |
| An invitation to follow a link | `[上限](a.md)について詳細を読む。` |
| A polite ending with a typo | できませんした。 |
| A short paragraph that opens with a link | `[親](a.md)を再定義しています。` |
| A paragraph that recurs five times, as a template's does | |
| A plain line that opens each of three or more polite sections | |
| The first step of a chain of lines that open with → | |
| Plain paragraphs that are introduced as a list | 次の対策が有効です。 |
| Paragraphs that a line of credit follows | 出典: 園芸の事典 |
| The last of five or more lines that are broken after each comma, as verse is | |
| Most switches in an essay | 待っても返事は来ない。困りましたね。 |
| A plain sentence in the first person | 私は朝に読む。 |
| A predicate with nothing that it is about | 以上です。 |
| A plain line with no full stop, in a text that has them | タブを閉じる [Q] |
| A plain adjective with no full stop | この検索はすばらしい |
| A sentence before the name of whoever said it | 道具は小さく作るべきである。— 山田 |
| Italics or bold throughout, or a paragraph in parentheses | （設定の画面。色を選べる。） |
| Code, a table's row or a heading that did not parse as one | `if (ready) { // 値を保存する。` |
| A polite foreword, afterword, disclaimer or remark about the post | この記事は随時更新します。 |
| Ceremony in plain text | こちらが関数でございます。 |
| A polite aside, or a whole sentence in parentheses | 窓口は二階です。（夜も開く。） |
| A plain sentence that the next one may take up | 回線が混む。そのような場合は… |
| The writer's inner voice, or a motto in bold | もっと減らしたい。 時間がかかった…… |
| A note after ※, or a plain value after a key | ※ 数値は概算である。 目的: 速くする。 |
| A translator's note, or a notice of trademarks | 訳注: 原文に従った。 |
| A plain form whose full stop is an emoji or a reference, before more words | 減った（図2） |
"""

RULE = Rule(
    name="mixed-style",
    summary="A sentence ends in the other style than the text around it.",
    reason="A switch between です・ます and だ・である reads as a change of speaker.",
    wrong="同期は毎時始まります。対象は変更分だけです。転送には専用の回線を使う。\n",
    right="同期は毎時始まります。対象は変更分だけです。転送には専用の回線を使います。\n",
    details=_DETAILS,
    check=check,
    reads=None,
    by_default=Severity.WARNING,
    textlint=("no-mix-dearu-desumasu", "1.1.1.本文", "1.1.3.箇条書き"),
)
