"""How a document's sentences follow one another, and how personal their voice is."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import cached_property
from itertools import groupby, pairwise, takewhile

from stylecheck.document.document import Document
from stylecheck.document.sentence import Sentence
from stylecheck.document.voices import typed_proofs
from stylecheck.formats.blocks import Block, Scope
from stylecheck.formats.collector import is_all_emphasis
from stylecheck.formats.roles import names_an_abstract
from stylecheck.japanese.sentences import tone
from stylecheck.japanese.sentences.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.peers import Peers
from stylecheck.rewriting.tallies import Tally, is_in

# A text with fewer sentences than this gives too little to go by.
_FEWEST_SENTENCES = 10
_LONGEST_NOTE = 600
# These shares of chatty sentences make a text personal, and an essay.
_PERSONAL_SHARE, _ESSAY_SHARE = 0.02, 0.08
# This share of 体言止め shows that a body is written as notes.
_NOTES_SHARE = 0.2
# A voice shows in this many sentences, so a book is judged as quickly as a chapter.
_SAMPLE_SIZE = 200
# A writer who turns plain in mid-paragraph this often does it for rhythm. Chat counts as once.
_HABIT = 3
# So does one who turns plain anywhere in this share of the body, and more than once.
_TURNS_SHARE, _FEWEST_TURNS = 0.05, 2
# This many sentences in a row are no slip of the pen, so the writer may have meant them.
_SHORTEST_PASSAGE = 5
# A slip that is copied this often comes from a template.
_FEWEST_REPEATS = 5
# Ordinary prose may break a line after a comma, but not this many times in one sentence.
_FEWEST_LINES_OF_VERSE = 4
# Any more than this between two paragraphs is a listing or a picture.
_LONGEST_MARKUP = 16
_FORMATS_OF_PAPERS = ("latex", "typst")

Neighbours = tuple[Sentence | None, Sentence | None]


class Voice(Enum):
    IMPERSONAL = auto()
    """The text only explains, as a manual or a thesis does."""
    PERSONAL = auto()
    """The writer shows now and then, as in a tutorial."""
    ESSAY = auto()
    """The writer talks to the reader throughout."""


class Flow:
    def __init__(self, document: Document, sentences: Sequence[Sentence], tally: Tally) -> None:
        self._document = document
        self._sentences = sentences
        self._tally = tally

    def neighbours(self, sentence: Sentence) -> Neighbours:
        """The sentences just before and after one, in its own paragraph or list item."""
        return self._neighbours.get(sentence, (None, None))

    def alike(self, sentence: Sentence, style: Style) -> list[Sentence]:
        """Its neighbours that are in `style`. A note such as 原因は不明。 counts as plain."""
        return [
            each
            for each in filter(None, self.neighbours(sentence))
            if is_in(each, style) or (style is Style.PLAIN and is_clipped(each))
        ]

    def sets_up(self, sentence: Sentence) -> bool:
        """Whether the next sentence opens by picking up the whole of this one."""
        after = self.neighbours(sentence)[1]
        if after is None or not tone.leans_on(after.text, sentence.text):
            return False
        return self.voice is not Voice.IMPERSONAL or self.takes_up(sentence)

    def takes_up(self, sentence: Sentence) -> bool:
        """Whether the next sentence may do so anywhere, and not as any manual says これは."""
        after = self.neighbours(sentence)[1]
        if after is None:
            return False
        if self.voice is Voice.IMPERSONAL:
            return tone.reflects_on(after.text, sentence.text)
        return tone.may_refer_to(after.text, sentence.text)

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
        return not self.is_brief and any(self._tally) and self._tally.majority is style

    def is_cited(self, sentence: Sentence) -> bool:
        """Whether its paragraph comes straight after one that introduces a citation.

        So is a run of paragraphs in the other style that a line of credit follows.
        """
        return id(sentence.block) in self._cited or sentence in self._credited

    def peers(self, sentence: Sentence) -> Peers:
        return self._peers[sentence.scope, sentence.group]

    @property
    def is_short(self) -> bool:
        """Whether it is a mere note. A long page may have little body, among its code and lists."""
        return len(self._body) < _FEWEST_SENTENCES and self.is_brief

    @property
    def is_brief(self) -> bool:
        return len(self._document.text) <= _LONGEST_NOTE

    @property
    def hides_structure(self) -> bool:
        """Whether titles, items and paragraphs look alike, as the messages of a catalogue do."""
        return self._document.format.name == "gettext" and not self.is_short

    @property
    def has_chat(self) -> bool:
        return bool(self._chat)

    @cached_property
    def voice(self) -> Voice:
        if len(self._sample) < _FEWEST_SENTENCES:
            # A friendly ね or ！ is too little to go by, but an opinion is not.
            remarks = [each for each in self._sample if _is_remark(each)]
            return Voice.PERSONAL if self._show_voice(remarks) else Voice.IMPERSONAL
        share = len(self._chat) / len(self._sample) if self._show_voice(self._chat) else 0
        if share >= _ESSAY_SHARE or self._is_in_notes or len(self._beats) + self.has_chat >= _HABIT:
            return Voice.ESSAY
        return Voice.PERSONAL if share >= _PERSONAL_SHARE else Voice.IMPERSONAL

    @property
    def opening(self) -> Sentence | None:
        """The first sentence of the body, which is often a tagline or a summary."""
        return self._body[0] if self._body else None

    @cached_property
    def foreword(self) -> set[Sentence]:
        """The polite sentences that open the body, unless they are the abstract of a paper."""
        return _polite_run(self._body) - self.abstract

    @cached_property
    def abstract(self) -> set[Sentence]:
        """The polite sentences that open a typeset paper, under no title or one such as 概要."""
        if self._document.format.name not in _FORMATS_OF_PAPERS or not self._body:
            return set()
        first = self._body[0].block
        above = takewhile(lambda block: block is not first, self._document.prose.blocks)
        titles = [block.text for block in above if block.scope is Scope.HEADING]
        return _polite_run(self._body) if not titles or names_an_abstract(titles[-1]) else set()

    @cached_property
    def afterword(self) -> set[Sentence]:
        """The polite sentences that close the body."""
        return _polite_run(reversed(self._body))

    @cached_property
    def passages(self) -> set[Sentence]:
        """The sentences of long runs against the majority, such as an appeal to the reader."""
        return {each for run in self._odd_runs if len(run) >= _SHORTEST_PASSAGE for each in run}

    @cached_property
    def refrains(self) -> set[str]:
        """The text of each sentence that the body repeats word for word, again and again."""
        counts = Counter(each.text for each in self._body)
        return {text for text, count in counts.items() if count >= _FEWEST_REPEATS}

    @cached_property
    def proofs(self) -> set[Sentence]:
        return typed_proofs(self._own_words)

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
        blocks = pairwise(self._document.prose.blocks)
        opening = {id(second) for first, second in blocks if _may_be_title(first)}
        alone = (run[0] for run in self._odd_runs if len(run) == 1)
        leads = {
            each
            for each in alone
            if id(each.block) in opening and self.neighbours(each) == (None, None)
        }
        return leads if len(leads) >= _HABIT and self.keeps(Style.POLITE) else set()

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
        titles = [block for block in self._document.prose.blocks if _is_title(block)]
        starts = [title.pieces[0].start for title in titles]
        groups = groupby(self._body, lambda each: bisect(starts, each.source_range[0]))
        sections = [(titles[passed - 1], list(group)) for passed, group in groups if passed]
        return [
            (title, section)
            for title, section in sections
            if not any(is_in(each, self._tally.majority) for each in section)
        ]

    @cached_property
    def has_habit(self) -> bool:
        """Whether a polite body often turns plain in words that no manual would end with."""
        plain = (each for each in self._body if is_in(each, Style.PLAIN))
        stopped = (each for each in plain if each.span.closing is Closing.STOP)
        turns = {each.text for each in stopped if not is_expository(each)}
        return len(turns) >= max(_FEWEST_TURNS, _TURNS_SHARE * len(self._body))

    @cached_property
    def _beats(self) -> set[str]:
        """The plain sentences that may give rhythm to a paragraph, which then goes on politely.

        They are kept as text, since a sentence that is pasted many times shows no habit.
        """
        if self._tally.majority is Style.PLAIN or self._tally.is_divided:
            return set()
        return {
            each.text
            for each in self._body
            if is_in(each, Style.PLAIN)
            and is_in(self.neighbours(each)[1], Style.POLITE)
            and not is_expository(each)
        }

    @cached_property
    def _cited(self) -> set[int]:
        return {
            id(second.block)
            for first, second in pairwise(self._own_words)
            if first.block is not second.block
            and tone.introduces_citation(first.text)
            and second.source_range[0] - first.source_range[1] <= _LONGEST_MARKUP
        }

    @cached_property
    def _credited(self) -> set[Sentence]:
        blocks = pairwise(self._document.prose.blocks)
        above = {id(first) for first, second in blocks if tone.gives_credit(second.text)}
        return {each for run in self._odd_runs if id(run[-1].block) in above for each in run}

    @cached_property
    def _odd_runs(self) -> list[list[Sentence]]:
        groups = groupby(self._body, lambda each: is_in(each, self._tally.majority))
        return [list(group) for is_usual, group in groups if not is_usual]

    @cached_property
    def _own_words(self) -> list[Sentence]:
        return [each for each in self._sentences if not each.span.aside]

    @cached_property
    def _telling(self) -> list[Sentence]:
        """The sentences that tell of the writer's habits.

        In a brief text, a few interjections or set-up scenes would outweigh all the rest.
        """
        if not self.is_brief or self._tally.majority is Style.PLAIN:
            return list(self._sentences)
        return [each for each in self._sentences if not _is_excused(each)]

    @cached_property
    def _body(self) -> list[Sentence]:
        own = (each for each in self._telling if not each.span.aside)
        return [each for each in own if each.scope is Scope.BODY and each.ending]

    @cached_property
    def _peers(self) -> dict[tuple[Scope, int], Peers]:
        groups: dict[tuple[Scope, int], list[Sentence]]
        groups = {(each.scope, each.group): [] for each in self._sentences}
        for each in self._telling:
            groups[each.scope, each.group].append(each)
        return {
            key: Peers(group, self._tally if key[0] is Scope.BODY else Tally(0, 0))
            for key, group in groups.items()
        }

    @cached_property
    def _neighbours(self) -> dict[Sentence, Neighbours]:
        neighbours: dict[Sentence, Neighbours] = {}
        for first, second in pairwise(self._own_words):
            if first.block is second.block and (second.explains or not second.span.bulleted):
                neighbours[first] = neighbours.get(first, (None, None))[0], second
                neighbours[second] = first, None
        return neighbours

    @cached_property
    def _sample(self) -> list[Sentence]:
        own = (each for each in self._telling if not each.span.aside)
        whole = [each for each in own if each.ending or is_clipped(each)]
        return whole[:: len(whole) // _SAMPLE_SIZE + 1]

    @property
    def _is_in_notes(self) -> bool:
        """Whether the body so often breaks off at a noun that a plain verb is one more note."""
        body = [each for each in self._sample if each.scope is Scope.BODY]
        return sum(map(is_clipped, body)) >= max(_HABIT, _NOTES_SHARE * len(body))

    @cached_property
    def _chat(self) -> list[Sentence]:
        # Bold type in the sentence that is being judged says nothing about the rest.
        usual = self._tally.majority
        return [
            each
            for each in self._sample
            if each.memo.call(tone.is_chatty, each.text)
            or (is_in(each, usual) and _is_stressed(each))
        ]

    def _show_voice(self, chat: list[Sentence]) -> bool:
        """One chatty sentence may be a slip or a courtesy, but formal plain prose has none."""
        is_plain = self._tally.majority is Style.PLAIN
        return len(chat) > 1 or (is_plain and not all(is_in(each, Style.POLITE) for each in chat))


def closing_marks(sentence: Sentence) -> str:
    return sentence.block.text[sentence.span.words_end : sentence.span.end]


def is_expository(sentence: Sentence) -> bool:
    return tone.is_expository(sentence.own_words)


def _is_excused(sentence: Sentence) -> bool:
    """Whether it is plain for a reason that its own words or the next ones give."""
    ending = sentence.ending
    return ending is not None and ending.style is Style.PLAIN and not ending.shows_style


def _is_remark(sentence: Sentence) -> bool:
    return not (sentence.ending and sentence.ending.particles) and tone.is_personal(sentence.text)


def _is_stressed(sentence: Sentence) -> bool:
    """Whether a statement of the body ends in bold type, as an essay's main points do."""
    label = sentence.block.label_around(sentence.span.words_end)
    is_statement = sentence.scope is Scope.BODY and sentence.span.closing is Closing.STOP
    return is_statement and label is not None and not label.link


def _is_title(block: Block) -> bool:
    return block.scope is Scope.HEADING or is_all_emphasis(block.text, block.labels)


def _may_be_title(block: Block) -> bool:
    """A text file marks a title only by leaving out its full stop."""
    is_unstopped = block.scope is Scope.BODY and block.text.rstrip()[-1:].isalnum()
    return is_unstopped or _is_title(block)


def is_clipped(sentence: Sentence) -> bool:
    return sentence.ending is None and sentence.span.closing is not Closing.OPEN


def _polite_run(sentences: Iterable[Sentence]) -> set[Sentence]:
    return set(takewhile(lambda each: is_in(each, Style.POLITE), sentences))
