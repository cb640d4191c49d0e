"""The cheap first stage of the style encoder: which sentences are worth encoding at all.

It is a linear model, trained with the encoder, of the hashed 1- to 4-grams that end at each
character. It spares most sentences MeCab and the encoder, and most files the cost of loading them.

Its file is `_MAGIC` and then, in zlib's format, the two thresholds (a byte each) and a table for
each length of n-gram. A weight is one byte, at most `MAX_WEIGHT`.
"""

import re
import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from stylecheck.models.files import ModelName, model_path
from stylecheck.text.errors import StylecheckError

FILENAME = "style-screen.bin"
ORDERS = 4
BUCKETS = 1 << 18
MULTIPLIER = 10_037
MAX_WEIGHT = 255 // ORDERS

_MAGIC = b"stylecheck style-screen 1\n"
_BATCH = 2000
_HALF_WIDTH = re.compile("[ｦ-ﾟ]+")


def with_margins(text: str) -> str:
    """The margins mark a sentence's ends, and keep its n-grams from reaching its neighbours."""
    return "\n" * (ORDERS - 1) + text + "\n"


def _widened(katakana: re.Match[str]) -> str:
    return normalize("NFKC", katakana[0])


def hashed(text: str) -> Iterator[NDArray[np.uint32]]:
    """For each length of n-gram, yield the bucket of the one that ends at each character."""
    characters = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype="<u4")
    hashes = np.zeros_like(characters)
    for back in range(ORDERS):
        # A product may overflow 32 bits, which changes none of the low bits that are kept.
        hashes *= MULTIPLIER
        hashes[back:] += characters[: len(characters) - back]
        yield hashes & (BUCKETS - 1)


class Screen(NamedTuple):
    weights: NDArray[np.uint8]
    """There are `BUCKETS` weights for each length of n-gram, one length after another."""
    strict: int
    """A sentence of a long document is encoded if its peak reaches this."""
    lax: int
    """A short document can afford to have more of its sentences encoded."""

    def peaks(self, sentences: Sequence[str]) -> list[int]:
        """Return the highest score in each sentence."""
        peaks: list[int] = []
        for first in range(0, len(sentences), _BATCH):
            batch = sentences[first : first + _BATCH]
            if _HALF_WIDTH.search("".join(batch)):
                batch = [_HALF_WIDTH.sub(_widened, sentence) for sentence in batch]
            text = with_margins(with_margins("").join(batch))
            tables = self.weights.reshape(ORDERS, BUCKETS)
            scores = reduce(np.add, map(np.take, tables, hashed(text)))
            lengths = np.fromiter(map(len, batch), np.intp) + ORDERS
            starts = lengths.cumsum() - lengths
            # The n-grams that end in a line's left margin belong to the line before it.
            scores[starts[:, None] + np.arange(ORDERS - 1)] = 0
            peaks += np.maximum.reduceat(scores, starts).tolist()
        return peaks

    @classmethod
    def from_bytes(cls, stored: bytes) -> "Screen":
        content = zlib.decompress(stored.removeprefix(_MAGIC))
        return cls(np.frombuffer(content, np.uint8, offset=2), content[0], content[1])

    def to_bytes(self) -> bytes:
        # zlib is there for its checksum. Compressing would only make the file slower to open.
        return _MAGIC + zlib.compress(bytes([self.strict, self.lax]) + self.weights.tobytes(), 0)


def load_screen(model_dir: Path | None) -> Screen:
    """Open the screen that lies beside the encoder."""
    path = model_path(ModelName.STYLE_ENCODER, model_dir).with_name(FILENAME)
    try:
        return _open(path, path.stat().st_mtime_ns)
    except OSError as error:
        raise StylecheckError(f"cannot read the model {path}: {error.strerror}") from error


@lru_cache(maxsize=4)
def _open(path: Path, modified: int) -> Screen:
    try:
        return Screen.from_bytes(path.read_bytes())
    except zlib.error as error:
        raise StylecheckError(f"{path} is damaged, or needs a newer stylecheck") from error
