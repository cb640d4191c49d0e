"""The folder that `stylecheck data` writes, and the sentences that an experiment reads.

The folder has train.tsv, dev.tsv and test.tsv, whose lines are style, source and sentence.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from zlib import adler32

from pydantic import PositiveFloat

from stylecheck.text.errors import StylecheckError
from stylecheck_training.config import Section
from stylecheck_training.corpora.sources import read_lines
from stylecheck_training.corpora.splits import split_of


class Source(Section):
    path: Path
    """A folder from `stylecheck data`, or a file with a sentence at the start of each line."""
    weight: PositiveFloat = 1
    """A weight below 1 is the share of sentences to use, and one above 1 repeats them."""


def sentences_in(sources: Iterable[Source], split: str) -> Iterator[tuple[str, Source]]:
    """Yield each sentence once, with the first source that has it."""
    seen = set()
    for source in sources:
        for sentence in _read(source.path, split):
            if sentence not in seen and adler32(sentence.encode()) % 101 < 101 * source.weight:
                seen.add(sentence)
                yield sentence, source


def _read(path: Path, split: str) -> Iterator[str]:
    if not path.is_dir():
        sentences = (line.partition("\t")[0] for line in read_lines(path))
        return (sentence for sentence in sentences if split_of(sentence) == split)
    table = path / f"{split}.tsv"
    if not table.exists():
        raise StylecheckError(f"{path} has no {table.name}: make it with `stylecheck data`")
    return (line.rpartition("\t")[2] for line in read_lines(table))
