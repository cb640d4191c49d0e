"""The parts of a document that may have a style of their own, such as a foreword or an excerpt."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import groupby, pairwise, takewhile

from stylecheck.document.sentence import Sentence
from stylecheck.document.voices import typed_proofs
from stylecheck.formats.blocks import Block, Scope
from stylecheck.formats.collector import is_all_emphasis
from stylecheck.formats.roles import names_an_abstract
from stylecheck.japanese.sentences import tone
from stylecheck.japanese.sentences.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.flow import Flow
from stylecheck.rewriting.tallies import is_in

# This many sentences in a row are no slip of the pen, so the writer may have meant them.
_SHORTEST_PASSAGE = 5
# A slip that is copied this often comes from a template.
_FEWEST_REPEATS = 5
# This many sections that open alike have a form.
_FEWEST_LEADS = 3
# Any more than this between two paragraphs is a listing or a picture.
_LONGEST_MARKUP = 16
_FORMATS_OF_PAPERS = ("latex", "typst")
_STEP_NUMBER = re.compile(r"(?:\A|[。．、，:：] ?)(?:[(（][0-9０-９a-z][)）]|[①-⑨])")
_FENCE = re.compile(r"\s*(?:```|~~~)")
_CHECKBOX = re.compile(r"\[[ xX]\] [ *_`\[]*\Z")


class Parts:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow

    def is_cited(self, sentence: Sentence) -> bool:
        """Whether its paragraph comes straight after one that introduces a citation.

        So is a run of paragraphs in the other style that a line of credit follows.
        """
        return id(sentence.block) in self._cited or sentence in self._credited

    def is_in_usual_paragraph(self, sentence: Sentence) -> bool:
        """Whether its paragraph has a sentence in the majority's style."""
        return id(sentence.block) in self._usual

    def follows_usual_paragraph(self, sentence: Sentence) -> bool:
        """Whether it goes on from running prose, and not from a title, a table or an item."""
        return id(sentence.block) in self._after_usual

    def leads_into_listing(self, sentence: Sentence) -> bool:
        """Whether code, a picture or as much of any other markup comes straight after it."""
        if self._flow.neighbours(sentence)[1] is not None:
            return False
        starts, end = self._block_starts, sentence.source_range[1]
        return starts[bisect(starts, end - 1)] - end > _LONGEST_MARKUP

    def leads_into_fence(self, sentence: Sentence) -> bool:
        return _FENCE.match(self._flow.document.text, sentence.source_range[1]) is not None

    def is_task(self, sentence: Sentence) -> bool:
        """Whether its item has a checkbox. A task keeps its plain name beside a polite report."""
        start, source = sentence.block.pieces[0].start, self._flow.document.text
        return _CHECKBOX.search(source, max(start - _LONGEST_MARKUP, 0), start) is not None

    @cached_property
    def foreword(self) -> set[Sentence]:
        """The polite sentences that open the body, unless they are the abstract of a paper."""
        return _polite_run(self._flow.body) - self.abstract

    @cached_property
    def abstract(self) -> set[Sentence]:
        """The polite sentences that open a typeset paper, under no title or one such as 概要."""
        if self._flow.document.format.name not in _FORMATS_OF_PAPERS or not self._flow.body:
            return set()
        first = self._flow.body[0].block
        above = takewhile(lambda block: block is not first, self._flow.document.prose.blocks)
        titles = [block.text for block in above if block.scope is Scope.HEADING]
        return (
            _polite_run(self._flow.body) if not titles or names_an_abstract(titles[-1]) else set()
        )

    @cached_property
    def afterword(self) -> set[Sentence]:
        """The polite sentences that close the body."""
        return _polite_run(reversed(self._flow.body))

    @cached_property
    def passages(self) -> set[Sentence]:
        """The sentences of long runs against the majority, such as an appeal to the reader."""
        return {each for run in self._odd_runs if len(run) >= _SHORTEST_PASSAGE for each in run}

    @cached_property
    def refrains(self) -> set[str]:
        """The text of each sentence that the body repeats word for word, again and again."""
        counts = Counter(each.text for each in self._flow.body)
        return {text for text, count in counts.items() if count >= _FEWEST_REPEATS}

    @cached_property
    def unmarked_items(self) -> set[Sentence]:
        """Plain paragraphs that are introduced as a list, although they have no marks."""
        introduced = {
            second
            for first, second in pairwise(self._flow.own_words)
            if _introduces_items(first)
            and second.block is not first.block
            and (self._flow.hides_structure or _comes_straight_after(first, second))
        }
        runs = (run for run in self._odd_runs if is_in(run[0], Style.PLAIN))
        return {each for run in runs if run[0] in introduced for each in run}

    @cached_property
    def inline_steps(self) -> set[Sentence]:
        """The rest of each paragraph from where it numbers its sentences: (1) 測る。(2) 切る。"""
        steps: set[Sentence] = set()
        for _, group in groupby(self._flow.body, lambda each: id(each.block)):
            paragraph = list(group)
            if len(numbers := list(_STEP_NUMBER.finditer(paragraph[0].block.text))) > 1:
                steps.update(each for each in paragraph if each.span.words_end > numbers[0].end())
        return steps

    @cached_property
    def has_several_actions(self) -> bool:
        return sum(map(is_action, self._flow.own_words)) > 1

    @cached_property
    def proofs(self) -> set[Sentence]:
        return typed_proofs(self._flow.own_words)

    @cached_property
    def in_odd_sections(self) -> set[Sentence]:
        """The sentences under a title that has no sentence in the majority's style."""
        return {each for _, section in self._odd_sections for each in section}

    @property
    def entries(self) -> set[Sentence]:
        """All of those, if there are several such titles."""
        return self.in_odd_sections if len(self._odd_sections) > 1 else set()

    @cached_property
    def leads(self) -> set[Sentence]:
        """Plain paragraphs of one sentence that open their sections, if there are several.

        A list of tips may give each in one plain line, and then explain it politely.
        """
        blocks = pairwise(self._flow.document.prose.blocks)
        opening = {id(second) for first, second in blocks if _may_be_title(first)}
        alone = (run[0] for run in self._odd_runs if len(run) == 1)
        leads = {
            each
            for each in alone
            if id(each.block) in opening and self._flow.neighbours(each) == (None, None)
        }
        return leads if len(leads) >= _FEWEST_LEADS and self._flow.keeps(Style.POLITE) else set()

    @cached_property
    def values(self) -> set[Sentence]:
        """Those of them that fill in their title, as one fills in a form.

        Such a title is TL;DR or the like, a key in bold, or one that recurs with the same style.
        """
        counts = Counter(title.text for title, _ in self._odd_sections)
        values: set[Sentence] = set()
        for title, section in self._odd_sections:
            is_key = title.scope is not Scope.HEADING and len(section) == 1
            if is_key or counts[title.text] > 1 or tone.is_title_of_summary(title.text):
                values.update(section)
        return values

    @cached_property
    def _odd_sections(self) -> list[tuple[Block, list[Sentence]]]:
        titles = [block for block in self._flow.document.prose.blocks if _is_title(block)]
        starts = [title.pieces[0].start for title in titles]
        groups = groupby(self._flow.body, lambda each: bisect(starts, each.source_range[0]))
        sections = [(titles[passed - 1], list(group)) for passed, group in groups if passed]
        return [
            (title, section)
            for title, section in sections
            if not any(is_in(each, self._flow.tally.majority) for each in section)
        ]

    @cached_property
    def _usual(self) -> set[int]:
        usual = self._flow.tally.majority
        return {id(each.block) for each in self._flow.body if is_in(each, usual)}

    @cached_property
    def _after_usual(self) -> set[int]:
        blocks = pairwise(self._flow.document.prose.blocks)
        return {id(second) for first, second in blocks if id(first) in self._usual}

    @cached_property
    def _block_starts(self) -> list[int]:
        """The end of the text comes last, as the start of whatever would follow."""
        document = self._flow.document
        starts = sorted(block.pieces[0].start for block in document.prose.blocks)
        return [*starts, len(document.text)]

    @cached_property
    def _cited(self) -> set[int]:
        return {
            id(second.block)
            for first, second in pairwise(self._flow.own_words)
            if first.block is not second.block
            and tone.introduces_citation(first.text)
            and _comes_straight_after(first, second)
        }

    @cached_property
    def _credited(self) -> set[Sentence]:
        blocks = pairwise(self._flow.document.prose.blocks)
        above = {id(first) for first, second in blocks if tone.gives_credit(second.text)}
        return {each for run in self._odd_runs if id(run[-1].block) in above for each in run}

    @cached_property
    def _odd_runs(self) -> list[list[Sentence]]:
        groups = groupby(self._flow.body, lambda each: is_in(each, self._flow.tally.majority))
        return [list(group) for is_usual, group in groups if not is_usual]


