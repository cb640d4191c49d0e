"""An exclamation mark or a question mark."""

import re
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from stylecheck.japanese.words.kana import has_hiragana
from stylecheck.rules.like_textlint import TextlintOptions, english_sentences
from stylecheck.rules.rule import Context, Report, Rule
from stylecheck.rules.shared import is_in_link

# The marks of != and ?= are operators, and Yahoo! is a name. A mark that opens a line is a bullet.
_MARKS = r"[!?！？](?<!Yahoo.)(?<=..)[!?！？]*+(?!=)"
_TEXTLINT_MARKS = r"[!?！？](?<!Yahoo!)[!?！？]*+"


class ExclamationOptions(TextlintOptions, frozen=True):
    allow_half_width_exclamation: Annotated[bool, Meta(description="Whether to allow `!`.")] = False
    allow_full_width_exclamation: Annotated[bool, Meta(description="Whether to allow `！`.")] = (
        False
    )
    allow_half_width_question: Annotated[bool, Meta(description="Whether to allow `?`.")] = False
    allow_full_width_question: Annotated[bool, Meta(description="Whether to allow `？`.")] = False


def check(context: Context[ExclamationOptions]) -> Iterator[Report]:
    options = context.options
    is_allowed = {
        "!": options.allow_half_width_exclamation,
        "！": options.allow_full_width_exclamation,
        "?": options.allow_half_width_question,
        "？": options.allow_full_width_question,
    }
    document = context.document
    if not (options.like_textlint or has_hiragana(document.text)):
        return
    pattern = re.compile(_TEXTLINT_MARKS if options.like_textlint else _MARKS)
    blocks = document.prose.blocks
    if options.like_textlint:
        blocks = [*blocks, *document.prose.ascii_blocks]
    for block in [block for block in blocks if pattern.search(block.text)]:
        is_read = bool(document.sentences_of(block))
        if not (is_read or options.like_textlint):
            continue
        for marks in pattern.finditer(block.text):
            start, end = marks.span()
            # An entity such as &excl; is typed so that the mark is left alone.
            is_entity = document.text.startswith("&", block.source_range(start, end)[0])
            if not (is_entity or all(map(is_allowed.get, marks[0])) or is_in_link(block, start)):
                sentence = (
                    document.sentence_near(block, start)
                    if is_read
                    else next(english_sentences([block], document))
                )
                kind = "感嘆符" if marks[0][0] in "!！" else "疑問符"
                message = f"{kind}「{marks[0]}」が使われています。"
                yield Report(sentence, start, end, message, in_block=True)


RULE = Rule(
    name="exclamation",
    summary="A sentence has an exclamation mark or a question mark.",
    reason="Formal Japanese ends every sentence in a full stop, and asks with か.",
    wrong="新しい版を公開しました！\n",
    right="新しい版を公開しました。\n",
    details="""
        Code, addresses, entities, the text of links and documents with no hiragana are left alone.
        List a name that holds a mark under `allow`. No preset selects the rule, and it has no fix.
    """,
    check=check,
    options=ExclamationOptions,
    textlint=("no-exclamation-question-mark",),
)
