"""What the style encoder is given and what it tells apart. Training imports these too."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import groupby

from stylecheck.japanese.sentences.quotations import quotations
from stylecheck.japanese.words.morphology import Morpheme, tokenize

FORMAT = 2
FEATURES_IN_FORMAT_1 = 5
"""A model of format 1 reads only this many of a word's features."""

UNKNOWN, END = 1, 2
"""The ids of a feature that the vocabulary lacks, and of the end of what a decoder writes."""

_SCRIPTS = re.compile(r"(?s)([ぁ-ん]+)|([ァ-ー]+)|([一-鿿々]+)|([a-z]+)|(\d+)|(.)")


class Register(StrEnum):
    """These stand in the order of the model's outputs."""

    POLITE = "polite"
    PLAIN = "plain"
    SPOKEN = "spoken"
    """便利ですね is at home in a tutorial, so this register is never reported."""
    CHAT = "chat"
    NET = "net"
    KANSAI = "kansai"
    DIALECT = "dialect"

    @property
    def label(self) -> str:
        return _LABELS[self]


FORMAL = (Register.POLITE, Register.PLAIN)
CASUAL = (Register.CHAT, Register.NET, Register.KANSAI, Register.DIALECT)

_LABELS = {
    Register.POLITE: "敬体",
    Register.PLAIN: "常体",
    Register.SPOKEN: "話しかける調子",
    Register.CHAT: "くだけた話し言葉",
    Register.NET: "ネットスラング",
    Register.KANSAI: "関西弁",
    Register.DIALECT: "方言",
}


def own_words(text: str) -> list[Morpheme]:
    """Return the words that are not quoted, since 「めっちゃ便利」との声がある is formal."""
    words = tokenize(text)
    quoted = quotations(text)
    return [word for word in words if word.start not in quoted] if quoted else words


def features(word: Morpheme) -> tuple[str, ...]:
    """Describe a word. The first two features name it, and the lemma joins ヤバい to やべえ.

    The others let a word that the model has never seen show its grammar and its shape: slang
    tends to have katakana where the dictionary has kanji, or katakana before a verb's ending.
    """
    spelling, scripts = _spelling(word.surface)
    return (
        f"w:{spelling}",
        f"l:{word.lemma}",
        f"t:{word.pos}/{word.subpos}/{word.conjugation}",
        f"f:{word.form}/{scripts}",
        spelling[-1],
        f"^{spelling[0]}",
        f"s:{word.pos}/{scripts}/{_spelling(word.lemma)[1]}/{min(len(spelling), 5)}",
        f"o:{word.subpos}/{word.usage}/{scripts}/{_origin(word)}",
    )


def is_doubled(spelling: str) -> bool:
    return spelling[: len(spelling) // 2] * 2 == spelling


def _origin(word: Morpheme) -> str:
    """Tell a loanword from a doubled sound (グダグダ) and a drawn-out one (ビミョー)."""
    surface = word.surface
    if "-" in word.lemma:
        return "loanword"
    if is_doubled(surface):
        return "doubled"
    return "drawn out" if "ー" in surface and "ー" not in word.lemma else ""


@lru_cache(maxsize=1 << 14)
def _spelling(surface: str) -> tuple[str, str]:
    """Return the normalised spelling, and a digit for each script among its first characters."""
    spelling = unicodedata.normalize("NFKC", surface).lower()
    return spelling, "".join(str(run.lastindex) for run in _SCRIPTS.finditer(spelling[:4]))


def runs_of(marked: Iterable[bool]) -> Iterator[tuple[int, int]]:
    """Yield the first and last index of each run of marked words."""
    for is_marked, run in groupby(enumerate(marked), key=lambda pair: pair[1]):
        if is_marked:
            indices = [index for index, _ in run]
            yield indices[0], indices[-1]
