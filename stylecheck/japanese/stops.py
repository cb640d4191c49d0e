"""The marks that end a sentence, told from the same marks in numbers, names and code."""

import re

_LATIN_OR_DIGIT = "0-9０-９A-Za-zＡ-Ｚａ-ｚ"

# Each of these describes what follows a mark that the pattern below has just matched. Starting with
# one set of characters lets the search skip quickly over the words between the marks.
_AFTER_JAPANESE_MARK = r"(?<=[。｡！？])[。｡．.！？!?]*"
# The points of 3．5, result.csv and "1. " end nothing, and neither do the marks of Yahoo! or x !=
# y.
_AFTER_SHARED_MARK = rf"(?<=[．.!?])(?<![{_LATIN_OR_DIGIT}.].)(?![0-9０-９A-Za-z=]|\.)[。．!?！？]*"
# A thesis may end a sentence in a Latin word (単位はms．), but "1．" at a line's start is a number.
_AFTER_LATIN_WORD = r"(?<=[A-Za-z0-9]．)(?![0-9０-９A-Za-z])(?<![\r\n]\d．)(?<!^\d．)"
_AFTER_LINE_BREAK = r"(?<=[\r\n])(?P<line>)"

STOP_OR_LINE_BREAK = re.compile(
    r"[。｡．.！？!?\r\n]"
    f"(?:{_AFTER_JAPANESE_MARK}|{_AFTER_SHARED_MARK}|{_AFTER_LATIN_WORD}|{_AFTER_LINE_BREAK})"
)
"""Matches a run of closing marks, or a line break, which sets the group `line`."""
