"""Where the sentences of a block start and stop."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from stylecheck.japanese.brackets import PARENTHESIS_OPENERS, Pair, blank_out, outermost_pairs
from stylecheck.japanese.bullets import BULLET
from stylecheck.japanese.continuations import continues_sentence as continues_sentence
from stylecheck.japanese.continuations import extends_polite_form, quotes_what_precedes
from stylecheck.japanese.polite_endings import POLITE_ENDINGS
from stylecheck.japanese.stops import STOP_OR_LINE_BREAK
from stylecheck.japanese.trailers import strip_trailers


class Closing(Enum):
    """How a sentence ends."""

    STOP = auto()
    """It ends in 。, ！, ？ or their like."""
    OPEN = auto()
    """The block or a line that readers see ends, with no full stop."""
    WRAP = auto()
    """A line of the source ends in a polite form, with no full stop."""
    QUOTED = auto()
    """The next words take it up, as in できる！と思った。"""


class Span(NamedTuple):
    """The place of one sentence in a block's text."""

    start: int
    words_end: int
    """Where the sentence's own words end, before any note, emoji or punctuation."""
    end: int
    closing: Closing
    aside: bool
    """Whether it stands in parentheses, after another sentence or at the end of one."""
    bulleted: bool
    """Whether it is in a list that is typed as text, with ・ or the like."""


# Looking a member up on its enum is slow, and these are wanted for every sentence.
_STOP, _OPEN, _QUOTED = Closing.STOP, Closing.OPEN, Closing.QUOTED


def split_sentences(text: str, *, with_asides: bool = True) -> list[Span]:
    """The sentences of a block, in order. A mark inside brackets does not end a sentence."""
    pairs = outermost_pairs(text)
    outer, pair_starting_at, pair_ending_at = text, {}, {}
    if pairs:
        outer = blank_out(text, pairs)
        pair_starting_at = {pair.start: pair for pair in pairs}
        pair_ending_at = {pair.end: pair for pair in pairs}

    spans: list[Span] = []
    bulleted = False
    for start, end, closing in _cut(outer):
        if start == 0 or outer[start - 1] in "\r\n":
            continues_item = bulleted and outer[start] in " \t　"
            bulleted = continues_item or BULLET.match(text, start) is not None
        # Most sentences are just words and a full stop.
        if outer[start].isalnum() and outer[end - 1] == "。" and "ぁ" <= outer[end - 2] <= "ん":
            spans.append(Span(start, end - 1, end, closing, False, bulleted))
            continue

        start = _skip_spaces(outer, start, end)
        notes = []
        # In 速いです。（測定は省く。）次に…, the note belongs to what came before.
        if spans and start in pair_starting_at and outer[start] in PARENTHESIS_OPENERS:
            notes.append(pair_starting_at[start])
            start = _skip_spaces(outer, notes[0].end, end)
        words_end, trailing_notes = strip_trailers(outer, start, end, pair_ending_at)
        if words_end > start:
            spans.append(Span(start, words_end, end, closing, False, bulleted))
        if with_asides:
            stands_alone = not spans
            for note in notes + trailing_notes:
                spans += _sentences_in(note, text, stands_alone, bulleted)
    return sorted(spans) if pairs else spans


def _skip_spaces(text: str, start: int, end: int) -> int:
    return end - len(text[start:end].lstrip())


def _sentences_in(note: Pair, text: str, stands_alone: bool, bulleted: bool) -> Iterator[Span]:
    """The sentences in parentheses. They are asides, unless they are all that the block holds."""
    if text[note.start] not in PARENTHESIS_OPENERS:
        return
    shift = note.start + 1
    for inner in split_sentences(text[shift : note.end - 1], with_asides=False):
        aside = not (stands_alone and inner.closing is _STOP)
        bounds = inner.start + shift, inner.words_end + shift, inner.end + shift
        yield Span(*bounds, inner.closing, aside, bulleted)


def _cut(outer: str) -> Iterator[tuple[int, int, Closing]]:
    """Cut a text whose brackets are blanked out into stretches of one sentence each."""
    start = 0
    for match in STOP_OR_LINE_BREAK.finditer(outer):
        at, after = match.span()
        if match["line"] is None:
            quoted = after < len(outer) and quotes_what_precedes(outer, after)
            yield start, after, _QUOTED if quoted else _STOP
        elif at > start:
            closing = _closing_at_line_break(outer, start, at)
            if closing is None:
                continue
            yield start, at, closing
        start = after
    if start < len(outer):
        yield start, len(outer), _OPEN


def _closing_at_line_break(outer: str, start: int, at: int) -> Closing | None:
    """How the line break at `at` ends the sentence, or None if the sentence runs on."""
    after = at + 1
    if BULLET.match(outer, after):
        return _OPEN
    if outer[at] == "\r":
        return _QUOTED if quotes_what_precedes(outer, after) else _OPEN
    # A plain form may modify the next line's noun (使う⏎場合), but a polite one does not.
    words_end = at - 1 if outer[at - 1] in ":：" else at
    if outer.endswith(POLITE_ENDINGS, start, words_end) and not extends_polite_form(outer, after):
        return Closing.WRAP
    return None
