"""A run of kanji that is too long to split into words at a glance."""

import re
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from stylecheck.japanese.words.kana import has_hiragana
from stylecheck.rules.like_textlint import TextlintOptions
from stylecheck.rules.rule import Context, Report, Rule

_KANJI = "[々〇㐀-鿿\U00020000-\U0002ffff]"
_NUMBER = "第?[〇一二三四五六七八九十百千万億兆]+.?"


class LongKanjiOptions(TextlintOptions, frozen=True):
    max: Annotated[int, Meta(ge=1, description="The most kanji that may stand in a row.")] = 6


def check(context: Context[LongKanjiOptions]) -> Iterator[Report]:
    limit = context.options.max
    # Starting with a lone set of characters lets the search skip quickly to the next kanji.
    long_run = re.compile(f"{_KANJI}{_KANJI}{{{min(limit, 10_000)},}}")
    for sentence in context.sentences_with(long_run):
        for run in long_run.finditer(sentence.text):
            if re.fullmatch(_NUMBER, run[0]) or not _is_japanese(
                sentence.text, context.document.text
            ):
                continue
            message = f"漢字が {len(run[0])} 文字続き、上限の {limit} 文字を超えています。"
            is_ours = context.options.like_textlint and sentence.is_in_link(run.start())
            yield Report(sentence, *run.span(), message, debatable=is_ours)


def _is_japanese(sentence: str, document: str) -> bool:
    """A heading may have no kana, but Chinese also has characters that Japanese does not use."""
    if has_hiragana(sentence):
        return True
    kanji = "".join(re.findall(_KANJI, sentence))
    is_japanese_script = b"?" not in kanji.encode("cp932", "replace")
    return is_japanese_script and "，" not in sentence and has_hiragana(document)


RULE = Rule(
    name="long-kanji",
    summary="More kanji stand in a row than the limit.",
    reason="Nothing shows where the words of a long compound part, or how they are related.",
    wrong="来月から業務改善計画策定を始めます。\n",
    right="来月から業務改善の計画を作り始めます。\n",
    details="""
        Numbers (第千二百三十四条), code and Chinese text are not reported. Names and set terms
        cannot be reworded, so list them under `allow`, each in full. There is no fix.
    """,
    check=check,
    options=LongKanjiOptions,
    presets=("technical",),
    textlint=("max-kanji-continuous-len",),
)
