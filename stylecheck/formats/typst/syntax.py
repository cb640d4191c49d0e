"""Typst's tokens, and the functions whose meaning is known. Any other is skipped."""

import re

from stylecheck.formats.reader import Role, by_name

FUNCTIONS = by_name(
    {
        Role.PLAIN: "box smallcaps",
        Role.EMPHASIS: "emph highlight kenten overline strong text underline",
        Role.LINK: "link",
        Role.HIDDEN: "colbreak h hide index label metadata pagebreak sub super todo v",
        Role.FOOTNOTE: "footnote",
        Role.BOX: "abstract block caution columns corollary definition enum.item example "
        "important info lemma list.item note pad par parbreak proof proposition rect remark "
        "showybox slide table.cell table.footer table.header theorem tip warning",
        Role.DISPLAY: "align figure",
        Role.LIST: "enum list",
        Role.TABLE: "table",
        Role.HEADING: "heading",
    }
)

_NAME = r"[^\W\d][\w-]*+(?:\.[^\W\d][\w-]*+)*+"
_SHARED = r"""
    (?P<comment>//[^\r\n]*+) | (?P<nested>/\*) | (?P<raw>``(?!`)|`++)
  | (?P<math>\$(?:[^$\\"]|\\.|"[^"$\r\n]*+"|")*+\$?)
"""
_STRING = r'"(?:[^"\\]|\\.)*+"?'
# A space after a name is part of the markup, which without it would run into the next word.
MARKUP = re.compile(
    rf"""(?sx)(?=[\r\n/`$\\#@<*_\[\]~h ])(?:
        (?P<newline>[\r\n][ \t\r\n]*+)
      | (?P<url>https?://[!#-;=?-Z^-z~]*+) | {_SHARED}
      | (?P<hard>\\(?=\s|\Z)) | \\(?:u\{{\w*\}}|(?P<escape>.))
      | (?P<code>\#) | [ ]?(?P<reference>@\w(?:[\w:.-]*[\w-])?+(?:\[[^\[\]]*+\])?[ ]?)
      | (?P<label>[ ]?<[\w:.-]++>)
      | (?P<delimiter>(?<![A-Za-z0-9])[*_]|[*_](?![A-Za-z0-9]))
      | (?P<open>\[) | (?P<close>\]) | (?P<space>~)
    )"""
)
CODE = re.compile(
    rf"""(?sx){_SHARED} | {_STRING} | (?P<call>{_NAME})(?=[(\[]) | (?P<named>[\w-]++\s*+:) | [\w-]++
      | (?P<open>[(\[{{]) | (?P<close>[)\]}}]) | (?P<comma>,) | (?P<end>[;\r\n])"""
)
EXPRESSION = re.compile(
    rf"(?P<statement>(?:let|set|show|import|include|if|for|while|context)\b(?!-))"
    rf"|(?P<name>{_NAME})|(?s:{_STRING})|"
)
MARKER = re.compile(
    r"[ \t]*+(?:(?P<heading>=+)|(?P<item>[-+]|\d+\.)|(?P<term>/)(?=\s)[^:\r\n]{0,200}+:)"
    r"(?:[ \t]+|(?![^\r\n]))"
)
FIELD = re.compile(rf"\.{_NAME}")
RUBY = re.compile(r"ruby(?:\[[^\[\]\r\n]*\]){2}|ruby\((?:\"[^\"\r\n]*\",? *){2}\)")
COMMENT_EDGE = re.compile(r"/\*|\*/")
