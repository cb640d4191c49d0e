"""Sentences with known rewrites, and how the product does on them.

A file has a JSON object on each line: `source`, `to` (polite or plain), `reference`, and
optionally `also` (other right rewrites) and `kind` (a name to tally it under).
"""

import time
from collections import Counter
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from stylecheck.document import Document
from stylecheck.errors import StylecheckError
from stylecheck.findings import apply_edits
from stylecheck.formats import format_named
from stylecheck.rewriting.conversion import conversion
from stylecheck.settings import Settings
from stylecheck.styles import Style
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
    started = time.process_time()
    for pair in pairs:
        document = Document(pair.source, format_named("markdown"), Settings(model_dir=model_dir))
        edits, close_calls = conversion(document, Style(pair.to))
        right, safe = pair.accepts(apply_edits(pair.source, edits)), bool(edits and not close_calls)
        marks = {"right": right, "safe": safe, "safe-and-wrong": safe and not right}
        marks |= {f"{name}-right": right for name in (f"to-{pair.to}", pair.kind) if name}
        tally.update({name: int(mark) for name, mark in marks.items()})
    return {**tally, "sentences-per-second": round(len(pairs) / (time.process_time() - started))}
