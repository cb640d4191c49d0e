"""Offsets into a text, to and from the positions that a client counts in."""

from lsprotocol import types

from stylecheck.text.positions import LineIndex

# Python's codec for each encoding, and the bytes in one of its units.
_CODECS: dict[str, tuple[str, int]] = {
    types.PositionEncodingKind.Utf8: ("utf-8", 1),
    types.PositionEncodingKind.Utf16: ("utf-16-le", 2),
    types.PositionEncodingKind.Utf32: ("utf-32-le", 4),
}


def column_of(line: str, units: int, encoding: str) -> int:
    """Return how many characters of a line fit into that many of the client's units."""
    codec, unit = _CODECS[encoding]
    return len(line[:units].encode(codec)[: units * unit].decode(codec, "ignore"))


class Lines:
    """Replaces pygls's conversions, which split at U+2028 and rescan the text at each call."""

    def __init__(self, text: str, encoding: str) -> None:
        self._index = LineIndex(text)
        self._encoding = encoding
        self._codec, self._unit = _CODECS[encoding]
        # Counting on from the last offset keeps a long line with many findings linear.
        self._last = (0, 0, 0)

    def offset(self, position: types.Position) -> int:
        """A position past the end of its line, or of the text, means that end."""
        index = self._index
        if position.line >= len(index.starts):
            return len(index.text)
        start, end = index.bounds(position.line)
        return start + column_of(index.text[start:end], position.character, self._encoding)

    def position(self, offset: int) -> types.Position:
        line, column = self._index.position(offset)
        last_line, since, units = self._last
        if line != last_line:
            since, units = offset - column, 0
        units += self._units(since, offset) if since <= offset else -self._units(offset, since)
        self._last = line, offset, units
        return types.Position(line, units)

    def range(self, start: int, end: int) -> types.Range:
        return types.Range(self.position(start), self.position(end))

    def whole_lines(self, start: int, end: int) -> tuple[int, int]:
        """A range of offsets, widened to the lines that it lies on."""
        index = self._index
        return index.bounds(index.position(start)[0])[0], index.bounds(index.position(end)[0])[1]

    def _units(self, start: int, end: int) -> int:
        return len(self._index.text[start:end].encode(self._codec)) // self._unit
