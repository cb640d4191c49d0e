"""The paper's tokens: words, with each verb split at its stem (走/る and 走/り)."""

from stylecheck.japanese.words.morphology import Morpheme, tokenize

_POLITE = ("助動詞-デス", "助動詞-マス")


def plain_tokens(sentence: str) -> list[str] | None:
    """Return None if the sentence has です or ます, which is the paper's test for 敬体."""
    words = tokenize(sentence)
    if any(word.conjugation in _POLITE for word in words):
        return None
    return [token for word in words for token in _split(word)]


def up_to_last_content_word(sentence: str) -> list[Morpheme]:
    words = tokenize(sentence)
    while words and words[-1].pos not in ("名詞", "代名詞", "形状詞", "動詞"):
        words.pop()
    return words


def without_ending(sentence: str) -> tuple[str, list[str]]:
    """The text and tokens up to the last noun or verb stem: 毎日走 for 毎日走ります。"""
    words = up_to_last_content_word(sentence)
    if not words:
        return "", []
    last = words.pop()
    kept = _split(last)[0]
    tokens = [token for word in words for token in _split(word)]
    return sentence[: last.start] + kept, [*tokens, kept]


def _split(word: Morpheme) -> list[str]:
    """The stem is what a verb shares with its dictionary form, short of that form's last kana."""
    stem = word.base[:-1] if word.pos == "動詞" else ""
    while not word.surface.startswith(stem):
        stem = stem[:-1]
    return [part for part in (stem, word.surface[len(stem) :]) if part]
