"""Sentences with known rewrites, and how the product does on them.

A file has a JSON object on each line: `source`, `to` (polite or plain), `reference`, and
optionally `also` (other right rewrites) and `kind` (a name to tally it under).
"""

import time
from collections import Counter
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from stylecheck.document.settings import Settings
from stylecheck.engine.inspection import targets_of
from stylecheck.formats import format_named
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.conversion import Conversion, conversion
from stylecheck.text.edits import apply_edits
from stylecheck.text.errors import StylecheckError
from stylecheck_training.corpora.sources import read_lines


class Pair(BaseModel):
    source: str
    to: Literal["polite", "plain"]
    reference: str
    also: list[str] = []
    kind: str = ""

    def accepts(self, output: str) -> bool:
        return output in (self.reference, *self.also)


def read_pairs(path: Path) -> list[Pair]:
    try:
        pairs = [Pair.model_validate_json(line) for line in read_lines(path)]
    except ValidationError as error:
        raise StylecheckError(
            f"{path}: each line must be JSON with source, to (polite or plain) and reference"
        ) from error
    if not pairs:
        raise StylecheckError(f"{path} holds no sentences")
    return pairs


def score_pairs(pairs: list[Pair], model_dir: Path) -> dict[str, object]:
    tally: Counter[str] = Counter(sentences=len(pairs))
    for pair in pairs:
        edits, close_calls = _converted(pair, model_dir)
        right, safe = pair.accepts(apply_edits(pair.source, edits)), bool(edits and not close_calls)
        marks = {"right": right, "safe": safe, "safe-and-wrong": safe and not right}
        marks |= {f"{name}-right": right for name in (f"to-{pair.to}", pair.kind) if name}
        tally.update({name: int(mark) for name, mark in marks.items()})
    # A second pass, so that no model's figure includes loading it or filling the caches.
    started = time.perf_counter()
    for pair in pairs:
        _converted(pair, model_dir)
    return {**tally, "sentences-per-second": round(len(pairs) / (time.perf_counter() - started))}


def _converted(pair: Pair, model_dir: Path) -> Conversion:
    targets = targets_of(pair.source, format_named("markdown"), Settings(model_dir=model_dir))
    return conversion(targets, Style(pair.to))
