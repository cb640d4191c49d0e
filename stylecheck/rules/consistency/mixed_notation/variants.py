"""Counts the spellings that a text uses, and groups them into words."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator
from functools import lru_cache

from stylecheck.document.sentence import Sentence
from stylecheck.japanese.sentences.quotations import quotations
from stylecheck.japanese.words.morphology import analyses
from stylecheck.rules.consistency import _katakana
from stylecheck.rules.consistency._blocks import labels_over
from stylecheck.rules.consistency._usage import Usage
from stylecheck.rules.consistency.mixed_notation.roles import listed
from stylecheck.rules.consistency.mixed_notation.spellings import (
    COUNTER,
    KATAKANA,
    Kana,
    Spelling,
    spellings_in,
)
from stylecheck.text.memo import Memo

_ANALYSES = 30


def own_spellings(memo: Memo, sentences: list[Sentence]) -> Usage[Sentence, Spelling, int]:
    """Count the sentences' spellings, without those that they quote or that a link shows."""
    counted, keys = [], list[Hashable]()
    block, counted_to = None, 0
    for sentence in sentences:
        # An aside has been counted with the sentence that holds it.
        if sentence.block is not block or sentence.span.end > counted_to:
            block, counted_to = sentence.block, sentence.span.end
            counted.append(sentence)
            keys.append((sentence.text, *_links(sentence)) if block.labels else sentence.text)
    return Usage(memo, "spellings", counted, keys, _own)


def _links(sentence: Sentence) -> list[Hashable]:
    """Return what decides which words of a sentence's text stand in links."""
    block, (start, _, end, *_) = sentence.block, sentence.span
    links = [label for label in labels_over(block, start, end) if label.link]
    return [block.text[start:end], start, *links] if links else []


def _own(sentence: Sentence) -> tuple[list[Spelling], list[int]]:
    quoted, has_links = quotations(sentence.text), _links(sentence)
    own = [
        (at, spelling)
        for at, spelling in spellings_in(sentence.text)
        if at not in quoted and not (has_links and sentence.is_in_link(at))
    ]
    return [spelling for _, spelling in own], [at for at, _ in own]


def with_rivals(spellings: Collection[Spelling]) -> list[Spelling]:
    """Return the spellings that may be of the same word as another of them."""
    per_word = Counter([spelling.word for spelling in spellings])
    return [spelling for spelling in spellings if per_word[spelling.word] > 1]


def variants(counts: Counter[Spelling]) -> Iterator[tuple[Spelling, ...]]:
    """Yield the spellings of each word that has several, with the commonest first.

    Of two that are equally common, the one that was counted first comes first.
    """
    by_word: dict[str, list[Spelling]] = defaultdict(list)
    for spelling in counts:
        by_word[spelling.word].append(spelling)
    for spellings in by_word.values():
        if len(spellings) > 1:
            yield from _same_words(tuple(sorted(spellings, key=counts.__getitem__, reverse=True)))


def is_wrong_anywhere(wrong: Spelling, right: Spelling) -> bool:
    """Whether a dictionary, which knows nothing of a word's use, may replace one by the other."""
    if wrong.needs_context:
        return False
    if wrong.word.startswith(KATAKANA):
        return True
    if not kanji_of(wrong.text):
        return not _has_homophone(wrong.base)
    # 取扱 is right in 取扱説明書.
    return wrong.base != kanji_of(right.text)


@lru_cache(maxsize=1 << 10)
def _same_words(ranked: tuple[Spelling, ...]) -> list[tuple[Spelling, ...]]:
    # Kana could stand for either of 表す and 現す, which share a lemma.
    kanji = {kanji_of(each.text) for each in ranked}
    is_kana_clear = all(each in max(kanji, key=len) for each in kanji)
    groups: list[list[Spelling]] = []
    for spelling in ranked:
        fitting = (group for group in groups if _is_variant(group[0], spelling, is_kana_clear))
        if group := next(fitting, None):
            group.append(spelling)
        else:
            groups.append([spelling])
    return [tuple(group) for group in groups if len(group) > 1]


def _is_variant(one: Spelling, other: Spelling, is_kana_clear: bool) -> bool:
    if one.text == other.text:
        return False
    if one.word.startswith(KATAKANA):
        # The parts of two compounds are compared by themselves.
        are_compounds = one.is_split and other.is_split
        return not are_compounds and _katakana.is_same_word(one.text, other.text)
    if one.word.startswith(COUNTER):
        return True
    plainer, fuller = sorted((one, other), key=lambda each: len(kanji_of(each.text)))
    fewer, more = kanji_of(plainer.text), kanji_of(fuller.text)
    if not fewer:
        if not (more and is_kana_clear) or Kana.DIFFERENT in (one.kana, other.kana):
            return False
        return one.kana is other.kana is Kana.SAME or not _has_homophone(plainer.base)
    if fewer == more or (one.lemma in listed("either_kanji.txt") and len(fewer) == len(more)):
        return True
    # 子ども and ご覧 have kana for one of their kanji, but 体 is no such spelling of 身体.
    if more.startswith(fewer):
        return len(plainer.base) >= len(fuller.base)
    return more.endswith(fewer) and re.match("[おご]|[ぁ-ん]{2}", plainer.text) is not None


def _has_homophone(kana: str) -> bool:
    """Whether the dictionary knows several words that are written in this kana."""
    whole = (path[0] for path in analyses(kana, _ANALYSES) if len(path) == 1)
    return len({word.lemma for word in whole if word.subpos != "固有名詞"}) != 1


@lru_cache(maxsize=1 << 10)
def kanji_of(text: str) -> str:
    """Return the kanji of a word, with 々 written out."""
    return re.sub("(.)々", r"\1\1", re.sub("[ぁ-ん]", "", text))
