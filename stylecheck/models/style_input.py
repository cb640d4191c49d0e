"""What the style encoder is given and what it tells apart. Training imports these too."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import groupby

from stylecheck.japanese.morphology import Morpheme, tokenize
from stylecheck.japanese.quotations import quotations

FORMAT = 1

UNKNOWN, END = 1, 2
"""The ids of a feature that the vocabulary lacks, and of the end of what the decoder writes."""

_SCRIPTS = re.compile(r"(?s)([ぁ-ん]+)|([ァ-ー]+)|([一-鿿々]+)|([a-z]+)|(\d+)|(.)")


class Register(StrEnum):
    """In the order of the model's outputs."""

    POLITE = "polite"
    PLAIN = "plain"
    SPOKEN = "spoken"
    """便利ですね: at home in a tutorial, so never reported."""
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
    """A sentence's words, less those that it quotes: 「めっちゃ便利」との声がある is formal."""
    words = tokenize(text)
    quoted = quotations(text)
    return [word for word in words if word.start not in quoted] if quoted else words


def features(word: Morpheme) -> tuple[str, ...]:
    """The lemma joins ヤバい to やべえ, and the tags let an unknown word show its grammar."""
    spelling, scripts = _spelling(word.surface)
    return (
        f"w:{spelling}",
        f"l:{word.lemma}",
        f"t:{word.pos}/{word.subpos}/{word.conjugation}",
        f"f:{word.form}/{scripts}",
        spelling[-1],
    )


@lru_cache(maxsize=1 << 14)
def _spelling(surface: str) -> tuple[str, str]:
    spelling = unicodedata.normalize("NFKC", surface).lower()
    return spelling, "".join(str(run.lastindex) for run in _SCRIPTS.finditer(spelling[:4]))


def runs_of(marked: Iterable[bool]) -> Iterator[tuple[int, int]]:
    """The first and last index of each stretch of marked words, which is rewritten as a whole."""
    for is_marked, run in groupby(enumerate(marked), key=lambda pair: pair[1]):
        if is_marked:
            indices = [index for index, _ in run]
            yield indices[0], indices[-1]
