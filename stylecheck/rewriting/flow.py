"""How a document's sentences follow one another."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, pairwise

from stylecheck.document.document import Document
from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import Scope
from stylecheck.japanese.sentences import tone
from stylecheck.japanese.sentences.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.peers import Peers
from stylecheck.rewriting.tallies import Tally, is_in

FEWEST_SENTENCES = 10
"""A text with fewer sentences than this gives too little to go by."""
_LONGEST_NOTE = 600
# Ordinary prose may break a line after a comma, but not this many times in one sentence.
_FEWEST_LINES_OF_VERSE = 4

Neighbours = tuple[Sentence | None, Sentence | None]


class Flow:
    def __init__(self, document: Document, sentences: Sequence[Sentence], tally: Tally) -> None:
        self.document = document
        self._sentences = sentences
        self.tally = tally

    def neighbours(self, sentence: Sentence) -> Neighbours:
        """The sentences just before and after one, in its own paragraph or list item."""
        return self._neighbours.get(sentence, (None, None))

    def last_before(self, sentence: Sentence) -> Sentence | None:
        """The last sentence with a predicate before this one, under the same heading."""
        return self._last_before.get(sentence)

    def alike(self, sentence: Sentence, style: Style) -> list[Sentence]:
        """Its neighbours that are in `style`. A note such as 原因は不明。 counts as plain."""
        return [
            each
            for each in filter(None, self.neighbours(sentence))
            if is_in(each, style) or (style is Style.PLAIN and is_clipped(each))
        ]

    def closes_verse(self, sentence: Sentence) -> bool:
        """Whether it follows many lines that were each broken by hand after a comma."""
        for _ in range(_FEWEST_LINES_OF_VERSE):
            before = self.neighbours(sentence)[0]
            if before is None or not before.text.rstrip().endswith(("、", "，")):
                return False
            sentence = before
        return True

    def keeps(self, style: Style) -> bool:
        """Whether a long body is in this style."""
        return not self.is_brief and any(self.tally) and self.tally.majority is style

    def peers(self, sentence: Sentence) -> Peers:
        return self._peers[sentence.scope, sentence.group]

    @property
    def is_short(self) -> bool:
        """Whether it is a mere note. A long page may have little body, among its code and lists."""
        return len(self.body) < FEWEST_SENTENCES and self.is_brief

    @property
    def is_brief(self) -> bool:
        return len(self.document.text) <= _LONGEST_NOTE

    @property
    def hides_structure(self) -> bool:
        """Whether titles, items and paragraphs look alike, as the messages of a catalogue do."""
        return self.document.format.name == "gettext" and not self.is_short

    @property
    def opening(self) -> Sentence | None:
        """The first sentence of the body, which is often a tagline or a summary."""
        return self.body[0] if self.body else None

    @cached_property
    def own_words(self) -> list[Sentence]:
        return [each for each in self._sentences if not each.span.aside]

    @cached_property
    def telling(self) -> list[Sentence]:
        """The sentences that tell of the writer's habits.

        In a brief text, a few interjections or set-up scenes would outweigh all the rest.
        """
        if not self.is_brief or self.tally.majority is Style.PLAIN:
            return list(self._sentences)
        return [each for each in self._sentences if not _is_excused(each)]

    @cached_property
    def body(self) -> list[Sentence]:
        own = (each for each in self.telling if not each.span.aside)
        return [each for each in own if each.scope is Scope.BODY and each.ending]

    @cached_property
    def _peers(self) -> dict[tuple[Scope, int], Peers]:
        groups: dict[tuple[Scope, int], list[Sentence]]
        groups = {(each.scope, each.group): [] for each in self._sentences}
        for each in self.telling:
            groups[each.scope, each.group].append(each)
        return {
            key: Peers(group, self.tally if key[0] is Scope.BODY else Tally(0, 0))
            for key, group in groups.items()
        }

    @cached_property
    def _last_before(self) -> dict[Sentence, Sentence]:
        blocks = self.document.prose.blocks
        headings = accumulate(block.scope is Scope.HEADING for block in blocks)
        section = dict(zip(map(id, blocks), headings, strict=True))
        return {
            second: first
            for first, second in pairwise(each for each in self.own_words if each.ending)
            if section[id(first.block)] == section[id(second.block)]
        }

    @cached_property
    def _neighbours(self) -> dict[Sentence, Neighbours]:
        neighbours: dict[Sentence, Neighbours] = {}
        for first, second in pairwise(self.own_words):
            if first.block is second.block and (second.explains or not second.span.bulleted):
                neighbours[first] = neighbours.get(first, (None, None))[0], second
                neighbours[second] = first, None
        return neighbours


def closing_marks(sentence: Sentence) -> str:
    return sentence.block.text[sentence.span.words_end : sentence.span.end]


def is_expository(sentence: Sentence) -> bool:
    return tone.is_expository(sentence.own_words)


def is_clipped(sentence: Sentence) -> bool:
    return sentence.ending is None and sentence.span.closing is not Closing.OPEN


def ends_in_emphasis(sentence: Sentence) -> bool:
    label = sentence.block.label_around(sentence.span.words_end)
    return label is not None and not label.link


def _is_excused(sentence: Sentence) -> bool:
    """Whether it is plain for a reason that its own words or the next ones give."""
    ending = sentence.ending
    return ending is not None and ending.style is Style.PLAIN and not ending.shows_style
