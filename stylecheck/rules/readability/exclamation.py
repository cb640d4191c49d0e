"""An exclamation mark or a question mark."""

import re
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from stylecheck.rules.rule import Context, Options, Report, Rule
from stylecheck.rules.shared import has_hiragana

# The marks of != and ?= are operators, and Yahoo! is a name.
_MARKS = re.compile(r"[!?！？](?<!Yahoo.)[!?！？]*+(?!=)")


class ExclamationOptions(Options, frozen=True):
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
    if not has_hiragana(context.document.text):
        return
    for sentence in context.sentences:
        for marks in _MARKS.finditer(sentence.text):
            if all(map(is_allowed.get, marks[0])) or sentence.is_in_link(marks.start()):
                continue
            kind = "感嘆符" if marks[0][0] in "!！" else "疑問符"
            yield Report(sentence, *marks.span(), f"{kind}「{marks[0]}」が使われています。")


RULE = Rule(
    name="exclamation",
    summary="A sentence has an exclamation mark or a question mark.",
    reason="Formal Japanese ends every sentence in a full stop, and asks with か.",
    wrong="新しい版を公開しました！\n",
    right="新しい版を公開しました。\n",
    details="""
        Code, addresses, the text of links and documents with no hiragana are left alone. List a
        name that holds a mark under `allow`. No preset selects this rule, and there is no fix.
    """,
    check=check,
    options=ExclamationOptions,
    trigger="[!?！？]",
    textlint=("no-exclamation-question-mark",),
)
