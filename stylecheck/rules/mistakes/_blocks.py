"""For the rules that search whole paragraphs, since sentences lose or split what they look for."""

from bisect import bisect_right
from collections import defaultdict
from functools import cached_property

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import Block


class SentenceFinder:
    """Leads from a place in a block back to the sentences that a rule was given."""

    def __init__(self, sentences: list[Sentence]) -> None:
        self._sentences = sentences

    @cached_property
    def _by_block(self) -> dict[int, list[Sentence]]:
        by_block = defaultdict(list)
        for sentence in self._sentences:
            if not sentence.span.aside:
                by_block[id(sentence.block)].append(sentence)
        return by_block

    def at(self, block: Block, offset: int) -> Sentence | None:
        """Return the sentence at or before the offset, or None if the rule may not read there."""
        sentences = self._by_block.get(id(block))
        if not sentences:
            return None
        index = bisect_right(sentences, offset, key=lambda sentence: sentence.span.start)
        return sentences[max(index - 1, 0)]
