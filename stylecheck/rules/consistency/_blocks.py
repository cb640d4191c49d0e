"""Helps the rules that read whole blocks, because their faults can stand between sentences."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Hashable, Iterable
from operator import attrgetter
from typing import TypeVar

from stylecheck.document.document import Document
from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import Block, Label

Choice = TypeVar("Choice", bound=Hashable)

_DEEPEST_LABELS = 8
_END = attrgetter("end")


def blocks_of(sentences: Iterable[Sentence]) -> list[Block]:
    """Return the blocks that hold the sentences, each once and in order."""
    return list({id(sentence.block): sentence.block for sentence in sentences}.values())


def sentence_holding(document: Document, block: Block, offset: int) -> Sentence:
    """Return the sentence at an offset of a block's text, or else the block's nearest one."""
    sentences = document.sentences
    index = bisect_right(sentences, (block.pieces[0].start, offset), key=_place)
    last = sentences[index - 1]
    if last.block is block and offset < last.span.end and not last.span.aside:
        return last
    nearby = [each for each in sentences[max(index - 3, 0) : index + 1] if each.block is block]
    # An aside lies within its sentence, which comes first.
    return min(
        nearby, key=lambda each: max(each.span.start - offset, offset + 1 - each.span.end, 0)
    )


def _place(sentence: Sentence) -> tuple[int, int]:
    return sentence.block.pieces[0].start, sentence.span.start


def labels_over(block: Block, start: int, end: int) -> tuple[Label, ...]:
    """Return the links and emphases that overlap a range of a block's text."""
    labels = block.labels
    if len(labels) > _DEEPEST_LABELS:
        # Labels are listed as they close, so those that reach past the range follow it closely.
        first = bisect_right(labels, start, key=_END)
        labels = labels[first : bisect_left(labels, end, first, key=_END) + _DEEPEST_LABELS]
    return tuple([label for label in labels if label.start < end and start < label.end])


def majority(votes: Counter[Choice]) -> Choice | None:
    """Return the choice that has more votes than any other. A tie has no winner."""
    ranked = (+votes).most_common(2)
    if not ranked or (len(ranked) == 2 and ranked[0][1] == ranked[1][1]):
        return None
    return ranked[0][0]
