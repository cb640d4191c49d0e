"""Casual twins of formal sentences.

A corpus is also a topic: from corpora alone, a style vector learns that baseball is casual. Twins
differ in nothing but their wording, and they show which words make the difference.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from stylecheck.models.style_input import FORMAL, Register
from stylecheck.text.edits import Edit, apply_edits
from stylecheck.text.errors import StylecheckError, unknown_name
from stylecheck_training.corpora.sources import read_lines
from stylecheck_training.register.wording import Change, Site, Wording

_MARKED = re.compile(r"\{([^{}|]+)(?:\|([^{}]*))?\}")
_TRIES_FOR_A_TWIN = 40
# A writer who slips once often slips again in the same sentence.
_SLIPS_AGAIN = 0.35


class Twin(NamedTuple):
    style: Register
    formal: str
    changes: list[Change]
    """To the formal sentence, in order."""

    @property
    def casual(self) -> str:
        return apply_edits(self.formal, [Edit(c.start, c.end, c.casual) for c in self.changes])

    @property
    def rewritten(self) -> str:
        """What the casual sentence should become. Where it has no rewrite, what it came from."""
        edits = [Edit(c.start, c.end, c.formal) for c in self.changes if c.formal is not None]
        return apply_edits(self.formal, edits)

    def causes(self) -> Iterator[Change]:
        """The changes, with their places in the casual sentence."""
        shift = 0
        for change in self.changes:
            start = change.start + shift
            yield change._replace(start=start, end=start + len(change.casual))
            shift += len(change.casual) - (change.end - change.start)


def make_twins(
    sentences: Sequence[str], wordings: Sequence[Wording], scale: float, rng: Random
) -> Iterator[Twin]:
    """The sentences come without their full stops, and so do the twins."""
    sites = [Site(sentence) for sentence in sentences]
    spoken = [wording for wording in wordings if wording.rule.style is Register.SPOKEN]
    companions = {
        style: [each for each in wordings if each.rule.style in (style, Register.CHAT)]
        for style in Register
    }
    holding: dict[tuple[str, ...], list[Site]] = {}
    for wording in wordings:
        style, pool = wording.rule.style, sites
        if wording.rule.mode == "swap":
            if wording.replaces not in holding:
                search = re.compile("|".join(map(re.escape, wording.replaces))).search
                holding[wording.replaces] = [site for site in sites if search(site.text)]
            pool = holding[wording.replaces]
        wanted = max(1, round(wording.rule.twins * scale))
        tried = rng.sample(pool, min(len(pool), wanted * _TRIES_FOR_A_TWIN))
        found = ((site, changes) for site in tried if (changes := list(wording.changes(site))))
        for site, choices in islice(found, wanted):
            changes = [rng.choice(choices)]
            if style in FORMAL:
                yield Twin(style, Twin(style, site.text, changes).casual, [])
                continue
            if style is Register.SPOKEN:
                yield Twin(style, site.text, [changes[0]._replace(is_blamed=False)])
                continue
            for others in (companions[style], spoken):
                if rng.random() < _SLIPS_AGAIN:
                    _add(changes, site, others, rng)
            yield Twin(style, site.text, sorted(changes))


def _add(changes: list[Change], site: Site, wordings: Sequence[Wording], rng: Random) -> None:
    """Make one more change, if one of a few wordings fits apart from those already made."""
    for wording in rng.sample(wordings, min(len(wordings), 12)):
        for new in wording.changes(site):
            if all(new.end < old.start or old.end < new.start for old in changes):
                changes.append(new._replace(is_blamed=wording.rule.style is not Register.SPOKEN))
                return


def read_written(path: Path) -> Iterator[Twin]:
    """Sentences under lines like [chat], with {めっちゃ|とても} or {やばい} around casual words."""
    style = None
    for line in map(str.strip, read_lines(path)):
        if line.startswith("[") and line.endswith("]"):
            if line[1:-1] not in tuple(Register):
                raise unknown_name("style", line[1:-1], Register)
            style = Register(line[1:-1])
        elif line and not line.startswith("#"):
            if style is None:
                raise StylecheckError(f"{path}: a style such as [chat] must come first")
            formal, changes, cursor = "", [], 0
            for mark in _MARKED.finditer(line):
                formal += line[cursor : mark.start()]
                stand_in = mark[1] if mark[2] is None else mark[2]
                changes.append(Change(len(formal), len(formal + stand_in), mark[1], mark[2]))
                formal, cursor = formal + stand_in, mark.end()
            yield Twin(style, formal + line[cursor:], changes)
