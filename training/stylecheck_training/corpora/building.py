"""Writes the folder that `dataset` reads."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from tqdm import tqdm

from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.files.writing import write_file
from stylecheck_training.corpora.distributions import read
from stylecheck_training.corpora.splits import SPLITS, split_of

_HIRAGANA = re.compile("[ぁ-ん]")
_LONGEST_SENTENCE = 400


def build(
    paths: Sequence[Path], kind: str, folder: Path, on_error: Callable[[str], object]
) -> dict[str, dict[str, int]]:
    """Returns how many sentences of each style each split has."""
    tables = {split: bytearray() for split in SPLITS}
    counts: dict[str, Counter[str]] = {split: Counter() for split in SPLITS}
    seen = set()
    for path in paths:
        source = _one_line(path.resolve().name)
        for text, ending in tqdm(
            read(kind, path, on_error), source, unit=" sentences", disable=None
        ):
            sentence = _one_line(text)
            if sentence in seen or len(sentence) > _LONGEST_SENTENCE or not _HIRAGANA.search(text):
                continue
            seen.add(sentence)
            split, style = split_of(sentence), ending.style.value if ending else "none"
            tables[split] += f"{style}\t{source}\t{sentence}\n".encode(errors="replace")
            counts[split][style] += 1
    if not seen:
        raise StylecheckError(f"found no Japanese sentences when reading as {kind}: see --kind")
    folder.mkdir(parents=True, exist_ok=True)
    for split, table in tables.items():
        write_file(folder / f"{split}.tsv", bytes(table))
    return {split: dict(count) for split, count in counts.items()}


def _one_line(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in " ".join(text.split()))
