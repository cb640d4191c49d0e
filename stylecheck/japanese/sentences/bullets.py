"""The markers of a list that is typed as text, with no markup to declare it."""

import re

# A row of dots (・・・) is an ellipsis, and a row of circles (○○) stands for a name.
_SHAPE = r"[・･●○◯〇◎•◦‣▪■□◆▶▸►★☆→⇒➡](?![・･●○◯〇■□★☆])"
_TICK = r"[✓✔✅☑☐✗✘❌⭕]"
_DASH = r"[-*+] |#\. |[－＊‐–][ 　]"

_NUMBER = r"[0-9０-９]{1,2}(?:-[0-9]{1,2})?"
_LETTER = r"[a-zA-Zａ-ｚＡ-Ｚ]|[ivx]{2,4}|[IVX]{2,4}|[Ⅰ-Ⅻⅰ-ⅻ]"
_KATAKANA = r"[アイウエオカキクケコロハニホヘト]"
_COUNTER = rf"(?:{_NUMBER}|{_LETTER}|{_KATAKANA}|[あいうえおろは一二三四五六七八九十])"
# A sentence may open by referring to items, as (1)について and (2)(3)の結果は do.
_REFERS = (
    r"(?:[(（].[)）])*(?:について|に関し|に対し|に示|[のとはをが][^ぁ-ん]|で[はも]|より"
    r"|から[、，]| ?から ?[(（])"
)
_ENCLOSED = rf"[①-⒛⒜-⒵ⓐ-ⓩ❶-➓㈠-㈩㊀-㊉㋐-㋾](?! ?{_REFERS})"
_BRACKETED = (
    rf"[(（]?{_COUNTER}[)）](?!{_REFERS})|[\[［【〔](?:{_NUMBER}|{_LETTER}|{_KATAKANA})[\]］】〕]"
)
# The points of 3.5, a.out and J. Smith mark no item.
_POINTED = rf"{_NUMBER}[.．](?!\d)|{_COUNTER}(?:．|\.(?![!-~]| [A-Z][a-z.]))(?!\d)"
# Official documents set a katakana off with a space alone.
_SPACED = rf"{_KATAKANA}[ 　、]"
_STEP = rf"(?:手順|その|ステップ|(?i:step)) ?{_NUMBER}[:：.．)）　]"

_MARKERS = (_SHAPE, _TICK, _ENCLOSED, _DASH, _BRACKETED, _POINTED, _SPACED, _STEP)
BULLET = re.compile(rf"[ \t　]*(?:{'|'.join(_MARKERS)})")
"""Matches the marker at the start of a line."""
