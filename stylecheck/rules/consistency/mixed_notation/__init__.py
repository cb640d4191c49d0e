"""One word in two spellings: サーバ and サーバー, 行なう and 行う, 出来る and できる."""

from collections.abc import Iterator

from stylecheck.rules.rule import Context, Options, Report, Rule


def check(context: Context[Options]) -> Iterator[Report]:
    # Every run imports every rule, so the work is imported only when this one runs.
    from stylecheck.rules.consistency.mixed_notation.reports import reports

    return reports(context)


RULE = Rule(
    name="mixed-notation",
    summary="A word is spelled otherwise than in the rest of the file (表記ゆれ).",
    reason="Two spellings of one word look careless, and a search finds only one of them.",
    wrong="プリンターは二階にあります。プリンターの紙は棚にあります。古いプリンタは処分します。\n",
    right="プリンターは二階にあります。プリンターの紙は棚にあります。古いプリンターは処分します。\n",
    details="""
        | Kind | Reported | Left alone |
        | --- | --- | --- |
        | katakana | サーバ and サーバー, ウインドウ and ウィンドウ | ビル and ビール |
        | okurigana | 行なう and 行う, 問合せ and 問い合わせ | 取扱説明書 and 取り扱い |
        | counters | 3か月 and 6ヶ月 | |
        | kanji and kana | 出来る and できる, 及び and および | 出来事, 半年に及び |
        | kanji and kana in one use | 押した時 and 押したとき | 午前9時 |
        | | 見て下さい and 見てください | 電話を下さい |

        Words are told apart by UniDic's lemmas. Those with different kanji (計る and 測る) are
        not compared, but for a few exact twins (稼働 and 稼動), nor is kana that could be several
        words (かえる). Words in 「」 and the text of links are not counted. Where two spellings are
        equally common, the later is a hint.

        The fix is safe if the other spelling is at least twice as common, and the word is no part
        of a compound noun, which could be a name. It must also be a change of katakana, toward
        the dictionary's okurigana, or from kanji to kana in a word of grammar or a very common
        one (及び, 出来る). Put names in `allow`.

        Each file is judged alone. To hold a whole project to one spelling, let
        [`stylecheck stats --notation`](../cli.md#stats) write a dictionary for [`terms`](terms.md).
    """,
    check=check,
    presets=("academic",),
    textlint=(
        "no-synonyms",
        "2.1.5.カタカナ",
        "2.1.6.カタカナの長音",
        "2.2.1.ひらがなと漢字の使い分け",
    ),
)
