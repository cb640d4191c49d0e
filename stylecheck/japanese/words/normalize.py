"""A sentence as the dictionary expects it, whatever way it was typed."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

_INVISIBLE = "\u00ad\u200b\u2060\ufeff"
# A selector picks one shape of the kanji before it. The two that go with emoji are left alone.
_SELECTORS = "\ufe00-\ufe0d\U000e0100-\U000e01ef"
# macOS saves が as か and a combining dakuten.
_COMBINING = "\u3099\u309a"
# Text that was copied from a PDF often has a radical (⾒) or a compatibility form for a kanji (見).
_LOOKALIKES = "\u2e80-\u2fd5\uf900-\ufaff"
# Unicode gives no kanji for the radicals in their Japanese shapes.
_JAPANESE_RADICALS = dict(zip("⺠⻄⻑⻘⻝⻤⻨⻩⻫⻭⻯⻲", "民西長青食鬼麦黄斉歯竜亀", strict=True))

_DROPPED = re.compile(f"[\n{_INVISIBLE}{_SELECTORS}]")
_WRAP = re.compile("\n[ \t　]*")
_LOOKALIKE = re.compile(f"[{_LOOKALIKES}]")
IRREGULAR = f"\n{_INVISIBLE}{_SELECTORS}{_COMBINING}{_LOOKALIKES}"
"""A text with none of these is normal already. They are ready to stand in a set of characters."""
_IRREGULAR = re.compile(f"[{IRREGULAR}]")


class Normalized(NamedTuple):
    text: str
    starts: Sequence[int]
    ends: Sequence[int]
    """Where each character of `text` starts and ends in the original."""


def normalize(text: str, start: int, end: int) -> Normalized:
    """A range of a block without line wraps and invisible characters, and in the usual kanji."""
    if not _IRREGULAR.search(text, start, end):
        return Normalized(text[start:end], range(start, end), range(start + 1, end + 1))
    chars: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    wrapped = False
    for offset, char in enumerate(text[start:end], start):
        if _DROPPED.match(char) or (wrapped and char in " \t　"):
            wrapped = wrapped or char == "\n"
            continue
        wrapped = False
        if char in _COMBINING and chars:
            chars[-1] = unicodedata.normalize("NFC", chars[-1] + char)[0]
            ends[-1] = offset + 1
        else:
            chars.append(_kanji_for(char) if _LOOKALIKE.match(char) else char)
            starts.append(offset)
            ends.append(offset + 1)
    return Normalized("".join(chars), starts, ends)


def _kanji_for(lookalike: str) -> str:
    return _JAPANESE_RADICALS.get(lookalike) or unicodedata.normalize("NFKC", lookalike)


def normalized_text(text: str) -> str:
    if not _IRREGULAR.search(text):
        return text
    # Many writers wrap every paragraph, and without offsets to keep that is quick to undo.
    unwrapped = _WRAP.sub("", text)
    return normalize(text, 0, len(text)).text if _IRREGULAR.search(unwrapped) else unwrapped
