"""Edits of the text, as edits of the file's bytes.

Encoding the whole text again would change more than the edits: cp932 has two codes for ≒ and for
髙, and ISO-2022-JP has several ways to switch to kanji.
"""

import codecs
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from stylecheck.containers.plain import Source
from stylecheck.text.edits import Edit, apply_edits
from stylecheck.text.errors import StylecheckError

_ESCAPE = b"\x1b"
_TO_ASCII = b"\x1b(B"
_SHIFT = re.compile(rb"\x1b[$(]+[@-Z]")


class Splice(NamedTuple):
    start: int
    end: int
    data: bytes


class Change(NamedTuple):
    before: Source
    after: Source
    splices: list[Splice]


def change(source: Source, edits: Iterable[Edit]) -> Change:
    """Refuses unless the new bytes read back as exactly the edited text."""
    edits = sorted(edits)
    if not edits:
        return Change(source, source, [])
    text = apply_edits(source.text, edits)
    try:
        splices = list(_splices(source, edits))
        data = apply_splices(source.data, splices, 0, len(source.data))
        if data[source.start :].decode(source.encoding) == text:
            return Change(source, source._replace(data=data, text=text), splices)
    except UnicodeError:
        pass
    raise StylecheckError(f"the fix cannot be written in {source.encoding}: save it as UTF-8")


def apply_splices(data: bytes, splices: Iterable[Splice], start: int, end: int) -> bytes:
    """How `data[start:end]` reads afterwards."""
    parts: list[bytes] = []
    for splice in splices:
        parts += data[start : splice.start], splice.data
        start = splice.end
    return b"".join([*parts, data[start:end]])


def _splices(source: Source, edits: list[Edit]) -> Iterator[Splice]:
    offsets = _byte_offsets(source, (at for edit in edits for at in (edit.start, edit.end)))
    for edit in edits:
        splice = Splice(next(offsets), next(offsets), edit.text.encode(source.encoding))
        yield _shifted(source.data, splice) if source.encoding.startswith("iso2022") else splice


def _byte_offsets(source: Source, offsets: Iterable[int]) -> Iterator[int]:
    decoder = codecs.getincrementaldecoder(source.encoding)()
    position, characters = source.start, 0
    for offset in offsets:
        # A character takes at least a byte, so no step goes too far.
        while (step := offset - characters) > 0 and position < len(source.data):
            characters += len(decoder.decode(source.data[position : position + step]))
            position += step
        yield position


def _shifted(data: bytes, splice: Splice) -> Splice:
    """Fits ISO-2022-JP that starts and ends in ASCII between the character sets around it."""
    entered, resumed = _shift_at(data, splice.start), _shift_at(data, splice.end)
    piece = splice.data.removesuffix(_TO_ASCII)
    if piece and not piece.startswith(_ESCAPE):
        piece = _TO_ASCII + piece
    left_in = _shift_at(piece, len(piece)) if piece else entered
    if left_in != resumed and not data.startswith(_ESCAPE, splice.end):
        piece += resumed
    return splice._replace(data=piece.removeprefix(entered))


def _shift_at(data: bytes, offset: int) -> bytes:
    shift = _SHIFT.match(data, max(data.rfind(_ESCAPE, 0, offset), 0), offset)
    return shift[0] if shift else _TO_ASCII
