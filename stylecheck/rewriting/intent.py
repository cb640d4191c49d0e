"""Whether the writer may have meant a sentence to be in the other style.

There is no end to the reasons for a switch, so this does not look for them all. It looks for
evidence of a slip: an ordinary statement, alone among its neighbours, in a text that only explains.
"""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise, takewhile

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import Scope
from stylecheck.japanese.sentences import tone
from stylecheck.japanese.sentences.continuations import continues_sentence
from stylecheck.japanese.sentences.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.rewriter import words_end
from stylecheck.rewriting.targets import Tally

# A text is an essay when this share of its body is chatty. A short one gives too little to go by.
_CHATTY_SHARE, _FEWEST_CHATTY, _SHORTEST_ESSAY = 0.08, 2, 10
# A voice shows in this many sentences, so a book is judged as quickly as a chapter.
_SAMPLE_SIZE = 200
# A writer who turns plain in the middle of a paragraph this often does it for rhythm.
_HABIT = 3
_LONGEST_LINE = 300


class Intent(Enum):
    SLIP = auto()
    """The sentence deserves a warning, and its fix may be safe."""
    UNCLEAR = auto()
    """It deserves a warning, but an editor would want to see the fix."""
    DELIBERATE = auto()
    """It deserves only a hint."""


class Intents:
    """Judges the sentences of one document. Nothing is computed until one is asked about."""

    def __init__(self, sentences: Sequence[Sentence], tally: Tally) -> None:
        self._sentences = sentences
        self._tally = tally

    def of(self, sentence: Sentence, style: Style) -> Intent:
        """Judge a sentence that is in `style` although it is held to the other one."""
        before, after = self._neighbours.get(sentence, (None, None))
        is_body = sentence.scope is Scope.BODY
        if tone.has_code(sentence.text) or _is_in_broken_markup(sentence):
            return Intent.DELIBERATE
        # Only a setting can object to the style of most of the body, and its user means that.
        if is_body and style is self._tally.majority and min(self._tally) < max(self._tally):
            nearby = (each for each in (before, sentence, after) if each)
            is_personal = any(tone.is_personal(each.text) for each in nearby)
            return Intent.UNCLEAR if is_personal or self._is_essay else Intent.SLIP
        if _has_own_voice(sentence, style, after) or (is_body and self._is_for_effect(sentence)):
            return Intent.DELIBERATE
        if is_body and style is Style.POLITE and self._addresses_reader(sentence):
            return Intent.DELIBERATE
        if is_body and self._is_essay and (after or sentence.span.closing is not Closing.STOP):
            return Intent.UNCLEAR
        may_be_habit = len(self._beats) > 1 and self._chatty_count > 0
        if may_be_habit and after and sentence.text in self._beats:
            return Intent.UNCLEAR
        is_alone = not (_shares_voice(before, style) or _shares_voice(after, style))
        leads_on = after is not None and style is Style.PLAIN and _leads_to(sentence, after)
        is_stray = is_alone or (is_body and self._is_in_stray_pair(sentence, style))
        is_slip = is_stray and not leads_on and _is_ordinary(sentence)
        return Intent.SLIP if is_slip else Intent.UNCLEAR

    def _is_in_stray_pair(self, sentence: Sentence, style: Style) -> bool:
        """Whether it is one of two in a text with no chat. A longer run may be a quotation."""

        def alike(one: Sentence) -> list[Sentence]:
            neighbours = filter(None, self._neighbours.get(one, ()))
            return [each for each in neighbours if _shares_voice(each, style)]

        others = alike(sentence)
        is_pair = len(others) == 1 and bool(others[0].ending) and len(alike(others[0])) == 1
        return is_pair and self._chatty_count == 0

    def _is_for_effect(self, sentence: Sentence) -> bool:
        return self._is_essay and (tone.is_personal(sentence.text) or not _is_expository(sentence))

    def _addresses_reader(self, sentence: Sentence) -> bool:
        """Whether a polite sentence is part of a foreword or a notice in a plain text."""
        neighbours = filter(None, self._neighbours.get(sentence, ()))
        return sentence in self._foreword or any(
            _shares_voice(each, Style.POLITE) and tone.is_notice_to_reader(each.text)
            for each in neighbours
        )

    @cached_property
    def _foreword(self) -> set[Sentence]:
        """The polite sentences that open the body, if there are several."""
        opening = set(takewhile(lambda each: _shares_voice(each, Style.POLITE), self._body))
        return opening if len(opening) > 1 else set()

    @cached_property
    def _body(self) -> list[Sentence]:
        return [each for each in self._own_words if each.scope is Scope.BODY and each.ending]

    @cached_property
    def _own_words(self) -> list[Sentence]:
        return [each for each in self._sentences if not each.span.aside]

    @cached_property
    def _neighbours(self) -> dict[Sentence, tuple[Sentence | None, Sentence | None]]:
        """The sentences just before and after each one, in its own paragraph or list item."""
        neighbours: dict[Sentence, tuple[Sentence | None, Sentence | None]] = {}
        for first, second in pairwise(self._own_words):
            if first.block is second.block and (second.explains or not second.span.bulleted):
                neighbours[first] = neighbours.get(first, (None, None))[0], second
                neighbours[second] = first, None
        return neighbours

    @cached_property
    def _is_essay(self) -> bool:
        """Whether the writer talks to the reader, and so may switch style for effect."""
        if len(self._body) < _SHORTEST_ESSAY:
            return False
        if self._chatty_count >= max(_FEWEST_CHATTY, _CHATTY_SHARE * len(self._sample)):
            return True
        return len(self._beats) >= _HABIT

    @cached_property
    def _sample(self) -> list[Sentence]:
        return self._body[:: len(self._body) // _SAMPLE_SIZE + 1]

    @cached_property
    def _chatty_count(self) -> int:
        return sum(tone.is_chatty(each.text) for each in self._sample)

    @cached_property
    def _beats(self) -> set[str]:
        """The plain sentences that may give rhythm to a paragraph, which then goes on politely.

        They are kept as text, since a sentence that is pasted many times shows no habit.
        """
        if self._tally.majority is Style.PLAIN or self._tally.is_divided:
            return set()
        return {
            each.text
            for each, (_, after) in self._neighbours.items()
            if _shares_voice(after, Style.POLITE) and _is_beat(each)
        }


def _is_beat(sentence: Sentence) -> bool:
    is_plain = sentence.ending is not None and sentence.ending.style is Style.PLAIN
    is_body = sentence.scope is Scope.BODY
    return is_body and is_plain and not _is_expository(sentence)


def _is_expository(sentence: Sentence) -> bool:
    return tone.is_expository(sentence.text[: words_end(sentence)])


def _has_own_voice(sentence: Sentence, style: Style, after: Sentence | None) -> bool:
    """Whether a sentence is a cry, a remark, a motto or a caption, in any kind of text."""
    if not tone.has_argument(sentence.tokens) or tone.ends_in_typo(sentence.tokens):
        return True
    if style is Style.POLITE:
        is_plea = sentence.ending is not None and bool(sentence.ending.particles)
        is_unstopped = sentence.span.closing is not Closing.STOP
        return (is_plea and is_unstopped) or tone.is_notice_to_reader(sentence.text)
    if tone.is_personal(sentence.text) or _is_set_off(sentence):
        return True
    if after:
        return tone.sums_up(after.text) or continues_sentence(after.text)
    return sentence.span.closing is not Closing.STOP and tone.ends_in_adjective(sentence.tokens)


def _is_in_broken_markup(sentence: Sentence) -> bool:
    """Whether its line was meant as a row of a table or a heading, but did not parse as one."""
    text, end = sentence.block.text, sentence.span.words_end
    reach = max(0, end - _LONGEST_LINE)
    line_start = max(text.rfind("\n", reach, end), text.rfind("\r", reach, end)) + 1
    return line_start >= reach and text.startswith(("|", "##"), line_start)


def _is_set_off(sentence: Sentence) -> bool:
    """Whether its paragraph is all in bold, or is several sentences in parentheses."""
    text, label = sentence.block.text.strip(), sentence.block.label_around(sentence.span.words_end)
    if label and label.end - label.start >= len(text):
        return True
    is_enclosed = text.startswith(("(", "（")) and text.endswith((")", "）"))
    return is_enclosed and len(sentence.text) + len("（）") < len(text)


def _shares_voice(neighbour: Sentence | None, style: Style) -> bool:
    """Whether a neighbour is in the same style, or is clipped like a plain note: 原因は不明。"""
    if neighbour is None:
        return False
    if neighbour.ending:
        return neighbour.ending.style is style
    return style is Style.PLAIN and neighbour.span.closing is not Closing.OPEN


def _leads_to(sentence: Sentence, after: Sentence) -> bool:
    """Whether a plain sentence may head its list item, or set up the sentence after it."""
    heads_item = sentence.scope is Scope.LIST and not sentence.explains
    return heads_item or tone.points_back(after.text)


def _is_ordinary(sentence: Sentence) -> bool:
    """Whether it has no emphasis, opinion or feeling of its own."""
    span = sentence.span
    label = sentence.block.label_around(span.words_end)
    if label and label.start <= span.start:
        return False
    marks = sentence.block.text[span.words_end : span.end]
    # One ！ closes many an ordinary sentence of a blog, but in a list it marks a slogan.
    if sum(map(marks.count, "！!")) > (sentence.scope is Scope.BODY):
        return False
    words = sentence.text[: words_end(sentence)]
    return not (tone.is_personal(words) or tone.ends_in_feeling(words))
