"""Finds an entry's words where they stand as words of their own, in any of their forms."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache

from stylecheck.japanese.words.morphology import Morpheme, tokenize
from stylecheck.japanese.words.replacing import replace_word
from stylecheck.rules.consistency import _katakana
from stylecheck.rules.consistency.terms.entries import Entry, Hit

_DICTIONARY_FORM = re.compile(".*[ぁ-ん一-鿿][うくぐすつぬぶむるい]")
_LATIN_PAIR = re.compile("[0-9]{2}|[A-Za-z]{2}")
_KATAKANA_PAIR = re.compile("[ァ-ヴー]{2}")
_KATAKANA_RUN = re.compile(_katakana.RUN)
# This much text on each side of a word is enough to analyse it.
_CONTEXT = 24


def stem_of(word: str) -> str:
    """Return the part of a word that all its forms share, if it could be a verb or an adjective."""
    return word[:-1] if _DICTIONARY_FORM.fullmatch(word) else word


def word_hits(entry: Entry, text: str) -> Iterator[Hit]:
    for word in entry.words:
        stem = stem_of(word)
        start = text.find(stem)
        while start >= 0:
            shift = max(start - _CONTEXT, 0)
            nearby = text[shift : start + len(word) + _CONTEXT]
            if found := _replaced(nearby, start - shift, word, entry.expected):
                yield Hit(start, found[0] + shift, found[1], entry)
            start = text.find(stem, start + len(stem))


def _replaced(text: str, start: int, word: str, expected: str) -> tuple[int, str] | None:
    """If the word stands at `start`, return where it ends and what takes its place."""
    if not _is_boundary(text, start):
        return None
    end = start + len(word)
    if stem_of(word) != word and stem_of(expected) != expected:
        words = _words_of(text)
        for index, last in enumerate(words):
            # The word may be a phrase that ends in a verb: 的を得る.
            if (
                last.conjugation
                and last.start >= start
                and text[start : last.start] + last.base == word
            ):
                if word[-2:] == expected[-2:] and text.startswith(word[:-1], start):
                    return last.end, expected[:-1] + text[end - 1 : last.end]
                edit = replace_word(words, index, expected)
                return edit and (edit.end, edit.text)
    return (end, expected) if text.startswith(word, start) and _is_boundary(text, end) else None


def _is_boundary(text: str, at: int) -> bool:
    pair = text[max(at - 1, 0) : at + 1]
    if len(pair) < 2 or pair[0].isascii() or pair[1].isascii():
        return not _LATIN_PAIR.fullmatch(pair)
    if _KATAKANA_PAIR.fullmatch(pair):
        runs = (run for run in _KATAKANA_RUN.finditer(text) if run.start() < at < run.end())
        return all(at - run.start() in dict(_katakana.words_in(run[0])) for run in runs)
    words = _words_of(text)
    index = bisect_right(words, at, key=lambda word: word.start) - 1
    return index < 0 or not words[index].start < at < words[index].end


@lru_cache(maxsize=4)
def _words_of(text: str) -> list[Morpheme]:
    return tokenize(text)
