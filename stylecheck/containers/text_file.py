"""The container of every markup: a file whose text is all that it holds."""

from collections.abc import Sequence
from typing import Self

from stylecheck.containers.container import Container, Region, region_of
from stylecheck.containers.plain import Source
from stylecheck.containers.splicing import change
from stylecheck.text.edits import Edit, apply_edits


class TextFile(Container):
    def __init__(self, source: Source) -> None:
        self.source = source
        self.data = source.data
        self.text = source.text

    def source_edits(self, edits: Sequence[Edit]) -> Sequence[Edit]:
        """Turn edits of `text` into edits of the whole file, which here is the same text."""
        return edits

    def edited(self, edits: Sequence[Edit]) -> Self:
        return type(self)(change(self.source, self.source_edits(edits)).after) if edits else self

    def region(self, start: int, end: int) -> Region:
        return region_of(self.lines, start, end)

    def preview(self, edits: Sequence[Edit]) -> str:
        return apply_edits(self.source.text, self.source_edits(edits))
