"""Finds the digits that stand in a word where no other number could."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from stylecheck.japanese.words.morphology import tokenize
from stylecheck.rules.shared import word_list
from stylecheck.text.edits import Edit

_NUMBER = "[0-9０-９]+"
_KANJI = dict(zip([*range(1, 11), 100, 1000], "一二三四五六七八九十百千", strict=True))
# The digit belongs to a number or a name in 2.1一般 and Win1.
_IN_A_NAME = r"[A-Za-z0-9.,．:/#_-]"
_CONTEXT = 8


class _Word(NamedTuple):
    text: str
    numeral_at: int
    safe: bool


@cache
def _words_by_pair() -> dict[str, list[_Word]]:
    """Index each word by a numeral and its neighbour, so that a digit costs two look-ups."""
    words = defaultdict(list)
    # Of 三角形 and 三角, the longer has to be tried first.
    for entry in sorted(word_list(__file__, "set_words.txt"), key=len, reverse=True):
        text = entry.removeprefix("?")
        for at in (at for at, char in enumerate(text) if char in _KANJI.values()):
            pair = text[at : at + 2] if at + 1 < len(text) else text[at - 1 :]
            words[pair].append(_Word(text, at, text == entry))
    return dict(words)


def set_words_in_digits(text: str) -> Iterator[tuple[Edit, bool]]:
    """Yield each set word's rewrite in kanji, and whether it is safe."""
    done = 0
    for number in re.finditer(_NUMBER, text):
        (start, end), kanji = number.span(), _kanji_for(number[0])
        if not kanji or start < done:
            continue
        before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
        if re.match(_IN_A_NAME, before[-1:]) or re.match(_IN_A_NAME, after[:1]):
            continue
        if before.endswith("数") and kanji in "十百千" and _is_rough(before, kanji, after):
            yield Edit(start - 1, end, f"数{kanji}"), True
        if kanji == "一" and _is_superlative(before, after):
            yield Edit(start, end + 1, "一番"), False
        pairs = _words_by_pair()
        for word in pairs.get(kanji + after[:1], []) + pairs.get(before[-1:] + kanji, []):
            head, tail = word.text[: word.numeral_at], word.text[word.numeral_at + 1 :]
            length = _length_at_start(after, tail)
            if length is None or not before.endswith(head):
                continue
            if _is_word(before.removesuffix(head), word.text, after[length:]):
                done = end + length
                yield Edit(start - len(head), done, word.text), word.safe
                break


def _kanji_for(digits: str) -> str | None:
    return _KANJI.get(int(digits)) if len(digits) <= 4 and int(digits[0]) else None


def _length_at_start(text: str, rest: str) -> int | None:
    """Return how much of the text is the rest of a word, which may have more digits: 4捨5入."""
    parts = re.findall(f"{_NUMBER}|.", text)[: len(rest)]
    spelled = "".join(_kanji_for(part) or part if part.isdecimal() else part for part in parts)
    return len("".join(parts)) if spelled == rest else None


def _is_rough(before: str, kanji: str, after: str) -> bool:
    """Whether 数 means several, as in 数10回 but not in 件数10 or 数10を足す."""
    is_alone = not re.search(r"[^\Wぁ-ん約]数\Z", before) and not before.endswith("の数")
    return is_alone and after[:1].isalpha() and not "ぁ" <= after[0] <= "ん"


def _is_superlative(before: str, after: str) -> bool:
    """Whether 番 means "most", as in 1番大きい but not in 1番線 or 背番号1番."""
    if not after.startswith("番") or re.search(r"[^\Wぁ-ん]\Z", before):
        return False
    following = tokenize(after[1:])
    return bool(following) and following[0].pos in ("形容詞", "形状詞")


def _is_word(before: str, word: str, after: str) -> bool:
    """Whether the word stands by itself, unlike those in 1方向, 第1部の and 日本1周."""
    if word[0] in _KANJI.values():
        # A label may own the digit (図1同様), and a count may follow a noun (資料1式).
        is_short = len(word.rstrip("のにとなで")) <= 2
        if before.endswith(("第", "図", "表", "約")) or (
            is_short and re.search(r"[^\Wぁ-ん]\Z", before)
        ):
            return False
    if word[-1] in _KANJI.values() and after[:1].isalpha() and not "ぁ" <= after[0] <= "ん":
        return (word[0] in "唯統同均" and not before[-1:].isalpha()) or after[0] in "的化性"
    if word[-1] in _KANJI.values() and after.startswith(("つ", "か月", "か所")):
        return False
    # In 1定義, the 定 belongs to another word, which the dictionary sees best after a digit.
    as_digit = "1" + word[1:] if word[0] in _KANJI.values() else word
    ends = {each.end for each in tokenize(before + as_digit + after)}
    starts_right = not before or word[0] in _KANJI.values() or len(before) in ends
    return starts_right and (len(before + word) in ends or "ぁ" <= after[:1] <= "ん")
