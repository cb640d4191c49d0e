"""A sentence that is broken up by too many commas."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import PLACEHOLDER
from stylecheck.japanese.sentences.brackets import PARENTHESIS_OPENERS, blank_out, outermost_pairs
from stylecheck.japanese.words.kana import has_hiragana
from stylecheck.japanese.words.morphology import tokenize
from stylecheck.rules.like_textlint import TextlintOptions, english_sentences
from stylecheck.rules.rule import Context, Report, Rule
from stylecheck.rules.shared import RUNNING_TEXT

# The commas of 1,250,000 are a part of the number.
_TEN = "[、，](?!(?<=[0-9０-９]，)[0-9０-９]{3})"
_COMMA = ",(?!(?<=[0-9],)[0-9]{3})"
_NOUNS = ("名詞", "代名詞", "接尾辞", "記号", "補助記号")
_ENDS_A_CLAUSE = tuple("はがをにでともてばらしく")
_LONGEST_WORD = 8


class ManyCommasOptions(TextlintOptions, frozen=True):
    max: Annotated[int, Meta(ge=1, description="The most 、 and ， that a sentence may have.")] = 3
    max_comma: Annotated[
        int, Meta(ge=1, description="The most half-width commas that a sentence may have.")
    ] = 3
    strict: Annotated[bool, Meta(description="Whether to count a 、 that follows a noun.")] = False
    skip: Annotated[
        tuple[Literal["ten", "comma"], ...],
        Meta(description='What not to count: "ten" for 、 and ，, or "comma" for the half width.'),
    ] = ()


def check(context: Context[ManyCommasOptions]) -> Iterator[Report]:
    options = context.options
    if "ten" not in options.skip:
        crowded = [
            each
            for each in context.sentences
            if each.text.count("、") + each.text.count("，") > options.max
        ]
        for sentence in crowded:
            text = sentence.text
            own = _own_words(text, with_quotations=options.like_textlint)
            marks = [mark.start() for mark in re.finditer(_TEN, own)]
            if not options.strict and len(marks) > options.max:
                marks = [at for at in marks if not _follows_noun(text, at)]
            if has_hiragana(text):
                yield from _report(sentence, len(marks), options.max, "読点")
    if "comma" not in options.skip:
        english = [
            block
            for block in (context.document.prose.ascii_blocks if options.like_textlint else ())
            if block.text.count(",") > options.max_comma and block.scope in RUNNING_TEXT
        ]
        japanese = [each for each in context.sentences if each.text.count(",") > options.max_comma]
        for sentence in (*japanese, *english_sentences(english, context.document)):
            text = sentence.text
            if options.like_textlint or has_hiragana(text):
                commas = re.findall(_COMMA, text if options.like_textlint else _own_words(text))
                yield from _report(sentence, len(commas), options.max_comma, "コンマ")


def _own_words(text: str, *, with_quotations: bool = False) -> str:
    """The commas of a quotation or a parenthesis do not break up the sentence around it."""
    pairs = outermost_pairs(text)
    if with_quotations:
        pairs = [pair for pair in pairs if text[pair.start] in PARENTHESIS_OPENERS]
    return blank_out(text, pairs)


def _follows_noun(text: str, at: int) -> bool:
    """Such a comma parts the items of a list, as in 英語、中国語、韓国語."""
    before = text[max(0, at - _LONGEST_WORD) : at].rstrip()
    if not has_hiragana(before[-1:]) or before.endswith(PLACEHOLDER):
        return True
    return not before.endswith(_ENDS_A_CLAUSE) and tokenize(before + "、")[-2].pos in _NOUNS


def _report(sentence: Sentence, count: int, limit: int, name: str) -> Iterator[Report]:
    if count > limit:
        message = f"一つの文に{name}が {count} 個あり、上限の {limit} 個を超えています。"
        yield Report(sentence, 0, len(sentence.text.rstrip()), message)


RULE = Rule(
    name="many-commas",
    summary="A sentence has more commas than the limit.",
    reason="Many commas mean many clauses, which read better as two sentences.",
    wrong="まず、電源を入れ、しばらく待ち、画面が出たら、言語を選びます。\n",
    right="まず、電源を入れてしばらく待ちます。画面が出たら、言語を選びます。\n",
    details="""
        A 、 after a noun (英語、中国語、韓国語) counts only under `strict`. Commas in numbers,
        code, quotations and parentheses never count. Text with no hiragana is not reported.
        There is no fix.
    """,
    check=check,
    options=ManyCommasOptions,
    reads=RUNNING_TEXT,
    presets=("technical",),
    textlint=("max-ten", "max-comma"),
)