def _comes_straight_after(first: Sentence, second: Sentence) -> bool:
    return second.source_range[0] - first.source_range[1] <= _LONGEST_MARKUP


def is_action(sentence: Sentence | None) -> bool:
    """Whether it is a plain sentence or a note that says what to do: 鍵を選ぶ。 鍵を登録。"""
    if sentence is None or sentence.span.aside or is_in(sentence, Style.POLITE):
        return False
    if sentence.span.closing is not Closing.STOP and not _has_colon(sentence):
        return False
    end = len(sentence.own_words)
    words = [word for word in sentence.tokens if word.start < end]
    return bool(words) and tone.ends_in_action(words)


def _has_colon(sentence: Sentence) -> bool:
    return sentence.ending is not None and sentence.text.rstrip().endswith((":", "："))


def _introduces_items(sentence: Sentence) -> bool:
    is_announced = sentence.ending is not None and tone.introduces_items(sentence.text)
    return is_announced or _has_colon(sentence)


def _is_title(block: Block) -> bool:
    return block.scope is Scope.HEADING or is_all_emphasis(block.text, block.labels)


def _may_be_title(block: Block) -> bool:
    """A text file marks a title only by leaving out its full stop."""
    is_unstopped = block.scope is Scope.BODY and block.text.rstrip()[-1:].isalnum()
    return is_unstopped or _is_title(block)


def _polite_run(sentences: Iterable[Sentence]) -> set[Sentence]:
    return set(takewhile(lambda each: is_in(each, Style.POLITE), sentences))
