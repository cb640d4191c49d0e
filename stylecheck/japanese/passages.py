"""The sentences of a block, each with its ending weighed in context."""

import re

from stylecheck.japanese.endings import TAIL, Certainty, Ending, ending_of
from stylecheck.japanese.normalize import normalized_text
from stylecheck.japanese.splitting import Closing, Span, split_sentences
from stylecheck.japanese.styles import Style

_CAPTION = re.compile(
    r"[▲▼△▽]?(?:図|表|リスト) ?[0-9０-９][-.0-9０-９]*[ 　:：．]+(?![にはのをでがと])\w"
)
_STOP = Closing.STOP


def read_passage(text: str) -> list[tuple[Span, Ending | None]]:
    spans = split_sentences(text)
    if _CAPTION.match(text):
        return [(span, None) for span in spans]
    return [(span, _ending(text, span)) for span in spans]


def _ending(text: str, span: Span) -> Ending | None:
    start, end = span.start, span.words_end
    # An ending is in hiragana, perhaps with a combining dakuten.
    if not "ぁ" <= text[end - 1] <= "\u309a":
        return None
    ending = ending_of(normalized_text(text[max(start, end - 2 * TAIL) : end])[-TAIL:])
    if ending is None or (span.closing is _STOP and not span.aside):
        return ending
    if span.closing is Closing.QUOTED:
        return None
    if ending.style is Style.POLITE:
        return _at_most(ending, Certainty.DEBATABLE) if span.aside else ending
    # A plain gloss is normal in polite prose too: 差分同期です（変わった部分だけを送る）。
    if span.aside:
        return _at_most(ending, Certainty.LOOSE) if span.closing is Closing.STOP else None
    if span.closing is not Closing.STOP and ending.certainty is not Certainty.FIRM:
        return None
    return ending


def _at_most(ending: Ending, certainty: Certainty) -> Ending:
    return ending._replace(certainty=min(ending.certainty, certainty))
