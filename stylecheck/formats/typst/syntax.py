"""The patterns that cut Typst's markup and code into tokens."""

import re

from stylecheck.formats.notation import URL

_NAME = r"[^\W\d][\w-]*+(?:\.[^\W\d][\w-]*+)*+"
_COMMENTS = r"(?P<comment>//[^\r\n]*+) | (?P<nested>/\*)"
_RAW = r"(?P<raw>``(?!`)|`++)"
_MATH = r"""(?P<math>\$(?:[^$\\"]|\\.|"[^"$\r\n]*+"|")*+\$?)"""
_STRING = r'"(?:[^"\\]|\\.)*+"?'
# A space beside a reference is part of the markup, which without it would run into the next word.
_REFERENCE = r"[ ]?(?P<reference>@\w(?:[\w:.-]*[\w-])?+(?:\[[^\[\]]*+\])?[ ]?)"
_DELIMITER = r"(?P<delimiter>(?<![A-Za-z0-9])[*_]|[*_](?![A-Za-z0-9]))"

MARKUP = re.compile(
    rf"""(?sx)(?=[\r\n/`$\\#@<*_\[\]~h ])(?:
        (?P<newline>[\r\n][ \t\r\n]*+)
      | (?P<url>{URL}) | {_COMMENTS} | {_RAW} | {_MATH}
      | (?P<hard>\\(?=\s|\Z)) | \\(?:u\{{\w*\}}|(?P<escape>.))
      | (?P<code>\#) | {_REFERENCE} | (?P<label>[ ]?<[\w:.-]++>) | {_DELIMITER}
      | (?P<open>\[) | (?P<close>\]) | (?P<space>~)
    )"""
)
CODE = re.compile(
    rf"""(?sx){_COMMENTS} | {_RAW} | {_MATH} | (?P<string>{_STRING})
      | (?P<call>{_NAME})(?=[(\[]) | (?P<named>[\w-]++)\s*+: | [\w-]++
      | (?P<open>[(\[{{]) | (?P<close>[)\]}}]) | (?P<comma>,) | (?P<end>[;\r\n])"""
)
EXPRESSION = re.compile(
    r"(?:context[ \t]++|context(?=[(\[{]))?+"
    r"(?:(?P<statement>(?:let|set|show|import|include|if|for|while)\b(?!-))"
    rf"|(?P<name>{_NAME})|(?s:{_STRING})|)"
)
VARIABLE = re.compile(r"[ \t]+([\w-]++)[ \t]*=")
FALSE_CONDITION = re.compile(r"[ \t]*false[ \t]*[\[{]")
ELSE = re.compile(r"[ \t]*else\b")
MARKER = re.compile(
    r"[ \t]*+(?:(?P<heading>=+)|(?P<item>[-+]|\d+\.)|(?P<term>/)(?=\s)[^:\r\n]{0,200}+:)"
    r"(?:[ \t]+|(?![^\r\n]))"
)
FIELD = re.compile(rf"\.{_NAME}")
_SHORT_CONTENT = r"\[[^\[\]\r\n]*\]"
_SHORT_ARGUMENT = rf'(?:"[^"\r\n]*"|{_SHORT_CONTENT}),? *'
RUBY = re.compile(
    rf"(?:ruby|rb|furigana)((?:{_SHORT_CONTENT}){{2}}|\((?:{_SHORT_ARGUMENT}){{2}}\))"
)
COMMENT_EDGE = re.compile(r"/\*|\*/")
