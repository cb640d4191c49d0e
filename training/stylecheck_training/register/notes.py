"""Formal text that is not made of sentences: 【設定例】, ✅ 推奨, 遅延はなし."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from stylecheck_training.corpora.sources import read_lines

_SLOT = re.compile(r"\{([snld])\}")
_NOUN_PHRASE = re.compile(r"[一-鿿ァ-ー]{2,10}(?:の[一-鿿ァ-ー]{2,8})?(?=[をがはに])")
_LATIN = re.compile(r"[A-Za-z]+")


def make_notes(path: Path, sentences: Sequence[str], each: int, rng: Random) -> Iterator[str]:
    """Fill each template with parts of the sentences, which come without their full stops."""
    text = "\n".join(sentences)
    fillers = {
        "s": [f"{sentence}。" for sentence in sentences],
        "n": _NOUN_PHRASE.findall(text),
        "l": [*dict.fromkeys(_LATIN.findall(text))],
        "d": [str(number) for number in range(1, 101)],
    }
    for template in read_lines(path):
        for _ in range(0 if template.startswith("#") else each):
            yield _SLOT.sub(lambda slot: rng.choice(fillers[slot[1]] or ["◇"]), template)
