"""The words just before a place in a sentence, which is all that an ending depends on."""

import re
from collections.abc import Iterable
from functools import lru_cache

from stylecheck.japanese.words.morphology import Morpheme, tokenize

WINDOW = 14
"""How many characters are analysed. Short windows recur, so their analyses can be cached."""

_KANJI_AND_SHI = re.compile(r"[一-鿿]{2}し")


def words_before(text: str, end: int) -> list[Morpheme]:
    """The last few words of `text[:end]`, with offsets into `text`."""
    start = max(0, end - WINDOW)
    return shifted(words_of(text[start:end]), start)


def shifted(words: Iterable[Morpheme], by: int) -> list[Morpheme]:
    return [Morpheme(word.start + by, *word[1:]) for word in words]


@lru_cache(maxsize=1 << 12)
def words_of(window: str) -> list[Morpheme]:
    """The words of a short text, analysed as if it ended a sentence."""
    words = [part for word in tokenize(window + "。")[:-1] for part in _noun_and_suru(word)]
    # After another verb, as in 起こりうる, うる is 得る and not 売る.
    if len(words) > 1 and words[-1].surface == "うる" and words[-2].form == "連用形-一般":
        words[-1] = words[-1]._replace(lemma="得る", base="うる")
    return words


def _noun_and_suru(word: Morpheme) -> list[Morpheme]:
    """MeCab takes 送出します for おくりだします, but two kanji that can take する are a noun."""
    if word.conjugation == "五段-サ行" and _KANJI_AND_SHI.fullmatch(word.surface):
        noun, *rest = tokenize(word.surface[:-1] + "させる")
        if noun.pos == "名詞" and noun.lemma == word.surface[:-1]:
            suru = rest[0]._replace(start=word.end - 1, surface="し", form=word.form)
            return [noun._replace(start=word.start), suru]
    return [word]
