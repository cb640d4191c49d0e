"""The Markdown cells of a notebook, which are judged together although each is parsed alone."""

from collections import Counter

from stylecheck.formats import markdown
from stylecheck.formats.blocks import Block, Comment, Piece, Prose, ProseOptions, Unread
from stylecheck.text.edits import Edit

BETWEEN_CELLS = "\n\x1e\n"
"""This joins the cells into one text. The record separator counts as white space."""


def parse(source: str, options: ProseOptions) -> Prose:
    blocks: list[Block] = []
    comments: list[Comment] = []
    unread: Counter[tuple[str, bool]] = Counter()
    start = groups = 0
    for cell in source.split(BETWEEN_CELLS):
        prose = markdown.parse(cell, options)
        blocks += (_moved(block, start, groups) for block in prose.blocks)
        comments += (
            Comment(
                each.start + start, each.end + start, each.text, each.reach and each.reach + start
            )
            for each in prose.comments
        )
        unread.update({(each.name, each.unclosed): each.sentences for each in prose.unread})
        groups += max((block.group for block in prose.blocks), default=0)
        start += len(cell) + len(BETWEEN_CELLS)
    return Prose(
        blocks, comments, [Unread(name, n, opened) for (name, opened), n in unread.items()]
    )


def _moved(block: Block, by: int, groups: int) -> Block:
    """Move a block from its cell into the whole text, where each list needs a number of its own."""
    refit = block.refit

    def moved_refit(edits: list[Edit]) -> list[Edit] | None:
        assert refit
        fitted = refit(_shifted(edits, -by))
        return fitted and _shifted(fitted, by)

    return block._replace(
        group=block.group and block.group + groups,
        pieces=[Piece(at, start + by, end + by, same) for at, start, end, same in block.pieces],
        refit=moved_refit if refit else None,
    )


def _shifted(edits: list[Edit], by: int) -> list[Edit]:
    return [Edit(edit.start + by, edit.end + by, edit.text) for edit in edits]
