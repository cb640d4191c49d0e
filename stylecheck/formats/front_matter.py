"""The metadata that site generators read from the top of a file."""

import re

from stylecheck.formats.inline import NEWLINE, read_inline
from stylecheck.formats.lines import BLANK_LINE
from stylecheck.formats.reader import Reader

_ANY_LINES = r"(?:.*\n)*?"
_LINE_END = r"[ \t]*\r?\n"
# A rule at the top of a file is followed by prose, and front matter by a key or a comment.
_FIRST_KEY = r"""(?:[ \t]*(?:#.*)?\r?\n)*+[ \t]*(?:[^\s:]+|[\w"' -]+)[ \t]*:|#|\{"""
_FORMS = (
    rf"---{_LINE_END}(?={_FIRST_KEY}){_ANY_LINES}(?:---|\.\.\.)",
    rf"---[ ]?(?:yaml|toml|json|js){_LINE_END}{_ANY_LINES}---",
    rf"\+\+\+{_LINE_END}{_ANY_LINES}\+\+\+",
    rf";;;{_LINE_END}{_ANY_LINES};;;",
    # Hugo also takes a JSON object.
    rf"\{{{_LINE_END}(?=[ \t]*\"){_ANY_LINES}\}}",
    # Pelican, MultiMarkdown and Hexo need no opening line.
    r"(?i:title):.*+(?:\n(?:[A-Za-z][\w -]*:|[ \t]+\S|- ).*+)++(?:\n---)?",
)
_FRONT_MATTER = re.compile(rf"\s*+(?:{'|'.join(_FORMS)})[ \t]*(?=\r?\n|\Z)")

_ENTRY = re.compile(
    r"""(?m)^(?P<indent>[ \t]*+)(?:-[ ])?["']?(?P<key>[\w-]++)["']?[ \t]*+[:=][ \t]*+"""
)
_QUOTED_VALUE = re.compile(r'''(?s)"""(.*?)"""|"((?:[^"\\]|\\.)*+)"|'((?:[^']|'')*+)\'''')
_BLOCK_INDICATOR = re.compile(r"[|>][-+\d]*[ \t]*(?=\r?\n)|")
_VALUE_MARKUP = re.compile(
    rf"(?P<other>{BLANK_LINE}|[\r\n]\s*+-[ ])|{NEWLINE}"
    r"|(?P<hard>\\n)|(?P<opaque>`[^`]*`|\\.)|[ ]#.*"
)


def body_start(source: str) -> int:
    """Where a document starts, after a byte-order mark and front matter."""
    start = int(source.startswith("\ufeff"))
    front_matter = _FRONT_MATTER.match(source, start)
    return front_matter.end() if front_matter else start


def without_front_matter(source: str) -> str:
    """The source with blank lines in place of its front matter, so that offsets hold."""
    start = body_start(source)
    return "\n" * start + source[start:]


def read_front_matter(reader: Reader) -> None:
    """Read the values of the keys that `[prose] read` names."""
    if not reader.options.read:
        return
    source, at, end = reader.source, 0, body_start(reader.source)
    while entry := _ENTRY.search(source, at, end):
        at = entry.end()
        if entry["key"] in reader.options.read:
            start, at = _value_range(source, entry, end)
            read_inline(reader, _VALUE_MARKUP, start, at, lambda _: reader.end_block())
            reader.end_block()


def _value_range(source: str, entry: re.Match[str], limit: int) -> tuple[int, int]:
    if quoted := _QUOTED_VALUE.match(source, entry.end(), limit):
        return quoted.span(quoted.lastindex or 0)
    # A value goes on over the lines that are indented under its key.
    lines = rf"[^\r\n]*+(?:[\r\n]++(?:{entry['indent']}[ \t]|-[ ])[^\r\n]*+)*+"
    value = re.compile(rf"(?:{_BLOCK_INDICATOR.pattern})({lines})").match(
        source, entry.end(), limit
    )
    assert value
    return value.span(1)
