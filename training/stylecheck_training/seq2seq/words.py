"""Sentences to words and back. Japanese goes through MeCab; other languages split at spaces."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import normalize

from stylecheck.japanese.words.morphology import tokenize

_JAPANESE = re.compile("[、。ぁ-ヿ一-鿿]")
# As in the tokenised Tanaka corpus: "Mr. Sato can't pay 1,000." is "mr. sato can 't pay 1,000 ."
_SPACED_WORD = re.compile(
    r"""(?:[a-z]\.){2,} | (?:mr|mrs|ms|dr)\. | '(?:s|t|m|d|ll|ve|re|clock)\b | '' | \.\.\.
    | \w+ (?: (?: - | (?<=\d)[.,:](?=\d) ) \w+ )* | \S""",
    re.VERBOSE,
)
_SPACE_IN_JAPANESE = re.compile(r"(?<![a-z]) | (?![a-z])")


class Word(NamedTuple):
    spelling: str
    lemma: str
    """わかっ and 分かり share the lemma 分かる, so a rare spelling borrows from the common ones."""


def split(sentence: str) -> list[Word]:
    text = normalize("NFKC", sentence).lower().replace("’", "'")
    if _JAPANESE.search(text):
        return [Word(each.surface, each.lemma or each.surface) for each in tokenize(text)]
    return [Word(word, word) for word in _SPACED_WORD.findall(text)]


def spellings(sentence: str) -> list[str]:
    return [word.spelling for word in split(sentence)]


def join(words: Sequence[str]) -> str:
    text = " ".join(words)
    return _SPACE_IN_JAPANESE.sub("", text) if _JAPANESE.search(text) else text
