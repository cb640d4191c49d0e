"""Inline markup that one regular expression can describe, as in the line-based formats."""

import re
from collections.abc import Callable
from html import unescape

from stylecheck.formats.blocks import HARD_BREAK
from stylecheck.formats.reader import CITATION, Reader
from stylecheck.formats.roles import Role

_CONTAINERS = {
    "plain": Role.PLAIN,
    "emphasis": Role.EMPHASIS,
    "link": Role.LINK,
    "footnote": Role.FOOTNOTE,
}

NEWLINE = r"(?P<newline>[\r\n][ \t\r\n]*+)"
ENTITY = r"(?P<entity>&\#?\w{1,32};)"

# Markup that needs a space outside it does not put one between Japanese words: 設定 **し** ます.
SPACE_BEFORE = r"(?:(?<=[^\x00-\x7f])[ ])?"
SPACE_AFTER = r"(?:[ ](?=[^\x00-\x7f]))?"


def read_inline(
    reader: Reader,
    pattern: re.Pattern[str],
    start: int,
    end: int,
    other: Callable[[re.Match[str]], None] | None = None,
) -> None:
    """Read a range of the source. What `pattern` does not match is text.

    The name of a match's last group, less any number, says how it reads. `plain`, `emphasis`,
    `link` and `footnote` hold more markup; `literal` holds text that cannot be edited; `other`
    is left to the adapter. A match with no group leaves no trace.

    To stay linear, a branch must either always match once it has opened, or stop at its own
    opener. Stopping there also bounds the recursion.
    """
    for match in pattern.finditer(reader.source, start, end):
        reader.text(start, match.start())
        start = match.end()
        if (group := match.lastgroup) is None:
            continue
        kind = group.rstrip("0123456789")
        if kind == "newline":
            reader.line_break(*match.span())
        elif kind == "opaque":
            reader.stand_in(*match.span())
        elif kind in _CONTAINERS:
            reader.enter(_CONTAINERS[kind])
            read_inline(reader, pattern, *match.span(group), other)
            reader.leave()
        elif kind == "literal":
            reader.stand_in(*match.span(), match[group])
        elif kind == "citation":
            reader.stand_in(*match.span(), CITATION)
        elif kind == "hard":
            reader.line_break(*match.span(), HARD_BREAK)
        elif kind == "entity":
            reader.stand_in(*match.span(), unescape(match[0]))
        elif kind == "ruby":
            reader.ruby(*match.span(), match[group])
        elif kind == "comment":
            reader.comment(*match.span(group), match[group])
        elif other:
            other(match)
    reader.text(start, end)
