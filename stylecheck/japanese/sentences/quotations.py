"""The words that a sentence quotes, which its writer did not choose."""

import re

from stylecheck.japanese.sentences.brackets import QUOTE_OPENERS, outermost_pairs

_INNERMOST_QUOTATION = re.compile(r"「[^「」]*」|『[^『』]*』|“[^“”]*”")


def quotations(text: str) -> frozenset[int]:
    """Return the offsets of all the characters that stand between quotation marks."""
    ranges = []
    for start, end in outermost_pairs(text):
        if text[start] in f'{QUOTE_OPENERS}"':
            ranges.append((start, end))
        else:
            # A parenthesis can hold a quotation: （「見れる」という声もある）
            ranges += [match.span() for match in _INNERMOST_QUOTATION.finditer(text, start, end)]
    return frozenset(offset for start, end in ranges for offset in range(start + 1, end - 1))
