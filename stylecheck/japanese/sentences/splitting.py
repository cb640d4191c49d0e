"""Where the sentences of a block start and stop."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from stylecheck.japanese.sentences.brackets import (
    FILLER,
    PARENTHESIS_OPENERS,
    Pair,
    blank_out,
    outermost_pairs,
    pair_around,
)
from stylecheck.japanese.sentences.bullets import BULLET
from stylecheck.japanese.sentences.continuations import (
    continues_sentence,
    extends_polite_form,
    quotes_what_precedes,
)
from stylecheck.japanese.sentences.polite_endings import POLITE_ENDINGS
from stylecheck.japanese.sentences.stops import (
    BOUNDARY,
    FEELINGS,
    PREDICATE_ENDS,
    stops_before_latin,
)
from stylecheck.japanese.sentences.trailers import is_reference, strip_trailers


class Closing(Enum):
    """How a sentence ends."""

    STOP = auto()
    """It ends in 。, ！, ？ or their like."""
    OPEN = auto()
    """The block or a line that readers see ends, with no full stop."""
    WRAP = auto()
    """It has no full stop, and more words follow a line wrap or an emoji."""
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
    gloss: bool = False
    """Whether it is an aside that comes before the full stop of the sentence that it explains."""


_PARENTHESES = tuple(PARENTHESIS_OPENERS)
# A line break that readers see ends the sentence anyway, so it is no space here.
_WORD = re.compile(r"[ 　\n]*[\w◇「]")
_POLITE_WITH_PARTICLE = tuple(
    ending + particle for ending in POLITE_ENDINGS for particle in ("", "ね", "よ", "か")
)
# After a typed item, a line that starts like this is about the whole list.
_GATHERS_ITEMS = re.compile(
    r"という|といった|など|等の|の(?:いずれ|どちら|どれ|順|[0-9０-９二三四五])"
)
# A writer who breaks a line after a particle breaks them to fit, as on a slide: 値を⏎返す⏎関数
_BREAK_IN_CLAUSE = re.compile(r"\r(?<=[^もな][のを]\r|[^の]に\r)")
_FEELING = re.compile(f"[{FEELINGS}]")
_NAMES_AN_EMOJI = re.compile(r"\s*(?:アイコン|ボタン|マーク|絵文字|記号|印|タブ|メニュー)")


# Looking a member up on its enum is slow, and these are wanted for every sentence.
_STOP, _OPEN, _QUOTED = Closing.STOP, Closing.OPEN, Closing.QUOTED


def split_sentences(text: str, *, with_asides: bool = True) -> list[Span]:
    """The sentences of a block, in order. A mark inside brackets does not end a sentence."""
    pairs = outermost_pairs(text)
    outer = blank_out(text, pairs) if pairs else text
    spans: list[Span] = []
    bulleted = False
    for start, end, closing in _cut(text, outer):
        if start == 0 or outer[start - 1] in "\r\n":
            continues_item = bulleted and outer[start] in " \t　"
            bulleted = continues_item or BULLET.match(text, start) is not None
        # Most sentences are just words, with or without a full stop.
        words_end = end - 1 if outer[end - 1] == "。" else end
        first, last = outer[start], outer[words_end - 1]
        if "ぁ" <= last <= "鿿" and last.isalpha() and (first.isalnum() or first in "◇「"):
            spans.append(Span(start, words_end, end, closing, False, bulleted))
            continue

        start = _skip_spaces(outer, start, end)
        notes = []
        # In 速いです。（測定は省く。）次に…, the note belongs to what came before.
        if spans and outer.startswith(_PARENTHESES, start) and (note := pair_around(pairs, start)):
            notes.append(note)
            start = _skip_spaces(outer, notes[0].end, end)
        words_end, trailing_notes = strip_trailers(outer, start, end, pairs)
        if words_end > start:
            spans.append(Span(start, words_end, end, closing, False, bulleted))
        if with_asides and (notes or trailing_notes):
            alone = not spans
            for note in notes + trailing_notes:
                gloss = start < words_end <= note.start
                spans += _sentences_in(note, text, alone=alone, gloss=gloss, bulleted=bulleted)
    return sorted(spans) if pairs else spans


def _skip_spaces(text: str, start: int, end: int) -> int:
    return end - len(text[start:end].lstrip())


def _sentences_in(note: Pair, text: str, *, alone: bool, gloss: bool, bulleted: bool) -> list[Span]:
    """The sentences in parentheses. They are asides, unless they are all that the block holds."""
    if text[note.start] not in PARENTHESIS_OPENERS:
        return []
    shift = note.start + 1
    spans = []
    for inner in split_sentences(text[shift : note.end - 1], with_asides=False):
        aside = not (alone and inner.closing is _STOP)
        bounds = inner.start + shift, inner.words_end + shift, inner.end + shift
        spans.append(Span(*bounds, inner.closing, aside, bulleted, gloss))
    return spans


def _cut(text: str, outer: str) -> Iterator[tuple[int, int, Closing]]:
    """Cut a text into stretches of one sentence each. `outer` has its brackets blanked out."""
    start = 0
    is_fitted = "\r" in outer and _BREAK_IN_CLAUSE.search(outer) is not None
    for match in BOUNDARY.finditer(outer):
        at, after = match.span()
        kind = match.lastgroup
        if kind is None or (kind == "before_latin" and stops_before_latin(outer, at)):
            quoted = after < len(outer) and quotes_what_precedes(outer, after)
            yield start, after, _QUOTED if quoted else _STOP
        elif kind == "line" and at == start:
            pass
        elif kind == "line" and (closing := _closing_at_line_break(text, outer, start, at)):
            is_cut = is_fitted and closing is _OPEN and _may_run_on(text, outer, at)
            yield start, at, _QUOTED if is_cut else closing
        elif kind == "emoji" and _ends_at_emoji(outer, at, after):
            yield start, after, Closing.WRAP
        else:
            continue
        start = after
    if start < len(outer):
        yield start, len(outer), _OPEN


def _closing_at_line_break(text: str, outer: str, start: int, at: int) -> Closing | None:
    """How the line break at `at` ends the sentence, or None if the sentence runs on."""
    after = at + 1
    if BULLET.match(text, after):
        return _OPEN
    if _GATHERS_ITEMS.match(outer, after) and BULLET.match(text, start):
        return _QUOTED
    if outer[at] == "\r":
        return _QUOTED if quotes_what_precedes(outer, after) else _OPEN
    # A plain form may modify the next line's noun (使う⏎場合), but a polite one does not.
    words_end = at - 1 if outer[at - 1] in ":：" else at
    if outer.endswith(POLITE_ENDINGS, start, words_end):
        return None if extends_polite_form(outer, after) else Closing.WRAP
    if outer[at - 1] in ")）]］" and _ends_before_note(text, outer, start, at):
        return Closing.WRAP
    return None


def _may_run_on(text: str, outer: str, at: int) -> bool:
    """Whether the line that ends at `at` may modify a noun on the next one."""
    return not (outer.endswith(_POLITE_WITH_PARTICLE, 0, at) or BULLET.match(text, at + 1))


def _ends_before_note(text: str, outer: str, start: int, at: int) -> bool:
    """Whether a line ends a sentence with a note in place of a full stop: 件数は減った(表3)"""
    note_start = len(outer[start : at - 1].rstrip(FILLER)) + start - 1
    words = outer[start:note_start].rstrip()
    if words.endswith(POLITE_ENDINGS):
        return not extends_polite_form(outer, at + 1)
    if not words.endswith(PREDICATE_ENDS) or not is_reference(text[note_start + 1 : at - 1]):
        return False
    return not continues_sentence(outer, at + 1) and _WORD.match(outer, at + 1) is not None


def _ends_at_emoji(outer: str, at: int, after: int) -> bool:
    """Whether an emoji stands for a full stop, as in 焼けた🎉 次へ but not in 右にある🔍を押す."""
    if not _WORD.match(outer, after) or BULLET.match(outer, after + 1):
        return False
    words_end = at - 1 if outer[at - 1] == " " else at
    if outer.endswith(_POLITE_WITH_PARTICLE, 0, words_end):
        return not quotes_what_precedes(outer, after)
    set_off = words_end == at and outer[after] in " 　\n"
    if not (
        outer.endswith(PREDICATE_ENDS, 0, words_end) and (set_off or _FEELING.match(outer, at))
    ):
        return False
    return not continues_sentence(outer, after) and not _NAMES_AN_EMOJI.match(outer, after)
