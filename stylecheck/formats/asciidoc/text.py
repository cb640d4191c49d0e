"""Inline markup. A pair counts even against Japanese letters, since its author meant it to."""

import re

from stylecheck.formats.inline import ENTITY, NEWLINE, SPACE_AFTER, SPACE_BEFORE

_BRACKETED = r"(?:[^\[\]\\]|\\.|\[[^\[\]]*+\])*+"
INLINE = re.compile(
    rf"""(?sx)(?=[\r\n -~])(?:
        [\r\n]++//(?!/)(?P<comment>[^\r\n]*+)
      | {NEWLINE} | {ENTITY}
      | (?P<hard>[ ]\+(?![^\r\n]))
      | \\(?P<literal>[!-/:-@\[-`{{-~])
      | {SPACE_BEFORE}(?P<opaque1>
            ``.*?(?:``|\Z) | `[^`]*+`? | \+\+\+.*?(?:\+\+\+|\Z) | \$\$.*?(?:\$\$|\Z)
          | \+\+[!-*,-~]++\+\+ | (?<![A-Za-z0-9+])(?:\+\+[^+]++\+\+|\+[^\s+][^+]*+\+)
          | \{{[\w:-]++\}}(?!\[)
          | \[\.?(?:line-through|del|strike)\](?:\#\#?)[^\#]*+\#{{0,2}} | <<[^<>,]++>>
        ){SPACE_AFTER}
      | <<[^<>,]++,[ ]*(?P<link1>[^<>]*+)>>
      | \(\(\([^()]*+\)\)\) | \(\((?P<plain>[^()]++)\)\) | \[\[[^\[\]]*+\]\]
      | (?:indexterm|anchor):[\w-]*+\[{_BRACKETED}\]
      | {SPACE_BEFORE}footnote:[\w-]*+\[(?P<footnote>{_BRACKETED})\]
      | cite(?:np)?:(?P<citation>\[{_BRACKETED}\])
      | {SPACE_BEFORE}(?:https?://|link:|xref:|mailto:|\{{[\w-]++\}}(?=\[))[^\s\[\]。]{{0,500}}+
        \[(?:(?P<opaque2>(?:[^\[\]=]*+=[^\[\]]*+)?\])|(?P<link2>[^\[\]^]*+)\^?\]){SPACE_AFTER}
      | (?<![a-z])(?P<opaque3>[a-z][a-z0-9]{{1,15}}:(?!//)[^\s\[\]:]*+\[{_BRACKETED}\]?)
      | (?P<opaque4>https?://[!-'*-;=?-Z^-~]*+)
      | {SPACE_BEFORE}(?:\[[\w .\#-]{{1,80}}\])?(?:
            \*\*(?P<emphasis1>[^*]++)\*\* | __(?P<emphasis2>[^_]++)__
          | \#\#(?P<emphasis3>[^\#]++)\#\#
          | (?<![A-Za-z0-9])(?:
                \*(?=\S)(?P<emphasis4>[^*]++)(?<=\S)\* | _(?=\S)(?P<emphasis5>[^_]++)(?<=\S)_
              | \#(?=\S)(?P<emphasis6>[^\#]++)(?<=\S)\#
            )(?![A-Za-z0-9])
        ){SPACE_AFTER}
      | \^[^\s^]++\^ | ~[^\s~]++~
    )"""
)
