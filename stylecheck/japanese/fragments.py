"""Completes a plain fragment, such as the reason 衝突を防ぐため。, as a polite sentence."""

from stylecheck.japanese.last_words import words_before
from stylecheck.japanese.rewrites import Rewrite, doubtful

# Each of these needs only です when a predicate comes before it.
_AFTER_PREDICATE = ("ため", "為", "から", "はず", "べき", "わけ", "だけ", "おかげ", "せい", "ゆえ")
# These can also follow a noun and の, as in 互換性のため.
_AFTER_NO = ("ため", "為", "はず", "おかげ", "せい", "とおり", "通り")
_IDIOMS = ("念のため", "念の為", "ねんのため", "参考のため")
FRAGMENT_ENDS = (*_AFTER_PREDICATE, *_AFTER_NO, "ので")


def polite_fragments(text: str, end: int) -> list[Rewrite]:
    """Return the polite forms of the fragment that ends at `end`, or nothing if it is none."""
    last = next((word for word in FRAGMENT_ENDS if text.endswith(word, 0, end)), "")
    if not last or text.endswith(_IDIOMS, 0, end):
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
