"""Inline markup. A pair counts even against Japanese letters, since its author meant it to.

The names of the groups say how each construct reads: see `read_inline`.
"""

import re

from stylecheck.formats.inline import ENTITY, NEWLINE, SPACE_AFTER, SPACE_BEFORE
from stylecheck.formats.notation import TEMPLATE, URL

_BRACKETED = r"(?:[^\[\]\\]|\\.|\[[^\[\]]*+\])*+"
"""This is the text of a macro, between its brackets."""


def _set_off(*patterns: str) -> str:
    """Markup that takes with it the spaces which it needs between Japanese words."""
    return rf"{SPACE_BEFORE}(?:{'|'.join(patterns)}){SPACE_AFTER}"


def _within_sentence(excluded: str) -> str:
    """Text that is part of one sentence, so that the signs in ++は足す。++は… make no pair."""
    return rf"(?![はをがにとの]|で(?!す))[^{excluded}。．]++[。．]?"


def _doubled(mark: str) -> str:
    """Text between doubled marks, such as ``code``."""
    return rf"{mark}{mark}(?:(?!{mark}{mark}).)*+{mark}{mark}"


def _emphasis(number: int, mark: str) -> str:
    """A doubled mark counts anywhere, and a single one only outside a Latin word."""
    content = rf"(?:[^{mark}`]++|`[^`]*+`)++"  # A mark in code closes nothing.
    doubled = rf"{mark}{mark}(?P<emphasis{number}0>{content}){mark}{mark}"
    single = rf"{mark}(?=\S)(?P<emphasis{number}1>{content})(?<=\S){mark}"
    return rf"{doubled}|(?<![A-Za-z0-9]){single}(?![A-Za-z0-9])"


_LINE_COMMENT = r"[\r\n]++//(?!/)(?P<comment>[^\r\n]*+)"
_HARD_BREAK = r"(?P<hard> \+(?![^\r\n]))"
_ESCAPE = r"\\(?P<literal>[!-/:-@\[-`{-~])"

# The older syntax quotes with ``double'' and `single' marks.
_OLD_QUOTATION = r"``[^`']*+(?:'(?!')[^`']*+)*+''(?![^`\s]*+`)|`[^`'\s]++'(?![ -_a-~]*+`)"
_CODE = rf"{_doubled('`')}|`[^`]++`"
_PASSTHROUGH = "|".join(
    (
        r"\+\+\+(?:(?!\+\+\+).)*+\+\+\+",
        rf"\$\${_within_sentence('$')}\$\$",
        r"\+\+[!-*,-~]++\+\+",
        rf"(?<![A-Za-z0-9+])\+\+{_within_sentence('+')}\+\+",
        rf"(?<![A-Za-z0-9+])\+(?=\S){_within_sentence('+')}(?<=\S)\+(?![A-Za-z0-9])",
    )
)
_ATTRIBUTE_REFERENCE = r"\{[\w:-]++\}(?!\[)"
_STRUCK_OUT = r"\[\.?(?:line-through|del|strike)\](?:##[^#]*+##|[#*_][^#*_]*+[#*_])"
_BARE_REFERENCE = rf"<<{_within_sentence('<>,')}>>"
_NOUNS = (
    TEMPLATE,
    _OLD_QUOTATION,
    _CODE,
    _PASSTHROUGH,
    _ATTRIBUTE_REFERENCE,
    _STRUCK_OUT,
    _BARE_REFERENCE,
)

_REFERENCE_WITH_TEXT = r"<<[^<>,。．]++, *(?P<link1>[^<>]*+)>>"
_LINK_TARGET = r"(?:https?://|link:|xref:|mailto:|\{[\w-]++\}(?=\[))[^\s\[\]。]{0,500}+"
# A link whose brackets are empty, or hold attributes, shows its address.
_LINK = rf"{_LINK_TARGET}\[(?:(?P<opaque2>(?:[^\[\]=]*+=[^\[\]]*+)?\])|(?P<link2>[^\[\]^]*+)\^?\])"

_HIDDEN_INDEX_TERM = r"\(\(\([^()]*+\)\)\)"
_SHOWN_INDEX_TERM = r"\(\((?P<plain>[^()]++)\)\)"
_ANCHOR = rf"\[\[[^\[\]]*+\]\]|(?:indexterm|anchor):[\w-]*+\[{_BRACKETED}\]"
_FOOTNOTE = rf"{SPACE_BEFORE}footnote:[\w-]*+\[(?P<footnote>{_BRACKETED})\]"
_CITATION = rf"cite(?:np)?:(?P<citation>\[{_BRACKETED}\])"
_OTHER_MACRO = (
    rf"(?<![a-z])(?P<opaque3>[a-z][a-z0-9]{{1,15}}:(?!//)[^\s\[\]:。．、]*+\[{_BRACKETED}\])"
)

_ROLE = r"(?:\[[\w .#-]{1,80}\])?"
_EMPHASES = "|".join(_emphasis(number, mark) for number, mark in enumerate((r"\*", "_", "#")))
# The second ~ of 1~3日か5~7日 closes no subscript.
_SUPERSCRIPT_OR_SUBSCRIPT = r"\^[^\s^。．]++\^|~[^\s~。．ぁ-ん]++~"

_IN_ORDER = (
    _LINE_COMMENT,
    NEWLINE,
    ENTITY,
    _HARD_BREAK,
    _ESCAPE,
    _set_off(f"(?P<opaque1>{'|'.join(_NOUNS)})"),
    _REFERENCE_WITH_TEXT,
    _HIDDEN_INDEX_TERM,
    _SHOWN_INDEX_TERM,
    _ANCHOR,
    _FOOTNOTE,
    _CITATION,
    _set_off(_LINK),
    _OTHER_MACRO,
    f"(?P<opaque4>{URL})",
    _set_off(f"{_ROLE}(?:{_EMPHASES})"),
    _SUPERSCRIPT_OR_SUBSCRIPT,
)
INLINE = re.compile(rf"(?s)(?=[\r\n -~])(?:{'|'.join(_IN_ORDER)})")
