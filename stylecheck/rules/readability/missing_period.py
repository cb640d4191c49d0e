"""A sentence of the body that has no full stop."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, partial
from itertools import zip_longest
from typing import Annotated

from msgspec import Meta

from stylecheck.document.document import Document
from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import Scope
from stylecheck.japanese.sentences.continuations import continues_sentence
from stylecheck.japanese.sentences.endings import Certainty
from stylecheck.japanese.sentences.labels import is_specimen
from stylecheck.japanese.sentences.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.suggestions import Suggestion
from stylecheck.rules.rule import Context, Options, Report, Rule
from stylecheck.text.edits import Edit

_FULL_STOPS = ("。", "．", ".")
_POINTS_AHEAD = "(?<![0-9０-９目低廊])(?:以下|下記|次の|つぎの|下の)|↓|こちらで|こうな|こうし"
# A note in brackets may follow the last word, but one with a full stop ends the sentence itself.
_NOTE = r"[(（][^。．]*[^。．.!?！？][)）]"
_EMOJI = "[☀-➿⭐\U0001f300-\U0001faff][\ufe0f\u200d]?\\Z"
_MOOD = r"[(（](?:笑|苦笑|汗|泣|涙|爆|完|[ぁ-んァ-ー]{1,3}|[^\w)）].{0,8}[^\w(（])[)）]"
# These open a line that is no running text: a key, a time, a column, a definition and a side note.
_OPENS_ENTRY = r"[^、，。．:：\n]{1,12}(?:：|: )|[0-9]+:[0-9]{2} |\S{1,30} {3}|: |※"
_ENTRY = rf"(?:\A|\n)(?:{_OPENS_ENTRY})[^。．\n]*\Z"
# Notes have no stops at all, and a line that ends in a noun or a predicate is not merely wrapped.
_LINES_OF_NOTES = r"(?=.*(?:[^ぁ-ん、，]|[るいうた])\n)[^。．]*+"
_OPEN_ASIDE = r"[(（][^)）]{0,40}\Z"
# So many lines between two paragraphs are code, a formula or a figure.
_LINES_OF_CODE = 2


class MissingPeriodOptions(Options, frozen=True):
    period_mark: Annotated[
        Annotated[str, Meta(min_length=1)] | None,
        Meta(description="The only mark that may end a paragraph. Unset, any full stop may."),
    ] = None
    allow_period_marks: Annotated[
        tuple[str, ...], Meta(description="Other marks or words that may end a paragraph.")
    ] = ()
    allow_emoji_at_end: Annotated[
        bool, Meta(description="Whether an emoji may stand for the full stop.")
    ] = True
    force_append_period: Annotated[
        bool, Meta(description="Whether adding the full stop is a safe fix.")
    ] = False
    check_footnote: Annotated[bool, Meta(description="Whether to check footnotes too.")] = False


def check(context: Context[MissingPeriodOptions]) -> Iterator[Report]:
    options = context.options
    mark = options.period_mark
    usual_stop = cache(partial(_usual_stop, context.document.text))
    for sentence, following in zip_longest(context.sentences, context.sentences[1:]):
        if sentence.ending is None or (following and following.block is sentence.block):
            continue
        if sentence.scope is Scope.FOOTNOTE and not options.check_footnote:
            continue
        text = sentence.text.rstrip()
        end = len(text)
        if text.endswith((*options.allow_period_marks, *([mark] if mark else _FULL_STOPS))):
            continue
        if text.endswith(_FULL_STOPS) and mark:
            change = Suggestion((Edit(end - 1, end, mark),), mark, safe=True)
            yield Report(sentence, end - 1, end, f"文末が「{mark}」ではありません。", (change,))
        elif _lacks_stop(sentence, options) and not _leads_on(sentence, context.document):
            stop = mark or usual_stop()
            addition = Suggestion(
                (Edit(end, end, stop),), text[-1] + stop, options.force_append_period, "句点を補う"
            )
            yield Report(sentence, end - 1, end, "文末に句点がありません。", (addition,))


def _usual_stop(source: str) -> str:
    return "．" if source.count("．") > source.count("。") else "。"


def _lacks_stop(sentence: Sentence, options: MissingPeriodOptions) -> bool:
    span, text = sentence.span, sentence.block.text
    if (
        span.closing not in (Closing.OPEN, Closing.WRAP)
        or text[span.end :].strip()
        or is_specimen(text)
        or re.search(_ENTRY, text)
        or re.search(_OPEN_ASIDE, text)
    ):
        return False
    if sentence.ending is None or sentence.ending.certainty is Certainty.LOOSE:
        return False
    if sentence.ending.style is Style.PLAIN and re.fullmatch(_LINES_OF_NOTES, text):
        return False
    trailer = text[span.words_end : span.end].strip()
    if re.search(_EMOJI, trailer) or re.fullmatch(_MOOD, trailer):
        return not options.allow_emoji_at_end
    return not trailer or re.fullmatch(_NOTE, trailer) is not None


def _leads_on(sentence: Sentence, document: Document) -> bool:
    """Whether the words lead into a list, code or a figure, or go on in the next paragraph."""
    end, blocks = sentence.block.pieces[-1].end, document.prose.blocks
    index = bisect_left(blocks, end, key=lambda block: block.pieces[0].start)
    following = blocks[index] if index < len(blocks) else None
    if following and continues_sentence(following.text):
        return True
    if re.search(_POINTS_AHEAD, sentence.text):
        return True
    gap = document.text[end : following.pieces[0].start if following else None]
    # A sentence that stands alone before such a thing introduces it.
    is_list_next = following is not None and following.scope in (Scope.LIST, Scope.TABLE)
    if is_list_next and sentence.ending and sentence.ending.style is Style.PLAIN:
        return True
    return sentence.span.start == 0 and (is_list_next or gap.strip().count("\n") >= _LINES_OF_CODE)


RULE = Rule(
    name="missing-period",
    summary="A paragraph ends in a sentence that has no full stop.",
    reason="Readers cannot tell whether the sentence is finished or its end was lost.",
    wrong="編集した内容は自動で保存されます。間隔は設定で変更できます\n",
    right="編集した内容は自動で保存されます。間隔は設定で変更できます。\n",
    details="""
        Only words that end in a predicate count as a sentence. Labels, captions, headings, list
        items and cells are left alone, and so are plain lines of notes that all lack a stop. So is
        a line that opens with a key (出力: 晴れです) or ※, ends in a colon, or leads into a list,
        code or a figure. The fix adds the full stop that the document mostly uses.
    """,
    check=check,
    options=MissingPeriodOptions,
    reads=frozenset({Scope.BODY, Scope.FOOTNOTE, Scope.ACKNOWLEDGEMENTS}),
    presets=("technical",),
    textlint=("ja-no-mixed-period",),
)
