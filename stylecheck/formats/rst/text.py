"""Inline markup. Its boundaries are taken loosely, as many Japanese projects configure them."""

import re

from stylecheck.formats.inline import NEWLINE, SPACE_AFTER, SPACE_BEFORE, read_inline
from stylecheck.formats.notation import TEMPLATE, URL
from stylecheck.formats.reader import Reader
from stylecheck.formats.roles import Role

# The names of the groups say how each construct reads: see `read_inline`.
_LITERAL = r"(?P<opaque1>``(?:(?!``(?!`)).)*+``)"
_REFERENCE_WITH_TEXT = r":(?:ref|doc|any|download|term):`(?P<link1>[^`<]*[^`<\s])\s*+<[^`<]*+`"
_EMPHASIS_ROLE = r":(?:emphasis|strong|dfn):`(?P<emphasis1>[^`]++)`"
_RUBY = r":ruby:`(?P<ruby>[^`<\s]++)[^`]*+`"
_CITATION_ROLE = r"(?P<citation1>:(?:foot)?cite(?::\w+)?:`[^`]*+`)"
_LINK = r"`(?P<other1>[^`<]*[^`<\s])\s++<[^`<]*+`(?=_)__?"
_OTHER_ROLE = r":(?P<role>[\w.+-]{1,40}(?::[\w.+-]{1,40}){0,2}):`(?P<other2>[^`]*+)`"
_INTERPRETED = r"(?P<opaque2>`[^`]++`(?:__?|:[\w-]{1,40}:)?)"
_STRONG = r"\*\*(?=\S)(?P<emphasis2>[^*]++)(?<=\S)\*\*"
_EMPHASIS = r"(?<![A-Za-z0-9])\*(?=\S)(?P<emphasis3>[^*]++)(?<=\S)\*"
# The bars in P(a|b) と P(a|c) are no substitution.
_SUBSTITUTION = r"(?<![A-Za-z0-9])(?P<opaque3>\|[^\s|][^|。．]*+(?<=\S)\|_{0,2})"
_FOOTNOTE_MARK = r"\[(?:\d+|#[\w.-]*+|\*)\]_"
_CITATION = r"(?P<citation2>\[[\w.-]++\]_)"
# A word is a target's name from a space on (まず 設定_ を). With no space, its start is unknown.
_WORD_AS_REFERENCE = r"(?P<opaque4>(?:(?<!\S)\w{1,20}?)?(?<=[^\x00-\x7f])__?)(?!\w)"
_SET_OFF = "|".join(
    (
        *(_LITERAL, _REFERENCE_WITH_TEXT, _EMPHASIS_ROLE, _RUBY, _CITATION_ROLE, _LINK),
        *(_OTHER_ROLE, _INTERPRETED, _STRONG, _EMPHASIS, _SUBSTITUTION, _FOOTNOTE_MARK),
        *(_CITATION, _WORD_AS_REFERENCE),
    )
)
_ESCAPE = r"\\ |\\(?P<literal>[^\r\n])"
_INLINE = re.compile(
    r"(?s)(?:(?=[\r\n \\`:*|\[_h{])|(?<!\S))"
    rf"(?:{NEWLINE}|{_ESCAPE}|(?P<opaque5>{URL}|{TEMPLATE})|{SPACE_BEFORE}(?:{_SET_OFF}){SPACE_AFTER})"
)


class TextReader(Reader):
    REFERENCE = r"`([^`<]++)`_|(?<!\w)(\w+)_(?!\w)"

    def inline(self, start: int, end: int) -> None:
        read_inline(self, _INLINE, start, end, self.link_or_role)

    def link_or_role(self, match: re.Match[str]) -> None:
        if match["role"] is None:
            self.link(match)
        elif match["role"] in self.options.read:
            self.inline(*match.span("other2"))
        else:
            self.stand_in(*match.span())

    def link(self, match: re.Match[str]) -> None:
        """`text <url>`_ also gives the address a name, which an edit would take from its users."""
        self.enter(Role.LINK)
        if match["other1"] in self.references:
            self.stand_in(*match.span("other1"), match["other1"])
        else:
            self.inline(*match.span("other1"))
        self.leave()
