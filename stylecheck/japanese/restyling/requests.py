"""Requests to the reader, which are ください in polite prose and a wish in plain prose."""

import re

from stylecheck.japanese.restyling.rewrites import Rewrite, doubtful
from stylecheck.japanese.words.conjugation import stems_of
from stylecheck.japanese.words.last_words import words_before
from stylecheck.japanese.words.morphology import Morpheme
from stylecheck.japanese.words.verbs import verb_analyses

_WISH = re.compile(r"(?<=[てで])(?:ほしい|欲しい|もらいたい|いただきたい|頂きたい)\Z")
_COURTEOUS_WISH = re.compile(r"[ごお御]\w{1,5}?(?P<wish>(?:いただ|頂)きたい)\Z")
_NOUN_AND_WISH = re.compile(r"[一-鿿]{2}(?P<wish>(?:いただ|頂|願)[きい]たい)\Z")
_LONGEST_WISH = 12
# One can hope for these, but hardly ask for them: 知ってほしい, 晴れてほしい.
_HOPED_FOR = (
    "知る",
    "成る",
    "有る",
    "分かる",
    "晴れる",
    "降る",
    "増える",
    "減る",
    "出来る",
    "れる",
    "られる",
)


def plain_requests(text: str, start: int, end: int) -> list[Rewrite]:
    """Return the plain counterparts of the ください between `start` and `end`."""
    if text.endswith("ないで", 0, start):
        return doubtful(start, end, "ほしい") + doubtful(start - 1, end, "こと")
    words = [word for word in words_before(text, end) if word.start < start][-4:]
    if text.endswith(("て", "で"), 0, start) and not _ends_in_courteous_stem(words):
        wishes = doubtful(start, end, "ほしい")
        for verb in verb_analyses(text, start, polite=False).analyses[:1]:
            wishes += doubtful(verb.start, end, verb.stems.base + "こと")
        return wishes
    is_courteous = any(_has_prefix(word) for word in words[-2:])
    if words and words[-1].pos == "名詞" and not is_courteous:
        return doubtful(start, end, "してほしい", "されたい", "すること")
    return doubtful(start, end, "いただきたい")


def _ends_in_courteous_stem(words: list[Morpheme]) -> bool:
    """Whether the last kana is part of a verb's stem, as in お役立て and お申し出で."""
    return len(words) > 1 and words[-2].pos == "接頭辞" and words[-1].pos != "助詞"


def _has_prefix(word: Morpheme) -> bool:
    return word.lemma == "御" or word.surface.startswith(("ご", "御", "お"))


def polite_requests(text: str, end: int, words: list[Morpheme]) -> list[Rewrite]:
    """Turn a wish into a request. That is doubtful, because 晴れてほしい asks nothing of anyone."""
    tail = max(0, end - _LONGEST_WISH)
    if wish := _WISH.search(text, tail, end):
        start, request = wish.start(), "ください"
    elif wish := _COURTEOUS_WISH.search(text, tail, end):
        start, request = wish.start("wish"), "ください"
    elif wish := _NOUN_AND_WISH.search(text, tail, end):
        start, request = wish.start("wish"), "してください"
    elif len(words) > 2 and words[-1].surface == "たい" and words[-2].conjugation == "助動詞-レル":
        return _official_requests(words[-3], end)
    else:
        return []
    requests, hopes = doubtful(start, end, request), doubtful(end, end, "と思います", "です")
    is_hope = any(word.end == start - 1 and word.lemma in _HOPED_FOR for word in words)
    return hopes + requests if is_hope else requests + hopes


def _official_requests(verb: Morpheme, end: int) -> list[Rewrite]:
    """Rewrite 参照されたい or 見られたい, in which the passive form shows respect."""
    stems = stems_of(verb)
    return doubtful(verb.start, end, stems.te + "ください") if stems else []
