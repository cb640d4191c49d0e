"""Whether the writer may have meant a sentence to be in the other style.

A slip does the same job as the sentences around it: it explains. A switch that is meant comes with
a change of job. Polite text turns plain for a feeling, or for a statement that the next sentence
leans on, and plain text turns polite to address the reader. The more personal a text is, the less
it takes to believe that. Where none of this shows, `evidence.py` decides how sure a slip is.
"""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property

from stylecheck.document.document import Document
from stylecheck.document.sentence import Sentence
from stylecheck.document.stray_code import is_in_stray_code
from stylecheck.formats.blocks import PLACEHOLDER, SOFT_BREAK, Scope
from stylecheck.japanese.sentences import tone
from stylecheck.japanese.sentences.continuations import continues_sentence
from stylecheck.japanese.sentences.labels import (
    has_topic,
    invites_to_read,
    is_marked_as_note,
    is_placeholder,
    opens_with_key,
)
from stylecheck.japanese.sentences.splitting import Closing
from stylecheck.japanese.sentences.trailers import is_reference
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.evidence import Evidence
from stylecheck.rewriting.flow import Flow, closing_marks, is_clipped, is_expository
from stylecheck.rewriting.parts import Parts
from stylecheck.rewriting.tallies import Tally
from stylecheck.rewriting.voice import Voice, Writer

_LONGEST_CRY = 8


class Intent(Enum):
    SLIP = auto()
    """The sentence deserves a warning, and its fix may be safe."""
    UNCLEAR = auto()
    """It deserves a warning, but an editor would want to see the fix."""
    DELIBERATE = auto()
    """It deserves only a hint."""


class Intents:
    """Judges the sentences of one document. Nothing is computed until one is asked about."""

    def __init__(self, document: Document, sentences: Sequence[Sentence], tally: Tally) -> None:
        self._flow = Flow(document, sentences, tally)
        self._writer, self._parts = Writer(self._flow), Parts(self._flow)
        self._tally = tally
        # Whoever asks for である leaves no room for chat.
        self._is_formal = document.settings.style is Style.DEARU

    def of(self, sentence: Sentence, style: Style, *, is_set: bool) -> Intent:
        """Judge a sentence that is in `style` although it is held to the other one.

        It `is_set` if the user has given its list, table or the like a style to keep.
        """
        before, after = self._flow.neighbours(sentence)
        if is_in_stray_code(sentence):
            return Intent.DELIBERATE
        if style is Style.PLAIN and _may_describe_a_name(sentence):
            return Intent.DELIBERATE
        # Only a setting can object to the style of most of the body, and its user means that.
        is_majority = style is self._tally.majority and min(self._tally) < max(self._tally)
        if sentence.scope is Scope.BODY and is_majority:
            nearby = (each for each in (before, sentence, after) if each)
            is_personal = any(tone.is_personal(each.text) for each in nearby)
            return (
                Intent.UNCLEAR if is_personal or self._writer.voice is Voice.ESSAY else Intent.SLIP
            )
        if not tone.has_argument(sentence.tokens) or tone.ends_in_typo(sentence.own_words):
            return Intent.DELIBERATE
        if not self._is_formal and sentence in self._parts.values:
            return Intent.DELIBERATE
        is_meant = self._addresses_reader if style is Style.POLITE else self._is_for_effect
        if is_meant(sentence) or self._is_in_own_voice(sentence, style):
            return Intent.DELIBERATE
        evidence = Evidence(self._flow, self._writer, self._parts, self._voice, sentence, style)
        if self._is_formal or is_set or sentence in self._parts.abstract:
            is_isolated = sentence not in self._parts.passages
        elif evidence.shows_slip:
            is_isolated = evidence.is_isolated
        else:
            return Intent.DELIBERATE
        if self.stands_apart(sentence) and not self._parts.follows_usual_paragraph(sentence):
            return Intent.UNCLEAR
        is_sure = is_isolated and evidence.is_unambiguous and _is_ordinary(sentence)
        return Intent.SLIP if is_sure else Intent.UNCLEAR

    def stands_apart(self, sentence: Sentence) -> bool:
        """Whether its whole paragraph is against a long body, as a tip or an excerpt may be."""
        if self._is_formal or self._flow.is_brief or sentence.scope is not Scope.BODY:
            return False
        return not self._parts.is_in_usual_paragraph(sentence)

    @cached_property
    def _voice(self) -> Voice:
        return Voice.IMPERSONAL if self._is_formal else self._writer.voice

    def _addresses_reader(self, sentence: Sentence) -> bool:
        """Whether a polite sentence is a plea, a notice, a message, a foreword or an afterword."""
        has_particles = sentence.ending is not None and bool(sentence.ending.particles)
        nearby = [sentence, *self._flow.alike(sentence, Style.POLITE)]
        if any(tone.is_notice_to_reader(each.text) for each in nearby):
            return True
        if self._is_formal:
            return False
        # A specification quotes a message after a key: 日本語：削除できません。
        if self._flow.neighbours(sentence)[0] and opens_with_key(sentence.text):
            return True
        if sentence.scope is not Scope.BODY:
            return tone.is_personal(sentence.text)
        if any(tone.is_courteous(each.own_words) for each in nearby) or _muses(sentence):
            return True
        foreword, afterword = self._parts.foreword, self._parts.afterword
        if has_particles and not (self._flow.is_short and sentence.span.closing is Closing.STOP):
            return True
        if self._voice is not Voice.IMPERSONAL:
            return sentence in foreword or sentence in afterword
        if self._flow.is_short:
            return sentence in foreword and len(foreword) > 1
        if sentence in foreword:
            return len(foreword) > 1 or not is_expository(sentence)
        leads_on = bool(sentence.links) or sentence.span.closing is not Closing.STOP
        is_signpost = leads_on or sentence in self._parts.in_odd_sections
        return sentence in afterword and (len(afterword) > 1 or is_signpost)

    def _is_for_effect(self, sentence: Sentence) -> bool:
        """Whether a plain sentence is a feeling, a motto, a note or a set-up for the next one."""
        before, after = self._flow.neighbours(sentence)
        nearby = [sentence, *self._flow.alike(sentence, Style.PLAIN)]
        if any(tone.is_personal(each.text) for each in nearby) or _is_set_off(sentence):
            return True
        if sentence in self._parts.proofs or is_marked_as_note(sentence.text):
            return True
        if sentence in self._parts.inline_steps:
            return True
        if tone.is_hedged(closing_marks(sentence)) or is_placeholder(sentence.own_words):
            return True
        if after and (tone.sums_up(after.text) or continues_sentence(after.text)):
            return True
        if before and (tone.announces(before.text) or opens_with_key(sentence.text)):
            return True
        # A cry sets the tone of what follows it: 否！ここでも使える。
        if before and is_clipped(before) and _exclamations(before) and not self._flow.is_brief:
            return True
        if self._flow.closes_verse(sentence) or _leads_to_arrow(sentence):
            return True
        if sentence.links and invites_to_read(sentence.own_words):
            return True
        is_unstopped = sentence.span.closing is not Closing.STOP
        is_chat = self._writer.has_chat and not self._flow.is_short
        if (is_chat or (is_unstopped and not after)) and tone.ends_in_adjective(sentence.tokens):
            return True
        if is_expository(sentence):
            return False
        is_cry = sentence is self._flow.opening or len(sentence.own_words) <= _LONGEST_CRY
        if self._flow.is_short:
            return is_cry and _exclamations(sentence) > 0
        return _exclamations(sentence) > 0 or self._writer.sets_up(sentence)

    def _is_in_own_voice(self, sentence: Sentence, style: Style) -> bool:
        """In a personal text, even a manual's ending may be meant unless it calmly explains."""
        if self._voice is Voice.IMPERSONAL:
            return False
        is_calm = sentence.span.closing is Closing.STOP and not _exclamations(sentence)
        if sentence.scope is Scope.BODY and not is_calm:
            return True
        return style is Style.PLAIN and self._writer.sets_up(sentence) and _is_terse(sentence)


