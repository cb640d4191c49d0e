"""Finds the paragraphs in the cells of a table."""

import re
from collections.abc import Iterator

_CELL_EDGE = re.compile(r"(?:(?<!\S)[\d.+*<>^]{0,12}([adehlmsv]?))?(?<!\\)\|")
_PARAGRAPH = re.compile(r"(?:[^\r\n]|(?:\r\n?+|\n)(?![ \t]*+[\r\n]))++")
_BLOCK_IN_CELL = re.compile(r"(?m)^(?:[-.+_/]{4}|```|\[\w|[ \t]+\S|> )")
# Which cells a column of code holds depends on the spans, so such a table is not read.
_UNREADABLE = re.compile(r"format=|separator=|cols=\"?[^\"=]*(?<![a-z])[lm]\b")


def is_readable(delimiter: str, attributes: str) -> bool:
    return delimiter[0] == "|" and not _UNREADABLE.search(attributes)


def cell_paragraphs(source: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Cells of code, and cells that hold blocks of their own, are left out."""
    edges = list(_CELL_EDGE.finditer(source, start, end))
    for edge, cell_end in zip(edges, [*(e.start() for e in edges[1:]), end], strict=False):
        if edge[1] in ("l", "m") or _BLOCK_IN_CELL.search(source, edge.end(), cell_end):
            continue
        for paragraph in _PARAGRAPH.finditer(source, edge.end(), cell_end):
            yield paragraph.start(), paragraph.start() + len(paragraph[0].rstrip())
