"""The sentences of a block, each with its ending weighed against the words around it."""

from stylecheck.japanese.sentences import labels, rhetoric
from stylecheck.japanese.sentences.endings import Certainty, Ending, ending_at
from stylecheck.japanese.sentences.splitting import Closing, Span, split_sentences
from stylecheck.japanese.styles import Style
from stylecheck.japanese.words.normalize import normalized_text

Passage = list[tuple[Span, Ending | None]]

# How many plain sentences may lead up to one that is quoted or taken up, and belong with it.
_LONGEST_RUN_UP = 3

# Looking a member up on its enum is slow, and these are wanted for every sentence.
_STOP, _WRAP, _QUOTED = Closing.STOP, Closing.WRAP, Closing.QUOTED
_POLITE, _FIRM, _LOOSE = Style.POLITE, Certainty.FIRM, Certainty.LOOSE


def read_passage(text: str) -> Passage:
    """Split a block into sentences, and judge their endings as far as the block itself allows."""
    passage: Passage = []
    has_ending = False
    for span in split_sentences(text):
        ending = ending_at(text, span.start, span.words_end)
        if ending is None:
            passage.append((span, None))
            continue
        has_ending = True
        if span.closing is _QUOTED:
            if ending.style is not _POLITE:
                _doubt_run_up(text, passage, span)
            ending = None
        elif span.aside:
            ending = _in_parentheses(text, span, ending)
        elif ending.style is not _POLITE:
            ending = _plain(text, span, ending)
            if ending and span.end < len(text):
                ending = _before_sequel(text, passage, span, ending)
        elif (
            certainty := rhetoric.certainty_of_polite(text, span.start, span.words_end)
        ) is not _FIRM:
            ending = ending.at_most(certainty)
        passage.append((span, ending))
    return _with_specimen(text, passage) if has_ending and labels.is_specimen(text) else passage


def _plain(text: str, span: Span, ending: Ending) -> Ending | None:
    """Weigh a plain ending by what its own sentence says."""
    # With no full stop, なぜ遅いのか and 触らず are fragments rather than sentences.
    if span.closing is not _STOP and (ending.particles or ending.certainty is _LOOSE):
        return None
    words = normalized_text(text[span.start : span.words_end])
    certainty = rhetoric.certainty_of_plain(words, text[span.words_end : span.end], ending)
    if certainty is _FIRM and span.closing is _STOP:
        certainty = labels.certainty_with_full_stop(words)
    elif certainty is _FIRM and span.closing is _WRAP:
        # The plain form may yet modify a noun that follows.
        certainty = Certainty.DEBATABLE
    return ending if certainty is _FIRM else ending.at_most(certainty)


def _before_sequel(text: str, passage: Passage, span: Span, ending: Ending) -> Ending:
    """Weigh a plain ending by the next sentence, which may take it up."""
    certainty = rhetoric.certainty_given_sequel(text, span.end)
    if certainty is _FIRM:
        return ending
    _doubt_run_up(text, passage, span)
    return ending.at_most(certainty)


def _in_parentheses(text: str, span: Span, ending: Ending) -> Ending | None:
    if ending.style is _POLITE:
        return ending.at_most(Certainty.DEBATABLE)
    stopped = span.closing is _STOP
    # A sentence that stands by itself in parentheses is the writer's own: あります。（夜も開く。）
    if not span.gloss and (stopped or labels.has_topic(text[span.start : span.words_end])):
        return _plain(text, span, ending.at_most(Certainty.DEBATABLE))
    # A plain gloss is normal in polite prose too: 差分同期です（変わった部分だけを送る）。
    if stopped or text.endswith(("。", "．"), 0, span.start):
        return ending.at_most(Certainty.LOOSE)
    return None


def _doubt_run_up(text: str, passage: Passage, last: Span) -> None:
    """The plain sentences just before `last` may be part of the same quotation or scene."""
    exclaimed = text[last.end - 1] in "！？!?"
    for index in reversed(range(max(0, len(passage) - _LONGEST_RUN_UP), len(passage))):
        span, ending = passage[index]
        if ending is None or ending.style is _POLITE:
            return
        # In どこで採るのか？ 何を測るのか？ などを述べる, both questions are inside the sentence.
        if exclaimed and last.closing is _QUOTED and text[span.end - 1] in "！？!?":
            passage[index] = span._replace(closing=_QUOTED), None
        else:
            exclaimed = False
            passage[index] = span, ending.at_most(Certainty.DEBATABLE)


def _with_specimen(text: str, passage: Passage) -> Passage:
    """The sentence after 例: is at home in either style, and the rest of its line may be."""
    line_end = len(text.splitlines()[0])
    weighed: Passage = []
    for span, ending in passage:
        if ending and span.start < line_end:
            ending = ending.at_most(Certainty.DEBATABLE if weighed else _LOOSE)
        weighed.append((span, ending))
    return weighed
