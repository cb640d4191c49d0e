"""Site generators' syntax, masked into CommonMark of the same length so that offsets hold."""

import re
from typing import NamedTuple

from stylecheck.formats.front_matter import body_start

_SIGNS = (":::", "!!! ", "!!!+", "???", '=== "', "{%", "{{<", "$$", "```{", "\\begin{")
# An unclosed region runs to the end, as a code fence does; that also keeps the search linear.
_EXTENSION = re.compile(r"""(?mx)
    \n[ \t]*(?P<myst>`{3,})
        \{(?:note|tip|hint|important|warning|caution|attention|danger|seealso|admonition)\}.*
  | \n[ \t>]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})
  | \n[ \t]*(?P<admonition>(?:!!!|\?\?\?)\+?[ ]\w.*|===[ ]".*)
  | \n[ \t>]*(?P<line>:::.*|(?:\{%[^%\n]*%\}|\{\{[<%][^{}\n]*[>%]\}\})[ \t]*\r?$)
  | \{(?P<tag>%[^%\n]*%\}|\{[<%][^{}\n]*[>%]\}\})
  | \n[ \t]*(?P<math>(?:\$\$|\\begin\{(?:align|equation|eqnarray|gather)\*?\})[ \t]*\r?$)
""")
_TABLE = re.compile(r"\n\r?\n\|.*\n\|[-:| ]+\r?(?:\n\|.*)*+(?=\n\r?\n|\n?\Z)")
_REGION_TAG = r"\{[{%<\s-]+(highlight|codeblock|code|comment|blockquote|quote|katex|mermaid)\b"


class Masked(NamedTuple):
    text: str
    start: int
    """Where the document starts, after a byte-order mark and front matter."""
    admonitions: set[int]
    """The offsets of list items that stand for indented admonitions."""


def without_tables(masked: Masked) -> Masked:
    """Blank out ordinary tables, whose cells can be half of a manual's parsing."""
    return masked._replace(text=_TABLE.sub(_blank_table, masked.text))


def _blank_table(table: re.Match[str]) -> str:
    # A comment or a closing tag in a cell matters outside the table too.
    keep = any(markup in table[0] for markup in ("<!--", "-->", "</"))
    return table[0] if keep else "\n".ljust(len(table[0]))


def mask_extensions(source: str) -> Masked:
    start = body_start(source)
    if not any(sign in source for sign in _SIGNS):
        return Masked(source, start, set())

    # A search for a line feed is many times faster than one for ^, so the first line gets one too.
    text = " " * start + "\n" + source[start:]
    parts: list[str] = []
    admonitions = set()
    myst_fences: list[str] = []
    cursor = copied = 0
    while match := _EXTENSION.search(text, cursor):
        kind = match.lastgroup or ""
        begin, cursor, found = match.start(kind), match.end(), match[kind]
        begin -= kind == "tag"
        if kind == "fence" and myst_fences[-1:] != [found]:
            closer = rf"(?m)\n[ \t>]*{found}{found[0]}*[ \t]*\r?$"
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
            admonitions.add(begin - 1)
        parts += text[copied:begin], mask
        copied = cursor
    return Masked("".join([*parts, text[copied:]])[1:], start, admonitions)


def _end_of(closer: str, text: str, start: int) -> int:
    match = re.compile(closer).search(text, start)
    return match.end() if match else len(text)
