"""A sentence that is too long to take in at once."""

import re
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import PLACEHOLDER, Block, Scope
from stylecheck.japanese.sentences.splitting import Closing
from stylecheck.japanese.words.kana import has_hiragana
from stylecheck.rules.like_textlint import TextlintOptions, english_sentences
from stylecheck.rules.rule import Context, Report, Rule
from stylecheck.rules.shared import RUNNING_TEXT
from stylecheck.text.patterns import allowed_offsets, allowed_pattern

# Each notation for inline code, with the characters that readers see as its only group.
_CODE = (
    r"(?s)(?::\w+:)?`+ ?(.+?) ?`+"
    r"|<(?:code|tt|kbd|samp)\b[^>]*>(.+)</\w+>"
    r"|(?:\\texttt|\\lstinline|\\verb\*?|@<(?:code|tt)>).(.+)."
)


class LongSentenceOptions(TextlintOptions, frozen=True):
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
    options, source = context.options, context.document.text
    if options.like_textlint:
        english = [
            block
            for block in context.document.prose.ascii_blocks
            if len(block.text) > options.max and block.scope in RUNNING_TEXT
        ]
        sentences = [*context.sentences, *english_sentences(english, context.document)]
        runs = [
            run
            for run in _up_to_full_stops(sentences, source)
            if len(run) > 1 or _source_length(run[0].block) > options.max
        ]
    else:
        # Only code can make a sentence longer than its text.
        runs = [
            [each]
            for each in context.sentences
            if (len(each.text) > options.max or PLACEHOLDER in each.text)
            and _source_length(each.block) > options.max
            and Scope.LABEL not in each.tags
        ]
    for run in runs:
        length = sum(_length(each, source, options) for each in run)
        first = run[0]
        if length <= options.max or (len(run) == 1 and _is_one_link(first)):
            continue
        if options.like_textlint or has_hiragana(first.text):
            subject = "文が" if len(run) == 1 else "句点のないこの行と続く文が、合わせて"
            message = f"{subject} {length} 文字あり、上限の {options.max} 文字を超えています。"
            yield Report(first, 0, len(first.text.rstrip()), message)


def _source_length(block: Block) -> int:
    return block.pieces[-1].end - block.pieces[0].start


def _up_to_full_stops(sentences: list[Sentence], source: str) -> list[list[Sentence]]:
    """To textlint, only a full stop or the end of a paragraph ends a sentence."""
    runs: list[list[Sentence]] = []
    for sentence in sentences:
        last = runs[-1][-1] if runs else None
        if (
            last
            and last.span.closing is not Closing.STOP
            and _share_paragraph(last, sentence, source)
        ):
            runs[-1].append(sentence)
        else:
            runs.append([sentence])
    return runs


def _share_paragraph(first: Sentence, second: Sentence, source: str) -> bool:
    """textlint does not know ::: boxes, so it takes a title for the first line of the text."""
    if first.block is second.block:
        return True
    if first.scope is not Scope.LABEL or second.scope is not Scope.BODY:
        return False
    between = source[first.block.pieces[-1].end : second.block.pieces[0].start]
    return between.count("\n") == 1 and ">" not in between


def _is_one_link(sentence: Sentence) -> bool:
    """The title of another page cannot be shortened."""
    span = sentence.span
    label = sentence.block.label_around(span.start + 1)
    return label is not None and label.link and label.end >= span.words_end


def _length(sentence: Sentence, source: str, options: LongSentenceOptions) -> int:
    text = sentence.text.rstrip()
    skipped = allowed_offsets(text, options.skip_patterns) if options.skip_patterns else ()
    return len(text) - len(skipped) + (_hidden_code(sentence, source) if PLACEHOLDER in text else 0)


def _hidden_code(sentence: Sentence, source: str) -> int:
    """Return how many more characters the sentence's code has than its placeholders."""
    block, span, notation = sentence.block, sentence.span, re.compile(_CODE)
    pieces = block.pieces[block.piece_index(span.start) : block.piece_index(span.end - 1) + 1]
    codes = [
        notation.fullmatch(source, start, end) for _, start, end, is_text in pieces if not is_text
    ]
    return sum([len(code[code.lastindex or 0]) - 1 for code in codes if code])


RULE = Rule(
    name="long-sentence",
    summary="A sentence has more characters than the limit.",
    reason="By the end of a long sentence, readers have lost its subject.",
    wrong="電池の残量が少なくなると前面のランプが赤く点滅し、そのまま使い続けると電源が切れます。\n",
    right="電池の残量が少なくなると前面のランプが赤く点滅します。そのまま使い続けると電源が切れます。\n",
    example_options="max = 30",
    details="""
        It counts what readers see, inline code included. Markup, comments, line wraps and the
        addresses of links count for nothing, and a formula or a URL counts as one character.
        Titles, sentences that are only a link, and text with no hiragana are not reported. There
        is no fix.
    """,
    check=check,
    options=LongSentenceOptions,
    reads=RUNNING_TEXT | {Scope.LABEL},
    presets=("technical",),
    textlint=("sentence-length",),
)
