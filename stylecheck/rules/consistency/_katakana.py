"""Finds the words in a run of katakana, and tells which spellings are of one word."""

import re
from functools import lru_cache
from itertools import accumulate

from stylecheck.japanese.words.morphology import tokenize

RUN = "[ァ-ヴ][ァ-ヴー]+"

_LONGEST_WORD = 16
_VOWEL_GLIDES = re.compile(
    "(?<=[エケセテネヘメレゲゼデベペェ])イ|(?<=[オコソトノホモヨロゴゾドボポォョ])ウ|[ーッ]"
)
_SOUNDS = (
    *(("ヴァ", "バ"), ("ヴィ", "ビ"), ("ヴェ", "ベ"), ("ヴォ", "ボ"), ("ヴ", "ブ")),
    *(("ティ", "チ"), ("ディ", "ジ"), ("トゥ", "ツ"), ("フォ", "ホ"), ("ヅ", "ズ"), ("ヂ", "ジ")),
    *(("イヤ", "イア"), ("リヤ", "リア"), ("ニヤ", "ニア"), ("シヤ", "シア"), ("ギヤ", "ギア")),
    # ディ is spelled ジ in ラジオ, and デ in アイデア.
    ("デ", "ジ"),
)
_TO_LARGE = str.maketrans("ァィゥェォャュョ", "アイウエオヤユヨ")


@lru_cache(maxsize=1 << 13)
def words_in(run: str) -> tuple[tuple[int, str], ...]:
    """Split a compound such as ファイルサーバ, and return each word with its offset."""
    parts: list[str] = []
    for word in tokenize(run):
        surface = word.surface
        # The dictionary breaks a spelling that it lacks into scraps: ポリ and シ, パラ and メタ.
        if parts and (min(len(parts[-1]), len(surface)) == 1 or len(parts[-1] + surface) <= 4):
            parts[-1] += surface
        else:
            parts += [surface] if word.lemma != surface else _parts_of_unknown(surface)
    offsets = accumulate(map(len, parts), initial=0)
    return tuple(zip(offsets, parts, strict=False))


def _parts_of_unknown(word: str) -> list[str]:
    """MeCab leaves a compound whole if it lacks one part, as in クバネティスサーバ."""
    for at in range(max(3, len(word) - _LONGEST_WORD), len(word) - 2):
        if loanword(word[at:]):
            return [word[:at], word[at:]]
    for at in range(min(len(word) - 3, _LONGEST_WORD), 2, -1):
        if word[at] not in "ーァィゥェォャュョッン" and loanword(word[:at]):
            return [word[:at], word[at:]]
    return [word]


@lru_cache(maxsize=1 << 13)
def loanword(word: str) -> str:
    """Return the dictionary's headword, as in ビル-building, or nothing if it is no known loan."""
    [first, *rest] = tokenize(word)
    return first.lemma if not rest and "-" in first.lemma else ""


@lru_cache(maxsize=1 << 13)
def skeleton(word: str) -> str:
    """Return what all spellings of a word share. Two words can share it too: ビル, ビール."""
    word = _VOWEL_GLIDES.sub("", word)
    for sound, plainer in _SOUNDS:
        word = word.replace(sound, plainer)
    return word.translate(_TO_LARGE)


def is_same_word(one: str, other: str) -> bool:
    """Whether two spellings that have the same skeleton are of one word."""
    if loanword(one) and loanword(other):
        return loanword(one) == loanword(other)
    # The dictionary takes タイマ for 大麻, and lacks many technical words.
    shorter = min(len(one), len(other))
    if shorter == 4:
        return one.replace("ー", "") == other.replace("ー", "")
    return shorter >= 5 or (shorter == 3 and one.rstrip("ー") == other.rstrip("ー"))
