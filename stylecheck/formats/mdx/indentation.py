"""MDX has no indented code, because people indent the children of a component for looks."""

import re

_LINE_START = re.compile(
    r"(?P<breaks>(?:\A|\r?\n)(?:[ \t]*+\r?\n)*+)(?P<indent>[ \t]*+)"
    r"(?=(?P<marker>(?:(?:[-*+]|\d{1,9}[.)])[ ]{1,4}(?=\S))++|\[\^[^\]\n]*\]:)|(?P<first>\S)|\Z)"
)
_FOOTNOTE_INDENT = 4


def without_extra_indentation(skeleton: str) -> str:
    """Indent each line just as far as the list item that it belongs to.

    The spare spaces move to the end of the line above, so that the text keeps its offsets.
    """
    # Each open item has its content at one column in the source, and at another afterwards.
    items: list[tuple[int, int]] = []

    def reindent(line: re.Match[str]) -> str:
        breaks, indent, marker = line["breaks"], line["indent"], line["marker"]
        column = len(indent.expandtabs(4))
        continues_paragraph = breaks.count("\n") == 1 and line["first"] not in (None, "#", ">")
        while items and column < items[-1][0] and not continues_paragraph:
            items.pop()
        wanted = items[-1][1] if items else 0
        if marker:
            width = _FOOTNOTE_INDENT if marker.startswith("[") else len(marker)
            items.append((column + width, min(wanted, column) + width))
        spare = len(indent) - wanted
        if spare < 0:
            return line[0]
        return (" " if breaks else "\n") * spare + breaks + " " * wanted

    return _LINE_START.sub(reindent, skeleton)
