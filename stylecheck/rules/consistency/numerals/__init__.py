"""A count in kanji (三つ), or a set word in digits (1時的), by section 2.2.2 of the JTF guide."""

from collections.abc import Iterator

from stylecheck.rules.rule import Context, Options, Report, Rule

# Starting with one set of characters lets the search skip quickly over all the others. Each of
# the alternatives then describes the numeral that has just been matched.
_NUMERAL = "[0-9０-９〇一二三四五六七八九十百千]"
_LARGER_KANJI = "(?<=[^0-9０-９一])"
_ONE_AS_A_COUNT = "(?<=一)[つ個回番件台枚冊桁次種週日年月時分秒円歳かヵヶ箇万億ァ-ヴ]|(?<=第一)"
_DIGIT_BEFORE_KANJI = r"(?<=\d)(?:[^\x00-\u4dff個回件月年秒行万桁，．）]|の[次足舞])"
_DIGIT_ENDING_A_WORD = r"(?<=[数が界本唯統同均単択画逐随]\d)"
_CANDIDATES = (_LARGER_KANJI, _ONE_AS_A_COUNT, _DIGIT_BEFORE_KANJI, _DIGIT_ENDING_A_WORD)


def check(context: Context[Options]) -> Iterator[Report]:
    # Every run imports every rule, so the work is imported only when this one runs.
    from stylecheck.rules.consistency.numerals.reports import reports

    return reports(context)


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
        | rough numbers: 数100倍 | 一 where it seldom counts: 一人, 一度, 理由の一つ |

        Words in 「」 and the text of links are left alone too. The fix is unsafe for 一, 百 and 千
        alone, which are often figures of speech, and for words that some guides write in digits
        (2次関数).
    """,
    check=check,
    trigger=f"{_NUMERAL}(?:{'|'.join(_CANDIDATES)})",
    presets=("technical",),
    textlint=("arabic-kanji-numbers", "2.2.2.算用数字と漢数字の使い分け"),
)
