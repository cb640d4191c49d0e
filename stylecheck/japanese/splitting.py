"""Where the sentences of a block start and stop."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from stylecheck.japanese.brackets import PARENTHESIS_OPENERS, blank_out, outermost_pairs


class Closing(Enum):
    STOP = auto()
    """。 or its like."""
    OPEN = auto()
    """The block or a visible line ends, with no full stop."""
    WRAP = auto()
    """A source line ends in a polite form, with no full stop."""
    QUOTED = auto()
    """The next words take it up, as in できる！と思った。"""


class Span(NamedTuple):
    start: int
    words_end: int
    """Where the sentence's own words end, before any note, emoji or punctuation."""
    end: int
    closing: Closing
    aside: bool
    """In parentheses, after another sentence or at the end of one."""
    bulleted: bool
    """In a list typed as text, with ・ or the like."""


_BULLET = r"[ \t　]*(?:[・･●○◯•▪①-⑳](?![・･●○◯])|[-*+] |[(（]?[0-9０-９]{1,2}(?:[)）]|[.．](?!\d)))"
_STARTS_ITEM = re.compile(_BULLET)
_BOUNDARY = re.compile(
    r"[。｡．.！？!?\r\n](?:"
    r"(?<=[。｡！？])[。｡．.！？!?]*"
    # Not the points of 3．5, result.csv or "1. ", nor the marks of Yahoo! or x != y.
    r"|(?<=[．.!?])(?<![0-9０-９A-Za-zＡ-Ｚａ-ｚ.].)(?![0-9０-９A-Za-z=]|\.)[。．!?！？]*"
    r"|(?<=[A-Za-z0-9]．)(?![0-9０-９A-Za-z])(?<![\r\n]\d．)(?<!^\d．)"
    r"|(?<=[\r\n])(?P<line>))"
)
_WRAPPED_POLITE = re.compile(
    r"(?:です|でした|ます|ました|ません|ましょう|でしょう|ください|下さい)[:：]?\Z"
)
_CONTINUES = re.compile(
    r"\s*(?:[。．.、，,！？!?(（:：]|[がしかねよとら]|ので|のに|けれ?ど|でし|よう|って)"
)
_QUOTATIVE = re.compile(
    r"\s*(?:など|等[をがのでには、]|とか(?!く)|といった|って|のよう[なに]|みたい[なに]"
    r"|と(?:いう|言う)(?!こと[でかはは]|わけ|訳|の[はも]|か|より)|と[思考書表感聞出]|と(?:いっ|言っ)て(?!も)"
    r"|と言[いわ]|を|[にがはで](?:なり|あ[りる]))"
)
_OPENS_WITH_PARTICLE = re.compile(
    r"\s*(?:[のをがへ](?!ち|ん)|と(?!ころ|ても|りあ|くに|にかく|ころで)|[にでは](?![ぁ-ん])|に[はもなつよす]"
    r"|で[すあき]|など|等|から|より|こと|もの|ため|よう[にな]|場合|とき|わけ|必要が|もしくは|または)"
)
_LAST_WORD = re.compile(r"[\wー\u3099\u309a]")
_NOTE_MARK = re.compile(r"(?:[※*＊†注][0-9０-９]{1,2}|(?<=[ぁ-ん])[wｗ]{1,9})\Z")
_ENDS_A_MARK = "0123456789０１２３４５６７８９wｗ"
_CLOSES_A_NOTE = ")）]］"


# Looking a member up on its enum is slow, and these are wanted for every sentence.
_STOP, _OPEN, _QUOTED = Closing.STOP, Closing.OPEN, Closing.QUOTED


def split_sentences(text: str, *, with_asides: bool = True) -> list[Span]:
    pairs = outermost_pairs(text)
    outer, openers, closers = text, {}, dict(pairs)
    if pairs:
        outer, openers = blank_out(text, pairs), {end: start for start, end in pairs}
    spans: list[Span] = []
    bulleted = False
    for start, end, closing in _cut(outer):
        if start == 0 or outer[start - 1] in "\r\n":
            continues_item = bulleted and outer[start] in " \t　"
            bulleted = continues_item or _STARTS_ITEM.match(text, start) is not None
        # Most sentences are just words and a full stop.
        if outer[start].isalnum() and outer[end - 1] == "。" and "ぁ" <= outer[end - 2] <= "ん":
            spans.append(Span(start, end - 1, end, closing, False, bulleted))
            continue
        start = end - len(outer[start:end].lstrip())
        notes = []
        # In 速いです。（測定は省く。）次に…, the note belongs to what came before.
        if spans and start in closers and outer[start] in PARENTHESIS_OPENERS:
            notes.append((start, closers[start]))
            start = end - len(outer[closers[start] : end].lstrip())
        words_end, trailing = _strip_trailers(outer, start, end, openers)
        stands_alone = not spans and words_end == start
        if words_end > start:
            spans.append(Span(start, words_end, end, closing, False, bulleted))
        for opener, closer in notes + trailing if with_asides else ():
            if text[opener] in PARENTHESIS_OPENERS:
                shift = opener + 1
                for inner in split_sentences(text[shift : closer - 1], with_asides=False):
                    aside = not (stands_alone and inner.closing is Closing.STOP)
                    bounds = inner.start + shift, inner.words_end + shift, inner.end + shift
                    spans.append(Span(*bounds, inner.closing, aside, bulleted))
    return sorted(spans) if pairs else spans


def continues_sentence(text: str) -> bool:
    """Whether a paragraph opens with a word that cannot open a sentence."""
    return _OPENS_WITH_PARTICLE.match(text) is not None


def _cut(outer: str) -> Iterator[tuple[int, int, Closing]]:
    start = 0
    for match in _BOUNDARY.finditer(outer):
        at, after = match.span()
        if match["line"] is None:
            quoted = after < len(outer) and _QUOTATIVE.match(outer, after)
            yield start, after, _QUOTED if quoted else _STOP
        elif at == start:
            pass
        elif _STARTS_ITEM.match(outer, after):
            yield start, at, _OPEN
        elif outer[at] == "\r":
            yield start, at, _QUOTED if _QUOTATIVE.match(outer, after) else _OPEN
        # A plain form may modify the next line's noun (使う⏎場合), but a polite one does not.
        elif _WRAPPED_POLITE.search(outer, max(start, at - 6), at) and not _CONTINUES.match(
            outer, after
        ):
            yield start, at, Closing.WRAP
        else:
            continue
        start = after
    if start < len(outer):
        yield start, len(outer), _OPEN


def _strip_trailers(
    outer: str, start: int, end: int, openers: dict[int, int]
) -> tuple[int, list[tuple[int, int]]]:
    """Step back over punctuation, emoji and notes: 切れる（既定値の場合）[1]。"""
    notes = []
    while end > start:
        char = outer[end - 1]
        if "ぁ" <= char <= "ん":
            break
        if end in openers and char in _CLOSES_A_NOTE:
            notes.append((openers[end], end))
            end = openers[end]
        elif char in _ENDS_A_MARK and (mark := _NOTE_MARK.search(outer, max(start, end - 9), end)):
            end = mark.start()
        elif end in openers or char in "◇、，," or (char != "_" and _LAST_WORD.match(char)):
            break
        else:
            end -= 1
    return end, notes
