"""A potential form that lacks its ら (見れる), or that has one れ too many (行けれる)."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from stylecheck.japanese.words.morphology import Morpheme, analyses
from stylecheck.rules.mistakes._examples import is_shown
from stylecheck.rules.rule import Context, Options, Report, Rule, Severity
from stylecheck.rules.shared import rewriting
from stylecheck.text.edits import Edit

# These verbs make their potential form with られる. All the others need only れる or the like.
_TAKES_RARERU = ("上一段", "下一段", "カ行変格")
_ANALYSES = 20

# Before the れ stands the stem of such a verb: a kana of the i or e row, or a stem of one kanji.
_STEM_END = "いきぎじちびみりえけげせぜてでねべめれ見観診看視出寝着来居得似煮経"
# 見れば is correct, and 入れる, 忘れる and これ are too common to be worth a look.
_CANDIDATE = (
    f"れ(?:(?<=[{_STEM_END}]れ)(?:る|れば|ま[すせし]|な[いかくけ]|[たてず]|そう|やす|にく)"
    "|(?<=[てでにへ]これ)(?:る|れば|ま[すせし]|な[いかくけ]|た[らの。]))"
)


def check(context: Context[Options]) -> Iterator[Report]:
    for sentence in context.sentences:
        text = sentence.text
        candidates = {match.start() for match in re.finditer(_CANDIDATE, text)}
        for word, following in pairwise([*sentence.tokens, None]):
            at = word and _potential_re(word, following)
            if not (word and at) or at not in candidates or is_shown(sentence, at):
                continue
            # The え of the misspelt 振り返えれる is no verb of its own.
            if at - word.start == 1 and text[word.start] == "え":
                continue
            start, end = word.start, at + (2 if text.startswith("れる", at) else 1)
            if _is_potential_already(word, at):
                change, fault = Edit(at, at + 1, ""), "れ足す言葉"
            else:
                change, fault = Edit(at, at, "ら"), "ら抜き言葉"
            # These may be slips of another kind: くれれます, 見受けれれる, 求めら得れる.
            is_garbled = text[at - 1] == "れ" or re.search(
                "[^かたなれが]ら\\Z", text[start - 2 : start]
            )
            fix = rewriting(text, start, end, change, safe=not is_garbled)
            yield Report(sentence, start, end, f"「{text[start:end]}」は{fault}です。", (fix,))


def _potential_re(word: Morpheme, following: Morpheme | None) -> int | None:
    """Return the offset of the れ that is wrongly joined to this verb, if there is one."""
    after = following if following and following.start == word.end else None
    takes_reru = after and after.conjugation == "助動詞-レル" and after.surface.startswith("れ")
    # The dictionary can take the 飲め of 飲めれる for an order.
    if takes_reru and word.form == "命令形":
        return word.end
    if not word.conjugation.startswith(_TAKES_RARERU) and not word.base.endswith("ずる"):
        return None
    if takes_reru:
        return word.end
    # It lists the common ones whole, as forms of their verb: 見れる under 見る.
    if word.base.endswith("れる") and _is_stem_of(word.base[:-2], word.lemma):
        return word.start + len(word.base) - 2
    # It can also take 行けれます for the 行けれ of 行ければ.
    if (
        after
        and word.form.startswith("仮定形")
        and after.lemma in ("ます", "ない", "た", "そう-様態")
    ):
        return word.end - 1
    return None


@lru_cache(maxsize=1 << 10)
def _is_stem_of(stem: str, lemma: str) -> bool:
    """Whether the verb takes ない straight after this stem: 見ない does, and 帰ない does not."""
    if not any(
        verb.lemma == lemma and verb.conjugation.startswith(_TAKES_RARERU)
        for verb in _verbs(stem, "ない")
    ):
        return False
    # In kana, かえれる may be the correct potential of 帰る, and いれる may be 入れる.
    in_kana = max(stem) <= "ん" and stem not in ("み", "で", "こ")
    return not (in_kana and any(v.conjugation == "五段-ラ行" for v in _verbs(stem + "ら", "ない")))


def _verbs(surface: str, following: str) -> Iterator[Morpheme]:
    """Yield each verb that the dictionary can see in `surface` when `following` comes after it."""
    paths = analyses(f"を{surface}{following}。", _ANALYSES)
    return (word for path in paths for word in path if word.surface == surface and word.start == 1)


def _is_potential_already(verb: Morpheme, re_at: int) -> bool:
    """The dictionary files 読める under 読む and 作れる under 作る, which gives them away."""
    if verb.surface[: re_at - verb.start].endswith("れ") and not verb.reading.endswith("レル"):
        return True
    return verb.pos == "動詞" and verb.lemma.partition("-")[0].endswith(tuple("うくぐすつぬぶむ"))


RULE = Rule(
    name="dropped-ra",
    summary="A potential form lacks its ら (ら抜き言葉) or has an extra れ (れ足す言葉).",
    reason="見れる and 行けれる are common in speech, but writing needs 見られる and 行ける.",
    wrong="過去の記録は、この画面で調べれます。\n",
    right="過去の記録は、この画面で調べられます。\n",
    details="""
        Correct potentials that look alike (帰れる, 切れる, 乗れれば) and conditionals (見れば) are
        left alone, and so are quoted words, the text of links, examples (×見れる), and kana
        that could be either verb (かえれる). The fix is safe, except beside a stray れ or ら.
    """,
    check=check,
    trigger=_CANDIDATE,
    by_default=Severity.HINT,
    presets=("academic", "technical"),
    textlint=("no-dropping-the-ra",),
)
