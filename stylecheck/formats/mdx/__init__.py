"""MDX: Markdown, once its JavaScript and JSX are taken out."""

from collections.abc import Container

from stylecheck.formats import markdown
from stylecheck.formats.blocks import Piece, Prose, Scope
from stylecheck.formats.mdx.translation import Translation


def parse(source: str, unread: Container[Scope]) -> Prose:
    translation = Translation(source)
    blocks = markdown.parse(translation.markdown(), unread).blocks
    in_source = translation.source_offset
    for block in blocks:
        block.pieces[:] = [
            Piece(offset, in_source(start), in_source(end, is_end=True), verbatim)
            for offset, start, end, verbatim in block.pieces
        ]
    return Prose(blocks, translation.comments, [])
