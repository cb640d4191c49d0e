"""Wordings from EDICT, whose editors have marked thousands of words as slang or dialect.

Slang is coined in more ways than anyone can list, so the network is shown real words.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from stylecheck.models.style_input import Register
from stylecheck.text.errors import StylecheckError
from stylecheck_training.register.wording import Rule, Wording, unused_in

_ENTRY = re.compile(r"(?P<headword>\S+) (?:\[(?P<reading>\S+)\] )?/(?P<senses>.+)/")
_LATER_SENSE = re.compile(r"/(?=(?:\([^()]*\) )*\(\d+\) )")
_BRACKETED = re.compile(r"\(([^()]*)\)")

_SLANG = ("sl", "net-sl", "m-sl")
_STYLES = {
    "net-sl": Register.NET,
    **dict.fromkeys(("ksb:", "osb:", "kyb:"), Register.KANSAI),
    **dict.fromkeys(("hob:", "thb:", "kyu:", "tsb:", "tsug:", "nab:"), Register.DIALECT),
    **dict.fromkeys(("sl", "m-sl", "col"), Register.CHAT),
}
# A trade's own word is formal in that trade's texts, and a slur is no matter of style.
_LEFT_OUT = {
    *("arch", "obs", "obsc", "dated", "hist", "vulg", "derog", "sens", "comp", "food", "med"),
    *("sumo", "mahj", "baseb", "sports", "music", "shogi", "golf", "hanaf", "mil", "finc", "law"),
}
# The local name of a species is no slang. No document has sexual words by accident, and the
# model's file is better without them.
_LEFT_OUT_GLOSS = re.compile(
    r"\([^()]*\b[A-Z][a-z]+ [a-z]+\)|species"
    "|sex|breast|peni[sl]|masturb|ejacul|porn|erotic|pant[iy]"
)

_TWINS = 20
_NOUN = "n$"
_SLOTS = {
    "v5|v1": {"mode": "verb"},
    "adj-i$": {"mode": "i-adjective"},
    "adj-na": {"mode": "replace", "word": "na-adjective"},
    "adv$": {"mode": "insert", "word": "predicate"},
    _NOUN: {"mode": "replace", "word": "noun"},
}
# Anything shorter turns up by accident, inside or between other words.
_TELLING = re.compile(r"(?=.*[ァ-ヶ]).{3,8}|(?=.*[一-鿿]).{2,8}|.{4,8}")
_CLIPPED = re.compile(r"(?=.*[ァ-ヶ]).{3,5}")
_JAPANESE = re.compile(r"[ぁ-んァ-ヶー一-鿿々]+")


class Sense(NamedTuple):
    tags: frozenset[str]
    style: Register | None
    """This is None if formal text may use the word in this sense."""


def dictionary_wordings(path: Path, formal_text: str) -> Iterator[Wording]:
    """Yield the words that are casual in every sense, and that `formal_text` never uses."""
    wordings = [
        wording
        for word, (first, *others) in _senses_by_spelling(path).items()
        if first.style and all(sense.style for sense in others)
        if _JAPANESE.fullmatch(word) and _TELLING.fullmatch(word)
        for wording in _wordings(word, first.style, first.tags)
    ]
    return unused_in(formal_text, wordings)


def _senses_by_spelling(path: Path) -> dict[str, list[Sense]]:
    try:
        lines = path.read_text(encoding="euc_jis_2004").splitlines()
    except (OSError, ValueError) as error:
        raise StylecheckError(f"{path}: cannot read the dictionary: {error}") from error
    senses: dict[str, list[Sense]] = defaultdict(list)
    for entry in filter(None, map(_ENTRY.fullmatch, lines)):
        own = [_sense(text) for text in _LATER_SENSE.split(entry["senses"])]
        senses[normalize("NFKC", entry["headword"])] += own
        # The tag uk says that a word is usually written in kana.
        if (reading := entry["reading"]) and ("uk" in own[0].tags or not own[0].style):
            senses[reading] += own
    return senses


def _sense(text: str) -> Sense:
    tags = frozenset(tag for each in _BRACKETED.findall(text) for tag in each.split(","))
    if tags & _LEFT_OUT or _LEFT_OUT_GLOSS.search(text):
        return Sense(tags, None)
    return Sense(tags, next((style for tag, style in _STYLES.items() if tag in tags), None))


def _wordings(word: str, style: Register, tags: frozenset[str]) -> Iterator[Wording]:
    # A noun that is merely colloquial or local is mostly a thing's name, as 夜ご飯 is.
    is_name = tags.isdisjoint(_SLANG) and not _CLIPPED.fullmatch(word)
    for pattern, slot in _SLOTS.items():
        if any(re.match(pattern, tag) for tag in tags) and not (is_name and pattern == _NOUN):
            rule = Rule.model_validate({"style": style, "twins": _TWINS, "words": "", **slot})
            yield Wording(rule, word, None, ())
            return
