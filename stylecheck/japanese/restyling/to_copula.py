"""Turns one of the two plain copulas, だ and である, into the other."""

import re

from stylecheck.japanese.restyling.rewrites import Rewrite, is_contracted_no
from stylecheck.japanese.sentences.endings import Ending
from stylecheck.japanese.words.conjugation import COPULAS

_DEARU = dict(COPULAS.values())
_COUNTERPART = _DEARU | {dearu: da for da, dearu in _DEARU.items()}
_COPULA = re.compile(f"(?:{'|'.join(_COUNTERPART)})\\Z")


def to_other_copula(text: str, end: int, ending: Ending) -> list[Rewrite]:
    match = _COPULA.search(text, max(0, end - 4), end)
    if match is None or (ending.particles and not match[0].endswith("ろう")):
        return []  # Neither であるね nor だか ends a sentence.
    start, counterpart = match.start(), _COUNTERPART[match[0]]
    if match[0] in _DEARU and is_contracted_no(text, start):
        return [Rewrite(start - 1, end, "の" + counterpart)]
    return [Rewrite(start, end, counterpart)]
