"""The sentences of each style, as words."""

import random
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from stylecheck.japanese.words.morphology import tokenize
from stylecheck.text.errors import StylecheckError
from stylecheck_training.adnet.config import Data
from stylecheck_training.corpora.sources import read_lines

Words = list[str]

# A post or a turn holds several sentences, and a space stands for each of its line breaks.
_BETWEEN_SENTENCES = re.compile(r"(?<![A-Za-z0-9])\s+|(?<=[。！？])(?![。！？」』）)])")
_FEWEST_WORDS = 3
_HELD_OUT_ONE_IN = 25


def words_of(sentence: str, data: Data) -> Words:
    if data.language == "english":
        return sentence.lower().split()
    return [morpheme.surface for morpheme in tokenize(sentence)]


def text_of(words: Words, data: Data) -> str:
    return (" " if data.language == "english" else "").join(words)


def japanese_sentences(path: Path, *, posts: bool) -> Iterator[str]:
    for line in _first_column(path):
        yield from filter(None, _BETWEEN_SENTENCES.split(line) if posts else [line])


def _first_column(path: Path) -> Iterator[str]:
    return (line.partition("\t")[0].strip() for line in read_lines(path))


def _sentences(paths: Iterable[Path], data: Data) -> Iterator[str]:
    for path in paths:
        english = data.language == "english"
        yield from _first_column(path) if english else japanese_sentences(path, posts=True)


def sample(paths: list[Path], data: Data, split: str | None, count: int) -> list[Words]:
    """Draw up to `count` different sentences from one split, or from all. The draw is fixed."""
    sentences = list(dict.fromkeys(_sentences(paths, data)))
    random.Random(0).shuffle(sentences)
    if split is not None:
        held = len(sentences) // _HELD_OUT_ONE_IN
        parts = {"test": slice(held), "dev": slice(held, 2 * held), "train": slice(2 * held, None)}
        sentences = sentences[parts[split]]
    tokenized = (words_of(sentence, data) for sentence in sentences)
    fitting = (words for words in tokenized if _FEWEST_WORDS <= len(words) <= data.max_words)
    if not (found := list(islice(fitting, count))):
        raise StylecheckError(
            f"{', '.join(map(str, paths))}: too few sentences of {_FEWEST_WORDS} to "
            f"{data.max_words} words for a {split or 'test'} set"
        )
    return found


def sample_styles(data: Data, split: str, count: int) -> list[list[Words]]:
    return [sample(paths, data, split, count) for paths in data.styles.values()]
