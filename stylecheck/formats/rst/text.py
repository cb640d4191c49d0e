"""Inline markup. Its boundaries are taken loosely, as many Japanese projects configure them."""

import re

from stylecheck.formats.inline import NEWLINE, SPACE_AFTER, SPACE_BEFORE, read_inline
from stylecheck.formats.reader import Reader, Role

_INLINE = re.compile(
    rf"""(?sx)(?=[\r\n \\`:*|\[_])(?:
        {NEWLINE} | \\[ ] | \\(?P<literal>[^\r\n])
      | {SPACE_BEFORE}(?:
            (?P<opaque1>``.*?(?:``(?!`)|\Z))
          | :(?:ref|doc|any|download|term):`(?P<link1>[^`<]*[^`<\s])\s*+<[^`<]*+`
          | :(?:emphasis|strong|dfn):`(?P<emphasis1>[^`]++)`
          | :ruby:`(?P<ruby>[^`<\s]++)[^`]*+`
          | (?P<citation1>:(?:foot)?cite(?::\w+)?:`[^`]*+`)
          | `(?P<other>[^`<]*[^`<\s])\s++<[^`<]*+`(?=_)__?
          | (?P<opaque2>(?:(?::[\w.+-]{{1,40}}){{1,3}}:)?`[^`]*+`?(?:__?|:[\w-]{{1,40}}:)?)
          | \*\*(?=\S)(?P<emphasis2>[^*]++)(?<=\S)\*\*
          | (?<![A-Za-z0-9])\*(?=\S)(?P<emphasis3>[^*]++)(?<=\S)\*
          | (?P<opaque3>\|[^\s|][^|]*+(?<=\S)\|_{{0,2}})
          | \[(?:\d+|\#[\w.-]*+|\*)\]_
          | (?P<citation2>\[[\w.-]++\]_)
          | (?<=[^\x00-\x7f])(?P<opaque4>__?)(?!\w)
        ){SPACE_AFTER}
    )"""
)


class TextReader(Reader):
    REFERENCE = r"`([^`<]++)`_|(?<!\w)(\w+)_(?!\w)"

    def inline(self, start: int, end: int) -> None:
        read_inline(self, _INLINE, start, end, self.link)

    def link(self, match: re.Match[str]) -> None:
        """`text <url>`_ also gives the address a name, which an edit would take from its users."""
        self.enter(Role.LINK)
        if match["other"] in self.references:
            self.stand_in(*match.span("other"), match["other"])
        else:
            self.inline(*match.span("other"))
        self.leave()
