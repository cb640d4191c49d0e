"""A sentence that is too long to take in at once."""

import re
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import PLACEHOLDER
from stylecheck.rules.rule import Context, Options, Report, Rule
from stylecheck.rules.shared import RUNNING_TEXT, has_hiragana
from stylecheck.text.patterns import allowed_offsets, allowed_pattern

# Each notation for inline code, with the characters that readers see as its only group.
_CODE = re.compile(
    r"(?::\w+:)?`+ ?(.+?) ?`+"
    r"|<(?:code|tt|kbd|samp)\b[^>]*>(.+)</\w+>"
    r"|(?:\\texttt|\\lstinline|\\verb\*?|@<(?:code|tt)>).(.+).",
    re.DOTALL,
)


class LongSentenceOptions(Options, frozen=True):
    max: Annotated[int, Meta(ge=1, description="The most characters that a sentence may have.")] = (
        100
    )
    skip_patterns: Annotated[
        tuple[str, ...], Meta(description="Strings or /patterns/ whose characters do not count.")
    ] = ()

    def __post_init__(self) -> None:
        for entry in self.skip_patterns:
            allowed_pattern(entry)


def check(context: Context[LongSentenceOptions]) -> Iterator[Report]:
    limit, source = context.options.max, context.document.text
    for sentence in context.sentences:
        text = sentence.text.rstrip()
        length = len(text) + (_hidden_code(sentence, source) if PLACEHOLDER in text else 0)
        if length > limit:
            length -= len(allowed_offsets(text, context.options.skip_patterns))
        if length > limit and has_hiragana(text):
            message = f"文が {length} 文字あり、上限の {limit} 文字を超えています。"
            yield Report(sentence, 0, len(text), message)


def _hidden_code(sentence: Sentence, source: str) -> int:
    """Return how many more characters the sentence's code has than its placeholders."""
    block, span = sentence.block, sentence.span
    pieces = block.pieces[block.piece_index(span.start) : block.piece_index(span.end - 1) + 1]
    codes = (_CODE.fullmatch(source, each.start, each.end) for each in pieces if not each.verbatim)
    return sum(len(code[code.lastindex or 0]) - 1 for code in codes if code)


RULE = Rule(
    name="long-sentence",
    summary="A sentence has more characters than the limit.",
    reason="By the end of a long sentence, readers have lost its subject.",
    wrong="電池の残量が少なくなると前面のランプが赤く点滅し、そのまま使い続けると電源が切れます。\n",
    right="電池の残量が少なくなると前面のランプが赤く点滅します。そのまま使い続けると電源が切れます。\n",
    example_options="max = 30",
    details="""
        It counts what readers see, inline code included. Markup, comments, line wraps and the
        addresses of links count for nothing, and a formula or a URL counts as one character. Text
        with no hiragana is not reported. There is no fix.
    """,
    check=check,
    options=LongSentenceOptions,
    reads=RUNNING_TEXT,
    presets=("technical",),
    textlint=("sentence-length",),
)
