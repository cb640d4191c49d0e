"""Completes a plain fragment, such as the reason 衝突を防ぐため。, as a polite sentence."""

import re

from stylecheck.japanese.restyling.rewrites import Rewrite, doubtful
from stylecheck.japanese.sentences.labels import has_topic
from stylecheck.japanese.words.last_words import words_before

# Each of these needs only です when a predicate comes before it.
_AFTER_PREDICATE = (
    *("ため", "為", "から", "はず", "べき", "わけ", "だけ", "おかげ", "せい", "ゆえ"),
    *("つもり", "予定", "とのこと", "模様", "もよう", "みたい"),
)
# These can also follow a noun and の, as in 互換性のため.
_AFTER_NO = ("ため", "為", "はず", "おかげ", "せい", "とおり", "通り")
_IDIOMS = ("念のため", "念の為", "ねんのため", "参考のため")
# These nouns are predicates, like the adjectives in な: 引数は省略が可能。
_PREDICATE_NOUNS = ("必要", "不要", "必須", "不可", "原則", "基本", "任意")
# A reason may trail off in し: 急ぐ用でもないのだし。
_TRAILS_OFF = re.compile(r"(?<=[のん])だ(?=し\Z)")
_LAST_WORDS = (*_AFTER_PREDICATE, *_AFTER_NO, "ので")


def polite_fragments(text: str, end: int) -> list[Rewrite]:
    """Return the polite forms of the fragment that ends at `end`, or nothing if it is none."""
    if _TRAILS_OFF.search(text, max(0, end - 3), end):
        return doubtful(end - 2, end, "ですし")
    last = next((word for word in _LAST_WORDS if text.endswith(word, 0, end)), "")
    if not last:
        return doubtful(end, end, "です") if _lacks_only_a_copula(text, end) else []
    if text.endswith(_IDIOMS, 0, end):
        return []
    start = end - len(last)
    previous = next((word for word in words_before(text, end) if word.end == start), None)
    if previous is None or previous.conjugation in ("助動詞-マス", "助動詞-デス"):
        return []
    if previous.surface == "の":
        return doubtful(end, end, "です") if last in _AFTER_NO else []
    if not previous.form.startswith(("終止形", "連体形")) or text.endswith("ません", 0, start):
        return []
    if last == "ので":
        # 簡単なので becomes 簡単なためです.
        return doubtful(start, end, "ためです" if previous.surface == "な" else "からです")
    return doubtful(end, end, "です")


def _lacks_only_a_copula(text: str, end: int) -> bool:
    """Whether the words state something, as 確認が重要 does, and are not just a noun phrase."""
    words = words_before(text, end)
    if text.endswith(("たいところ", "いるところ"), 0, end):
        return True
    if len(words) > 1 and words[-1].surface == "そう" and words[-2].conjugation:
        return True  # This is the そう of 使えそう.
    if not words or not (words[-1].pos == "形状詞" or words[-1].surface in _PREDICATE_NOUNS):
        return False
    return has_topic(text) or any(word.surface == "が" for word in words)
