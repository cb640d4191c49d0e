"""Finds the places in a block where a space stands or could stand."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from stylecheck.formats.blocks import Label

_SPACES = " 　"
# Hiragana with any combining mark, katakana and kanji. A negated set is far quicker to compile.
_KANA_OR_KANJI = re.compile(
    r"[^\x00-\u3004\u3006-\u3040\u30a0\u30fb\u3100-\u33ff\ua000-\uf8ff\ufb00-\U0001ffff]"
)
_LATIN_WORD = re.compile(r"[A-Za-z0-9]+(?:[-./_:@'&,][A-Za-z0-9]+)*+(?:\+\+|[#%])?")
_PARTICLES = "[をはがのにでともへ]|から|まで|より|しま|する"
# The space after 図3, 第4章, 1.2 or （1） at the start of a line parts a number from a title.
_NUMBERS = (
    r"[^\W\dぁ-ん]{1,4} ?\d+(?:[-.]\d+)*[章節部]?",
    r"\d+(?:[-.]\d+)+",
    r"（\w{1,2}）",
    "付録 ?[A-Z]",
)
_NUMBERING = re.compile(f"(?:{'|'.join(_NUMBERS)})(?= (?!{_PARTICLES}))")
_BRACKET_OR_SLASH = re.compile(r"[（）「」『』［］\[\]/]")
_SPACE_AFTER_JAPANESE = re.compile(r"[ 　](?<=[^ -~].)(?=\S)")
_LETTER = re.compile("[A-Za-z]")
_PARTICLE = re.compile(_PARTICLES)

CODE, LINK, ADDRESS, OTHER = "code", "links", "address", "other"


class Gap(NamedTuple):
    kind: str
    """The name of the option that rules here."""
    start: int
    end: int
    """This is equal to `start` where there is no space."""
    side: str = ""
    """For markup and marks, whether the gap is `before` or `after` it."""
    is_foreign: bool = False
    """Whether the markup's own text, or what stands outside a bracket, is not Japanese here."""


@cache
def is_japanese(char: str) -> bool:
    return _KANA_OR_KANJI.match(char) is not None


def gaps_in(
    text: str, labels: tuple[Label, ...], stand_ins: tuple[tuple[int, str], ...]
) -> list[Gap]:
    """`stand_ins` has the offset and the kind of each placeholder in the text."""
    numbering = _NUMBERING.match(text)
    gaps = (*_around_latin(text), *_around_marks(text), *_between_words(text))
    return [
        *(gap for gap in gaps if not (numbering and gap.start == numbering.end())),
        *(_around_markup(text, labels, stand_ins) if labels or stand_ins else ()),
    ]


def _sides(text: str, start: int, end: int) -> Iterator[tuple[str, int, int, str]]:
    """Yield the spaces on each side of a range, and the character beyond them on the same line."""
    left, right = start, end
    while left and text[left - 1] in _SPACES:
        left -= 1
    while right < len(text) and text[right] in _SPACES:
        right += 1
    if left and not text[left - 1].isspace():
        yield "before", left, start, text[left - 1]
    if right < len(text) and not text[right].isspace():
        yield "after", end, right, text[right]


def _around_latin(text: str) -> Iterator[Gap]:
    for word in _LATIN_WORD.finditer(text):
        # The 3 of Python3 is spaced like the word that it ends.
        kind = "letters" if _LETTER.search(word[0]) else "digits"
        for _, start, end, neighbour in _sides(text, *word.span()):
            if is_japanese(neighbour):
                yield Gap(kind, start, end)
            elif neighbour in "、。":
                yield Gap("punctuation", start, end)


def _around_marks(text: str) -> Iterator[Gap]:
    for mark in _BRACKET_OR_SLASH.finditer(text):
        kind = "slashes" if mark[0] == "/" else "square" if mark[0].isascii() else "brackets"
        for side, start, end, neighbour in _sides(text, *mark.span()):
            is_outside = kind == "slashes" or (side == "before") == (mark[0] in "（「『［[")
            # Nobody adds a space inside a bracket, or between two marks.
            if start == end and not (is_outside and neighbour.isalnum()):
                continue
            is_foreign = is_outside and not (is_japanese(neighbour) or neighbour in "、。，．")
            yield Gap(kind, start, end, side, is_foreign)


def _between_words(text: str) -> Iterator[Gap]:
    for space in _SPACE_AFTER_JAPANESE.finditer(text):
        (start, end), is_half = space.span(), space[0] == " "
        before, after = text[start - 1], text[end]
        if before in "！？":
            if is_half:
                yield Gap("exclamation" if before == "！" else "question", start, end)
        elif "ァ" <= before <= "ー" and "ァ" <= after <= "ヶ":
            if not is_half and before != "・":
                yield Gap("katakana", start, end)
        elif is_half and is_japanese(before) and is_japanese(after):
            is_slip = _PARTICLE.match(text[end : end + 2]) and not "ぁ" <= before <= "ん"
            yield Gap("particle" if is_slip else "japanese", start, end)


def _around_markup(
    text: str, labels: tuple[Label, ...], stand_ins: tuple[tuple[int, str], ...]
) -> Iterator[Gap]:
    # Where two pieces of markup open or close together, a space has no simple place.
    edges = Counter(edge for label in labels for edge in label[:2])
    for start, end, is_link in labels:
        for gap in (
            _beside(text, start, end, LINK if is_link else "emphasis") if start < end else ()
        ):
            edge, inner = (start, text[start]) if gap.side == "before" else (end, text[end - 1])
            # Whether emphasis that ends in a mark is emphasis at all depends on the space.
            if edges[edge] == 1 and (is_link or inner.isalnum()):
                yield gap._replace(is_foreign=not is_japanese(inner))
    for at, kind in stand_ins:
        for gap in (
            _beside(text, at, at + 1, CODE if kind == CODE else LINK) if kind != OTHER else ()
        ):
            # A bare URL would run on without the space after it, and GFM links one only after a
            # space or a mark.
            is_needed = kind == ADDRESS and gap.start < gap.end
            if not (is_needed or edges[at + (gap.side == "after")]):
                yield gap


def _beside(text: str, start: int, end: int, kind: str) -> Iterator[Gap]:
    for side, left, right, neighbour in _sides(text, start, end):
        if is_japanese(neighbour):
            yield Gap(kind, left, right, side, is_foreign=True)
