"""One word in two spellings: サーバ and サーバー, 行なう and 行う, 出来る and できる."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from stylecheck.document.sentence import Sentence
from stylecheck.rewriting.suggestions import replacing
from stylecheck.rules.consistency.mixed_notation.roles import ETCETERA
from stylecheck.rules.consistency.mixed_notation.spellings import KATAKANA, Kana, Spelling
from stylecheck.rules.consistency.mixed_notation.variants import kanji_of, own_spellings, variants
from stylecheck.rules.rule import Context, Options, Report, Rule

# Beside anything else, the word may be part of a name or of a label on the screen.
_RUNNING_TEXT = "[ぁ-ん、。，．]?"


def check(context: Context[Options]) -> Iterator[Report]:
    found = list(own_spellings(context.sentences))
    counts = Counter(chain.from_iterable(spellings for _, (spellings, _) in found))
    preferred = {other: first for first, *others in variants(counts) for other in others}
    faulty = preferred.keys()
    for sentence, (spellings, starts) in found if preferred else ():
        if not faulty.isdisjoint(spellings):
            for wrong, start in zip(spellings, starts, strict=True):
                if wrong in preferred:
                    yield _report(sentence, start, wrong, preferred[wrong], counts)


def _report(
    sentence: Sentence, start: int, wrong: Spelling, right: Spelling, counts: Counter[Spelling]
) -> Report:
    text, stem_end = sentence.text, start + len(wrong.text)
    # The report takes in the first kana of the ending, so that it reads as a word: 行なっ.
    end = stem_end + bool(wrong.ending and re.match("[ぁ-ん]", text[stem_end : stem_end + 1]))
    message = (
        f"「{wrong.base}」（{counts[wrong]} 回）と"
        f"「{right.base}」（{counts[right]} 回）が混在しています。"
    )
    is_clear = counts[right] >= 2 * counts[wrong]
    is_katakana = wrong.word.startswith(KATAKANA)
    adds_kanji = not is_katakana and len(kanji_of(right.text)) > len(kanji_of(wrong.text))
    stands_alone = re.fullmatch(_RUNNING_TEXT * 2, text[start - 1 : start] + text[end : end + 1])
    # 等 is often a part of the name of a law or a form.
    is_grammar = wrong.ending or (wrong.kana is Kana.SAME and wrong.word != ETCETERA)
    safe = is_clear and not adds_kanji and bool(stands_alone or is_grammar)
    fix = replacing(start, end, right.text + text[stem_end:end], safe=safe)
    return Report(sentence, start, end, message, (fix,), debatable=counts[right] == counts[wrong])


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
        | kanji and kana | 出来る and できる, 及び and および | 出来事, 半年に及び |
        | kanji and kana in one use | 押した時 and 押したとき | 午前9時 |
        | | 見て下さい and 見てください | 電話を下さい |

        Words are told apart by UniDic's lemmas. Those with different kanji (計る and 測る) are
        never compared, nor is kana that could be several words (かえる). Words in 「」 and the text
        of links are not counted. Where two spellings are equally common, the later is a hint.

        The fix is safe if the other spelling is at least twice as common, the fix adds no kanji,
        and the word is no part of a compound noun, which could be a name. Put names in `allow`.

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
