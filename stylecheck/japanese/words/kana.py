"""Hiragana and katakana: finding the one, and turning each into the other."""

import re

_HIRAGANA = re.compile("[ぁ-ん]")
_TO_KATAKANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ゖ") + 1)}
_TO_HIRAGANA = {katakana: hiragana for hiragana, katakana in _TO_KATAKANA.items()}


def has_hiragana(text: str) -> bool:
    """Chinese has none, and neither has an English sentence that mentions a Japanese name."""
    return _HIRAGANA.search(text) is not None


def to_katakana(text: str) -> str:
    return text.translate(_TO_KATAKANA)


def to_hiragana(text: str) -> str:
    return text.translate(_TO_HIRAGANA)
