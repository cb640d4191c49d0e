"""A sentence as the dictionary expects it, whatever way it was typed."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

# These are line wraps, invisible characters, and the combining dakuten that macOS makes of が.
_IRREGULAR = re.compile(r"[\n\u200b\u2060\ufeff\u3099\u309a]")
_DROPPED = "\n\u200b\u2060\ufeff"


class Normalized(NamedTuple):
    text: str
    starts: Sequence[int]
    ends: Sequence[int]
    """Where each character of `text` starts and ends in the original."""


def normalize(text: str, start: int, end: int) -> Normalized:
    if not _IRREGULAR.search(text, start, end):
        return Normalized(text[start:end], range(start, end), range(start + 1, end + 1))
    chars: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    wrapped = False
    for offset, char in enumerate(text[start:end], start):
        if char in _DROPPED or (wrapped and char in " \t　"):
            wrapped = wrapped or char == "\n"
            continue
        wrapped = False
        if char in "\u3099\u309a" and chars:
            chars[-1] = unicodedata.normalize("NFC", chars[-1] + char)[0]
            ends[-1] = offset + 1
        else:
            chars.append(char)
            starts.append(offset)
            ends.append(offset + 1)
    return Normalized("".join(chars), starts, ends)


def normalized_text(text: str) -> str:
    return normalize(text, 0, len(text)).text if _IRREGULAR.search(text) else text
