"""The markers of a list that is typed as text, with no markup to declare it."""

import re

# A row of dots (・・・) is an ellipsis, and a row of circles (○○) stands for a name.
_SYMBOL = r"[・･●○◯•▪①-⑳](?![・･●○◯])"
_DASH = r"[-*+] "
# The digits of 3.5 are a number.
_NUMBER = r"[(（]?[0-9０-９]{1,2}(?:[)）]|[.．](?!\d))"

BULLET = re.compile(rf"[ \t　]*(?:{_SYMBOL}|{_DASH}|{_NUMBER})")
"""Matches the marker at the start of a line."""