def _muses(sentence: Sentence) -> bool:
    """Whether a polite sentence trails off or wonders aloud: どれが良いのでしょう。"""
    is_wondering = sentence.own_words.endswith(("のでしょう", "んでしょう"))
    return is_wondering or closing_marks(sentence).startswith(("…", "‥", "..", "・・"))


def _is_terse(sentence: Sentence) -> bool:
    """Whether it is one clause with no topic, as a motto is: 学んだことを発信する。"""
    return not has_topic(sentence.text) and not any(mark in sentence.text for mark in "、，")


def _exclamations(sentence: Sentence) -> int:
    return sum(map(closing_marks(sentence).count, "！!"))


def _may_describe_a_name(sentence: Sentence) -> bool:
    """Whether what seems to close it may be a name, as in 対応する. zip or 値を持つ [Enum]。"""
    marks = closing_marks(sentence)
    if marks.startswith(" ["):
        return not is_reference(marks[2:].partition("]")[0])
    return marks.strip() == "." and ("。" in sentence.block.text or marks[0] == SOFT_BREAK)


def _leads_to_arrow(sentence: Sentence) -> bool:
    """Whether it is the first step of a chain whose other lines each open with →."""
    arrows = (f"{SOFT_BREAK}→", f"{SOFT_BREAK}⇒")
    return sentence.block.text.startswith(arrows, sentence.span.end)


def _is_set_off(sentence: Sentence) -> bool:
    """Whether its paragraph is all in parentheses, or all in bold after any key (原則：)."""
    text, label = sentence.block.text.strip(), sentence.block.label_around(sentence.span.words_end)
    if label and label.end >= len(text) and text[label.start - 1 : label.start] in ("", ":", "："):
        return True
    words = text.removeprefix(PLACEHOLDER).lstrip()
    return words.startswith(("(", "（")) and words.endswith(("。)", "。）", "．)", "．）"))


def _is_ordinary(sentence: Sentence) -> bool:
    """Whether it is no note, and has no emphasis, opinion or feeling of its own."""
    span = sentence.span
    label = sentence.block.label_around(span.words_end)
    if label and label.start <= span.start:
        return False
    # One ！ closes many an ordinary sentence of a blog, but in a list it marks a slogan.
    if _exclamations(sentence) > (sentence.scope is Scope.BODY):
        return False
    words = sentence.own_words
    # An editor ends such a note at its noun (予約は不要), and does not write である.
    if sentence.scope is Scope.LIST and span.closing is not Closing.STOP and words.endswith("です"):
        return False
    return not (tone.is_personal(words) or tone.ends_in_feeling(words))
