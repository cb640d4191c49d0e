"""The cheap first stage of the style encoder: which sentences are worth encoding at all.

It is a linear model, trained with the encoder, of the hashed 1- to 4-grams that end at each
character. It needs neither numpy nor onnxruntime, which take longer to import than a clean file
takes to check.

Its file is `_MAGIC` and then, in zlib's format, the two thresholds (a byte each) and a table for
each length of n-gram. A weight is one byte, at most `MAX_WEIGHT`.
"""

import re
import zlib
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from stylecheck.models.files import ModelName, model_path
from stylecheck.text.errors import StylecheckError

FILENAME = "style-screen.bin"
ORDERS = 4
BUCKETS = 1 << 18
MULTIPLIER = 10_037
MAX_WEIGHT = 255 // ORDERS

_MAGIC = b"stylecheck style-screen 1\n"
_LANE = 32  # bits, enough for a bucket times the multiplier
_CHUNK = 1 << 16
_HALF_WIDTH = re.compile("[ｦ-ﾟ]+")


def with_margins(text: str) -> str:
    """They mark a sentence's ends, and keep its n-grams from reaching its neighbours."""
    return "\n" * (ORDERS - 1) + text + "\n"


def _widened(katakana: re.Match[str]) -> str:
    return normalize("NFKC", katakana[0])


class Screen(NamedTuple):
    tables: tuple[bytes, ...]
    strict: int
    lax: int
    """A short document can afford to have more of its sentences encoded."""

    def peaks(self, sentences: Sequence[str]) -> list[int]:
        """The highest score in each sentence, or 0 if that is under both thresholds."""
        lines = [with_margins(_HALF_WIDTH.sub(_widened, sentence)) for sentence in sentences]
        text, ends = "".join(lines), list(accumulate(map(len, lines)))
        high = re.compile(b"[%b-\xff]" % re.escape(bytes([min(self.lax, self.strict)])))
        peaks = [0] * len(lines)
        for start in range(0, len(text), _CHUNK):
            for match in high.finditer(self.scores(text[start : start + _CHUNK + ORDERS - 1])):
                offset = start + match.start()
                index = bisect_right(ends, offset)
                if offset <= ends[index] - ORDERS:
                    peaks[index] = max(peaks[index], *match[0])
        return peaks

    def scores(self, text: str) -> bytes:
        """For each run of `ORDERS` characters, the sum of the weights of its suffixes.

        One big integer serves as a vector, with a lane for each character, so that the arithmetic
        runs in C.
        """
        low_bits = int.from_bytes(
            (BUCKETS - 1).to_bytes(_LANE // 8, "little") * len(text), "little"
        )
        characters = int.from_bytes(text.encode("utf-32-le", "surrogatepass"), "little") & low_bits
        hashes = total = 0
        for back, table in enumerate(self.tables):
            hashes = (hashes * MULTIPLIER + (characters << _LANE * back)) & low_bits
            lanes = memoryview(hashes.to_bytes(len(text) * _LANE // 8, "little")).cast("I")
            total += int.from_bytes(itemgetter(*lanes)(table), "little")
        return total.to_bytes(len(text), "little")[ORDERS - 1 :]

    @classmethod
    def from_bytes(cls, stored: bytes) -> "Screen":
        content = zlib.decompress(stored.removeprefix(_MAGIC))
        tables = (content[start : start + BUCKETS] for start in range(2, len(content), BUCKETS))
        return cls(tuple(tables), content[0], content[1])

    def to_bytes(self) -> bytes:
        # Stored, not deflated: the checksum is wanted, and not the milliseconds.
        return _MAGIC + zlib.compress(bytes([self.strict, self.lax]) + b"".join(self.tables), 0)


def load_screen(model_dir: Path | None) -> Screen:
    """The one that lies beside the encoder."""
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
