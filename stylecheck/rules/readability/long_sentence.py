"""A sentence that is too long to take in at once."""

import re
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from stylecheck.formats.blocks import Scope
from stylecheck.rules.rule import OWN_PROSE, Context, Options, Report, Rule

_HIRAGANA = re.compile(r"[ぁ-ん]")


class LongSentenceOptions(Options, frozen=True):
    max: Annotated[int, Meta(ge=1, description="The most characters that a sentence may have.")] = (
        100
    )


def check(context: Context[LongSentenceOptions]) -> Iterator[Report]:
    limit = context.options.max
    for sentence in context.sentences:
        # The span is never shorter than the text, and it costs nothing to measure.
        if sentence.span.end - sentence.span.start <= limit:
            continue
        text = sentence.text.rstrip()
        # An English sentence that mentions a Japanese name needs many more characters.
        if len(text) > limit and _HIRAGANA.search(text):
            message = f"文が {len(text)} 文字あり、上限の {limit} 文字を超えています。"
            yield Report(sentence, 0, len(text), message)


RULE = Rule(
    name="long-sentence",
    summary="A sentence has more characters than the limit.",
    reason="By the end of a long sentence, readers have lost its subject.",
    wrong="電池の残量が少なくなると前面のランプが赤く点滅し、そのまま使い続けると電源が切れます。\n",
    right="電池の残量が少なくなると前面のランプが赤く点滅します。そのまま使い続けると電源が切れます。\n",
    example_options="max = 30",
    details="""
        It counts what readers see. Markup, comments, line wraps and the addresses of links count
        for nothing, and a piece of code, a formula or a URL counts as one character. Text with no
        hiragana is not reported. There is no fix.
    """,
    check=check,
    options=LongSentenceOptions,
    # An aside is counted as a part of the sentence that holds it.
    reads=OWN_PROSE - {Scope.ASIDE},
    presets=("technical",),
    textlint=("sentence-length",),
)
