"""How personal a document's voice is, and what its writer does for effect."""

from enum import Enum, auto
from functools import cached_property

from stylecheck.document.sentence import Sentence
from stylecheck.formats.blocks import Scope
from stylecheck.japanese.sentences import tone
from stylecheck.japanese.sentences.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.flow import (
    FEWEST_SENTENCES,
    Flow,
    ends_in_emphasis,
    is_clipped,
    is_expository,
)
from stylecheck.rewriting.tallies import is_in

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


class Voice(Enum):
    IMPERSONAL = auto()
    """The text only explains, as a manual or a thesis does."""
    PERSONAL = auto()
    """The writer shows now and then, as in a tutorial."""
    ESSAY = auto()
    """The writer talks to the reader throughout."""


class Writer:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow

    @cached_property
    def voice(self) -> Voice:
        if len(self._sample) < FEWEST_SENTENCES:
            # A friendly ね or ！ is too little to go by, but an opinion is not.
            remarks = [each for each in self._sample if _is_remark(each)]
            return Voice.PERSONAL if self._show_voice(remarks) else Voice.IMPERSONAL
        share = len(self._chat) / len(self._sample) if self._show_voice(self._chat) else 0
        if share >= _ESSAY_SHARE or self._is_in_notes or len(self._beats) + self.has_chat >= _HABIT:
            return Voice.ESSAY
        return Voice.PERSONAL if share >= _PERSONAL_SHARE else Voice.IMPERSONAL

    @property
    def has_chat(self) -> bool:
        return bool(self._chat)

    @cached_property
    def has_habit(self) -> bool:
        """Whether a polite body often turns plain in words that no manual would end with."""
        plain = (each for each in self._flow.body if is_in(each, Style.PLAIN))
        stopped = (each for each in plain if each.span.closing is Closing.STOP)
        turns = {each.text for each in stopped if not is_expository(each)}
        return len(turns) >= max(_FEWEST_TURNS, _TURNS_SHARE * len(self._flow.body))

    def sets_up(self, sentence: Sentence) -> bool:
        """Whether the next sentence opens by picking up the whole of this one."""
        after = self._flow.neighbours(sentence)[1]
        if after is None or not tone.leans_on(after.text, sentence.text):
            return False
        return self.voice is not Voice.IMPERSONAL or self.takes_up(sentence)

    def takes_up(self, sentence: Sentence) -> bool:
        """Whether the next sentence may do so anywhere, and not as any manual says これは."""
        after = self._flow.neighbours(sentence)[1]
        if after is None:
            return False
        if self.voice is Voice.IMPERSONAL:
            return tone.reflects_on(after.text, sentence.text)
        return tone.may_refer_to(after.text, sentence.text)

    @cached_property
    def _beats(self) -> set[str]:
        """The plain sentences that may give rhythm to a paragraph, which then goes on politely.

        They are kept as text, since a sentence that is pasted many times shows no habit.
        """
        if self._flow.tally.majority is Style.PLAIN or self._flow.tally.is_divided:
            return set()
        return {
            each.text
            for each in self._flow.body
            if is_in(each, Style.PLAIN)
            and is_in(self._flow.neighbours(each)[1], Style.POLITE)
            and not is_expository(each)
        }

    @cached_property
    def _sample(self) -> list[Sentence]:
        own = (each for each in self._flow.telling if not each.span.aside)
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
        usual = self._flow.tally.majority
        return [
            each
            for each in self._sample
            if each.memo.call(tone.is_chatty, each.text)
            or (is_in(each, usual) and _is_stressed(each))
        ]

    def _show_voice(self, chat: list[Sentence]) -> bool:
        """One chatty sentence may be a slip or a courtesy, but formal plain prose has none."""
        is_plain = self._flow.tally.majority is Style.PLAIN
        return len(chat) > 1 or (is_plain and not all(is_in(each, Style.POLITE) for each in chat))


def _is_remark(sentence: Sentence) -> bool:
    return not (sentence.ending and sentence.ending.particles) and tone.is_personal(sentence.text)


def _is_stressed(sentence: Sentence) -> bool:
    """Whether a statement of the body ends in bold type, as an essay's main points do."""
    is_statement = sentence.scope is Scope.BODY and sentence.span.closing is Closing.STOP
    return is_statement and ends_in_emphasis(sentence)
