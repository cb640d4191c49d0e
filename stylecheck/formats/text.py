"""Plain text: paragraphs between blank lines, with the conventions of mail and READMEs."""

import re
from collections.abc import Container

from stylecheck.formats.blocks import SOFT_BREAK, Prose, ProseBuilder, Scope
from stylecheck.text.positions import LineIndex

_COMMENT = re.compile(r"<!--((?:(?!<!--).)*)-->[ \t]*$")
_NOT_PROSE = re.compile(r"\s*$|\s*[>＞]|\s*[-=＝─━*]{3,}\s*$")
_HEADING = re.compile(r"#+ |[■□◆【][^。．]*$")
_FENCE = re.compile(r"\s*```")


def parse(source: str, unread: Container[Scope]) -> Prose:
    builder = ProseBuilder(source, unread)
    lines = LineIndex(source)
    previous_end = 0
    fenced = False
    for number in range(len(lines.starts)):
        start, end = lines.bounds(number)
        start += source.startswith("\ufeff", start)
        fence = _FENCE.match(source, start, end) is not None
        fenced ^= fence
        if not fenced and (comment := _COMMENT.search(source, start, end)):
            builder.comment(*comment.span(), comment[1])
            end = comment.start()
        if fence or fenced or _NOT_PROSE.match(source, start, end):
            builder.end_block(Scope.BODY)
            continue
        if _HEADING.match(source, start, end):
            builder.end_block(Scope.BODY)
            builder.text(start, end)
            builder.end_block(Scope.HEADING)
            continue
        if builder.length:
            builder.stand_in(previous_end, start, SOFT_BREAK)
        builder.text(start, end)
        previous_end = end
    builder.end_block(Scope.BODY)
    return builder.prose
