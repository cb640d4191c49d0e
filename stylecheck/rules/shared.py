"""What rules of several groups need: word lists, and telling the writer's own words."""

from bisect import bisect_right
from functools import cache
from pathlib import Path

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import SOFT_BREAK, Block, Scope
from stylecheck.japanese.sentences.labels import is_specimen
from stylecheck.japanese.words.morphology import Morpheme
from stylecheck.rewriting.suggestions import Suggestion
from stylecheck.text.edits import Edit, apply_edits

RUNNING_TEXT = frozenset(
    {Scope.BODY, Scope.LIST, Scope.FOOTNOTE, Scope.CAPTION, Scope.ACKNOWLEDGEMENTS}
)
"""Where sentences are measured. An aside is counted with the sentence that holds it."""


def list_lines(module_file: str, name: str) -> list[str]:
    """Read a list that lies beside a rule's module, without its comments and empty lines."""
    lines = Path(module_file).with_name(name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@cache
def word_list(module_file: str, name: str) -> frozenset[str]:
    """Read a list whose words are parted by spaces and line ends."""
    return frozenset(" ".join(list_lines(module_file, name)).split())


def is_borrowed(sentence: Sentence, offset: int) -> bool:
    """Whether the writer did not choose the word: it is quoted, in a link, or in an example."""
    return sentence.is_quoted(offset) or sentence.is_in_link(offset) or is_specimen(sentence.text)


def is_in_link(block: Block, offset: int) -> bool:
    """Whether an offset of a block's text lies in a link, which is often another page's title."""
    label = block.label_around(offset + 1)
    return label is not None and label.link


def crosses_line(sentence: Sentence, start: int, end: int) -> bool:
    """Whether a line of the source ends within a range of the sentence's text."""
    return SOFT_BREAK in sentence.block.text[slice(*sentence.block_range_of(start, end))]


def word_at(words: list[Morpheme], offset: int) -> int | None:
    """Return the index of the word that starts at an offset, if one does."""
    index = word_around(words, offset)
    return index if index < len(words) and words[index].start == offset else None


def word_around(words: list[Morpheme], offset: int) -> int:
    """Return the index of the word that holds an offset, or else of the next one."""
    return bisect_right(words, offset, key=lambda word: word.end)


def rewriting(text: str, start: int, end: int, *changes: Edit, safe: bool) -> Suggestion:
    """Suggest changes that all lie within the reported range of `text`."""
    within = (Edit(each.start - start, each.end - start, each.text) for each in changes)
    return Suggestion(changes, apply_edits(text[start:end], within), safe)
