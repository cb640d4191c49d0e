"""A count in kanji (三つ), or a set word in digits (1時的), by section 2.2.2 of the JTF guide."""

from collections.abc import Iterator

from stylecheck.rewriting.suggestions import replacing
from stylecheck.rules.consistency.numerals.counts import COUNT_TRIGGER, counts_in_kanji
from stylecheck.rules.consistency.numerals.set_words import SET_WORD_TRIGGER, set_words_in_digits
from stylecheck.rules.rule import Context, Options, Report, Rule
from stylecheck.text.edits import Edit


def check(context: Context[Options]) -> Iterator[Report]:
    for sentence in context.sentences:
        for (start, end, right), safe, advice in sentence.memo.call(_faults, sentence.text):
            if not (sentence.is_quoted(start) or sentence.is_in_link(start)):
                message = f"「{sentence.text[start:end]}」は{advice}"
                yield Report(
                    sentence, start, end, message, (replacing(start, end, right, safe=safe),)
                )


def _faults(text: str) -> list[tuple[Edit, bool, str]]:
    return [
        *((*each, "数を表すので、算用数字で書きます。") for each in counts_in_kanji(text)),
        *((*each, "決まった語なので、漢数字で書きます。") for each in set_words_in_digits(text)),
    ]


RULE = Rule(
    name="numerals",
    summary="A count is written in kanji, or a set word in digits.",
    reason="Horizontal text counts in digits, and keeps kanji where no other number could stand.",
    wrong="鍵は三つあります。\n",
    right="鍵は3つあります。\n",
    details="""
        The rule follows section 2.2.2 of the JTF日本語標準スタイルガイド.

        | Reported | Left alone |
        | --- | --- |
        | counts and ordinals: 三つ, 六か月, 第二章 | rough numbers: 数十回, 何百人, 二、三日 |
        | set words: 1時的, 第3者, 4捨5入, 世界1 | idioms and names: 三日坊主, 一つ一つ, 四日市 |
        | rough numbers: 数100倍 | 一 where it seldom counts: 一人, 一度, 一通り |

        Words in 「」 and the text of links are left alone too. The fix is unsafe for 一, 百 and 千
        alone, which are often figures of speech, and for words that some guides write in digits
        (2次関数).
    """,
    check=check,
    # Starting with one set of characters lets the search skip quickly over all the others.
    trigger=f"[0-9０-９〇一二三四五六七八九十百千](?:{COUNT_TRIGGER}|{SET_WORD_TRIGGER})",
    presets=("technical",),
    textlint=("arabic-kanji-numbers", "2.2.2.算用数字と漢数字の使い分け"),
)
