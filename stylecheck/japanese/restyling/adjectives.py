"""Makes an adjective polite. 速いです reads well, but 望ましいです and 楽しかったです do not."""

from stylecheck.japanese.restyling.rewrites import Rewrite, doubtful
from stylecheck.japanese.words.morphology import Morpheme

# These pass a verdict, which a polite writer puts as 望ましいと言えます.
_VERDICTS = frozenset({"望ましい", "好ましい", "相応しい", "疑わしい"})
# These belong to written language, where です after them sounds like a child's composition.
_BOOKISH = frozenset(
    """
    著しい 甚だしい 乏しい 久しい 夥しい 芳しい 目覚ましい 名高い 誉れ高い 根強い 数多い 程遠い
    尊い 貴い 容易い 潔い 快い 脆い 疎い 拙い 儚い 危うい 由々しい 宜しい 喜ばしい 嘆かわしい
    忌まわしい 痛ましい 煩わしい 紛らわしい 思わしい 慌ただしい 凄まじい 輝かしい 華々しい
    難い 忍びない 余儀ない 覚束ない 心許ない
    """.split()  # noqa: SIM905
)
_BOOKISH_ENDINGS = ("ましい", "わしい", "ばしい", "がたい", "難い", "らしい")
# These have one of the endings above, and are everyday words all the same.
_EVERYDAY = frozenset({"詳しい", "素晴らしい", "新しい", "珍しい", "可愛らしい", "羨ましい"})


def is_adjective(words: list[Morpheme]) -> bool:
    """Whether the predicate takes です as it stands: 高い, 高かった, 調べたい, 来るらしい."""
    return _head(words).conjugation in ("形容詞", "助動詞-タイ", "助動詞-ラシイ")


def polite_adjectives(
    text: str, end: int, words: list[Morpheme], *, is_last: bool
) -> list[Rewrite]:
    """Return the polite forms of the adjective that ends at `end`, best first.

    `is_last` says that neither a particle nor another clause follows it.
    """
    if text.endswith("かろう", 0, end):
        return [Rewrite(end - 3, end, "いでしょう")]
    if text.endswith("たろう", 0, end):
        return [Rewrite(end - 2, end, "でしょう")]
    head = _head(words)
    is_wish = head.conjugation == "助動詞-タイ" or head.lemma == "欲しい"
    is_past = head is not words[-1]
    if not (is_wish or is_past or _is_bookish(head)):
        return [Rewrite(end, end, "です")]
    if text.startswith(("が", "け"), end):
        return doubtful(end, end, "のです", "です")
    if is_last and not is_past and head.conjugation == "助動詞-タイ":
        return doubtful(end, end, "と思います", "です")
    if is_last and not is_past and head.lemma in _VERDICTS:
        return doubtful(end, end, "と言えます", "です")
    return doubtful(end, end, "です")


def _head(words: list[Morpheme]) -> Morpheme:
    return words[-2] if words[-1].conjugation == "助動詞-タ" and len(words) > 1 else words[-1]


def _is_bookish(adjective: Morpheme) -> bool:
    if adjective.lemma in _VERDICTS or adjective.lemma in _BOOKISH:
        return True
    return adjective.base.endswith(_BOOKISH_ENDINGS) and adjective.lemma not in _EVERYDAY
