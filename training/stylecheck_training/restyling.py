"""Says a standard sentence casually or in Kansai dialect, without changing what it means.

The rules are the ones that the register model learns from, in `training/wording/`.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

from stylecheck import convert
from stylecheck.models.style_input import Register
from stylecheck.text.edits import Edit, apply_edits
from stylecheck_training.register.wording import Rule, Site, Wording, read_wordings

_MANNERS = (
    (Register.SPOKEN, Register.CHAT),
    (Register.SPOKEN, Register.KANSAI),
)
_CHANCE_OF_A_CHANGE = 0.7
_NOT_A_WORD = re.compile("[^ぁ-んァ-ー一-鿿、〜]")
_FULL_STOPS = "。．.？?！!"


class Restyler:
    def __init__(self, paths: Iterable[Path], seed: int) -> None:
        self._random = Random(seed)
        # Wordings that apply in the same places are looked for once.
        alike = defaultdict(list)
        for path in paths:
            for wording in filter(None, map(_faithful, read_wordings(path))):
                alike[wording.rule, wording.replaces].append(wording)
        self._groups = list(alike.values())

    def restyle(self, sentence: str) -> str:
        plain = convert(sentence, to="da", format="text")
        words = plain.rstrip(_FULL_STOPS)
        possible = list(self._changes(Site(words), self._random.choice(_MANNERS)))
        self._random.shuffle(possible)
        chosen: list[Edit] = []
        for edit in possible:
            apart = all(edit.end < other.start or other.end < edit.start for other in chosen)
            if apart and self._random.random() < _CHANCE_OF_A_CHANGE:
                chosen.append(edit)
        return apply_edits(plain, sorted(chosen))

    def _changes(self, site: Site, styles: tuple[Register, ...]) -> Iterator[Edit]:
        for group in self._groups:
            if group[0].rule.style in styles:
                for change in group[0].changes(site):
                    yield Edit(change.start, change.end, self._random.choice(group).casual)


def _faithful(wording: Wording) -> Wording | None:
    """The wording, limited to the places where it adds no meaning, or None if there are none.

    To teach the register model, a rule may put めっちゃ before any adjective. A translation stays
    right only if めっちゃ takes the place of とても.
    """
    rule, formal = wording.rule, wording.formal
    if formal is None or rule.mode not in ("swap", "insert") or _NOT_A_WORD.search(wording.casual):
        return None
    if rule.mode == "swap":
        return wording._replace(replaces=(formal,)) if formal else None
    if not formal:
        return wording if rule.precedes.pattern == "$" else None
    return wording._replace(rule=Rule(style=rule.style, twins=1, words=""), replaces=(formal,))
