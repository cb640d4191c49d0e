"""Site generators' syntax, masked into CommonMark of the same length so that offsets hold."""

import re
from typing import NamedTuple

from stylecheck.patterns import pattern

_FRONT_MATTER = pattern(
    r"\s*(?:---[ \t]*\r?\n(?=[ \t]*[^\s:]+[ \t]*:|#)(?:.*\n)*?(?:---|\.\.\.)"
    r"|\+\+\+[ \t]*\r?\n(?:.*\n)*?\+\+\+)[ \t]*(?=\r?\n|\Z)"
)
_SIGNS = (":::", "!!! ", "!!!+", "???", '=== "', "{%", "{{<", "$$", "```{", "\\begin{")
# An unclosed region runs to the end, as a code fence does; that also keeps the search linear.
_EXTENSION = pattern(r"""(?mx)
    ^[ \t]*(?P<myst>`{3,})
        \{(?:note|tip|hint|important|warning|caution|attention|danger|seealso|admonition)\}.*
  | ^[ \t>]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})
  | ^[ \t]*(?P<admonition>(?:!!!|\?\?\?)\+?[ ]\w.*|===[ ]".*)
  | ^[ \t>]*(?P<line>:::.*|(?:\{%[^%\n]*%\}|\{\{[<%][^{}\n]*[>%]\}\})[ \t]*\r?$)
  | (?P<tag>\{%[^%\n]*%\}|\{\{[<%][^{}\n]*[>%]\}\})
  | ^[ \t]*(?P<math>(?:\$\$|\\begin\{(?:align|equation|eqnarray|gather)\*?\})[ \t]*\r?$)
""")
_REGION_TAG = r"\{[{%<\s-]+(highlight|codeblock|code|comment|blockquote|quote|katex|mermaid)\b"


class Masked(NamedTuple):
    text: str
    start: int
    """Where the document starts, after a byte-order mark and front matter."""
    admonitions: set[int]
    """The offsets of list items that stand for indented admonitions."""


def mask_extensions(source: str) -> Masked:
    start = int(source.startswith("\ufeff"))
    if front_matter := _FRONT_MATTER.match(source, start):
        start = front_matter.end()
    if not any(sign in source for sign in _SIGNS):
        return Masked(source, start, set())

    text = " " * (start - 1) + "\n" * (start > 0) + source[start:]
    parts: list[str] = []
    admonitions = set()
    myst_fences: list[str] = []
    cursor = copied = 0
    while match := _EXTENSION.search(text, cursor):
        kind = match.lastgroup or ""
        begin, cursor, found = match.start(kind), match.end(), match[kind]
        if kind == "fence" and myst_fences[-1:] != [found]:
            closer = rf"(?m)^[ \t>]*{found}{found[0]}*[ \t]*\r?$"
            cursor = _end_of(closer, text, cursor)
            continue
        if kind == "fence":
            myst_fences.pop()
        elif kind == "myst":
            myst_fences.append(found)
        elif kind == "math":
            cursor = _end_of(r"\$\$" if found[0] == "$" else r"\\end\{\w+\*?\}", text, cursor)
        elif kind == "line" and (region := re.match(_REGION_TAG, found)):
            cursor = _end_of(rf"(?:\{{%[\s-]*end|\{{\{{[<%]\s*/){region[1]}.*", text, cursor)
        mask = re.sub(r"[^\r\n]", "x" if kind == "tag" else " ", text[begin:cursor])
        if kind == "admonition":
            # An item that opens with an empty heading takes in what is indented under it.
            mask = "-   #" + mask[5:]
            admonitions.add(begin)
        parts += text[copied:begin], mask
        copied = cursor
    return Masked("".join([*parts, text[copied:]]), start, admonitions)


def _end_of(closer: str, text: str, start: int) -> int:
    match = re.compile(closer).search(text, start)
    return match.end() if match else len(text)
