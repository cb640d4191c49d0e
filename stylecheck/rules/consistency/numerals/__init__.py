"""A count in kanji (三つ), or a set word in digits (1時的), by section 2.2.2 of the JTF guide."""

from collections.abc import Iterator

from stylecheck.rules.like_textlint import TextlintOptions
from stylecheck.rules.rule import Context, Report, Rule

# Starting with one set of characters lets the search skip quickly over all the others. Each of
# the alternatives then describes the numeral that has just been matched.
_NUMERAL = "[1-9１-９一二三四五六七八九十百千]"
_LARGER_KANJI = r"(?<=[^\d一])(?![ぁ-おき-ちて-ん、。]|分[なにでだ])"
_UNITS = "[つ個回件台枚冊桁週秒円歳かヵヶ箇万億〇十百千カケキグセトバパビピペミメリ]"
_ONE_AS_A_COUNT = f"(?<=一)(?:{_UNITS}|番目|次元|種類|[日年時分]間|ドル)|(?<=[第年月日時]一)"
_COMMON_COUNTERS = "個回件月年秒行万桁分円点文項週倍名対台"
_BEFORE_A_WORD = rf"(?:[^\0-\u4dff{_COMMON_COUNTERS}！-～](?<!種(?=類))|の[次足舞])"
_DIGIT_BEFORE_KANJI = rf"(?<=\d)(?<![\d.,]\d)[0０]*{_BEFORE_A_WORD}"
_DIGIT_ENDING_A_WORD = r"(?<=[数が界本唯統同均単択画逐随]\d)"
_CANDIDATES = (_LARGER_KANJI, _ONE_AS_A_COUNT, _DIGIT_BEFORE_KANJI, _DIGIT_ENDING_A_WORD)


def check(context: Context[TextlintOptions]) -> Iterator[Report]:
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
        | rough numbers: 数100倍 | 一 where it seldom counts: 一人, 理由の一つ, 一回も, 指一つで |

        Words in 「」 and the text of links are left alone too. A fix to digits is safe for dates,
        measures and plain counts, but not for 一, 百 and 千 alone or in a compound, which may be a
        figure of speech or a name, nor for the other counts of such a sentence. A fix to kanji is
        unsafe for words that some guides write in digits (2次関数) or that may be counts (1人前).
    """,
    check=check,
    options=TextlintOptions,
    trigger=f"{_NUMERAL}(?:{'|'.join(_CANDIDATES)})",
    presets=("technical",),
    textlint=("arabic-kanji-numbers", "2.2.2.算用数字と漢数字の使い分け"),
)
