"""The 話し言葉 that a supervisor marks in a report or a thesis."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from stylecheck.formats.blocks import Scope
from stylecheck.japanese.styles import Style
from stylecheck.japanese.words.phrasebook import Phrasebook, read_phrases
from stylecheck.rewriting.phrases import own_phrases, suggestions_for
from stylecheck.rules.rule import OWN_PROSE, Context, Options, Report, Rule, Severity

TABLE = Path(__file__).with_name("spoken.tsv")


@cache
def _phrasebook() -> Phrasebook:
    return Phrasebook(read_phrases(TABLE))


def check(context: Context[Options]) -> Iterator[Report]:
    phrasebook = _phrasebook()
    for sentence, found in own_phrases(phrasebook, context.sentences_with(phrasebook.offsets)):
        start, end = found.readable_range(sentence.tokens)
        message = f"「{sentence.text[start:end]}」は話し言葉です。"
        suggestions = suggestions_for(sentence, found, context.targets)
        yield Report(sentence, start, end, message, suggestions)


RULE = Rule(
    name="spoken",
    summary="A report or a thesis uses 話し言葉, such as でも, すごく or 〜てる.",
    reason="These words are correct in speech, but guides to academic writing replace them all.",
    wrong="二つの手法を比較した。提案手法の誤差はすごく小さい。\n",
    right="二つの手法を比較した。提案手法の誤差は非常に小さい。\n",
    details="""
        | Kind | Examples | Fix |
        | --- | --- | --- |
        | Openers | でも, なので, あと、 | しかし, そのため, また |
        | A dropped い | 増えてる, 進んでない | 増えている, 進んでいない |
        | Contractions | じゃない, ちゃう, なきゃ | ではない, てしまう, なければ |
        | Particles | けど, とか, っていう, a final ね | が, など, という, deleted |
        | Adverbs | すごく, ちょっと, ちゃんと, たぶん | 非常に, 少し, きちんと, おそらく |
        | Pronouns and the like | どっち, いろんな, 僕 | どちら, さまざまな, 私 |
        | Other words | みたいな, やる, めっちゃ, 気がする | のような, 行う, とても, no fix |

        Words are matched by their grammar, so 建てる, 赤ちゃんと and 誰でも are left alone, and a
        replacement is conjugated to fit (やった → 行った). Words that guides dislike but edited
        prose often has (とても, 一番, たくさん) are not reported. Nor are quotations, link text,
        tables and acknowledgements. [`dropped-ra`](dropped-ra.md) reports 見れる.

        The rule reports every occurrence, even in a document that is casual throughout. A fix is
        safe where it only spells a contraction out (てる, じゃない, やっぱり, どっち). The others
        choose a word for the writer, and need `--unsafe-fixes` or `convert --formal`.
    """,
    check=check,
    # A table in a thesis often lists what respondents said, or what they were asked.
    reads=OWN_PROSE - {Scope.TABLE, Scope.ACKNOWLEDGEMENTS},
    by_default=Severity.HINT,
    default_if=lambda settings, options: settings.style is Style.DEARU,
    default_note="under the style `dearu`",
    presets=("academic",),
    textlint=("no-dropping-i", "no-filler"),
)
