"""Reads a translated message. A catalog does not name its markup, so all the usual ones count."""

import re

from stylecheck.formats.inline import ENTITY, SPACE_AFTER, SPACE_BEFORE, read_inline
from stylecheck.formats.reader import Reader
from stylecheck.formats.roles import Role

_BACKTICKS = r"""
      (?P<opaque1>``[^\n]*?(?:``(?!`)|$))
    | (?::(?:ref|doc|any|term):|\{(?:ref|doc|term)\})`(?P<link1>[^`<]*[^`<\s])\s*+<[^`<]*+`
    | `(?P<link2>[^`<]*[^`<\s])\s++<[^`<]*+`(?=_)__?
    | (?P<opaque2>(?:(?::[\w.+-]{1,40}){1,3}:|\{[\w:-]{1,40}\})?`[^`\n]*+`(?:__?)?)
"""
_EMPHASIS_AND_LINKS = r"""
      \*\*(?=\S)(?P<emphasis1>[^*]++)(?<=\S)\*\*
      # Sphinx's catalogs write the name of a parameter in italics.
    | (?P<opaque3>\*\w[ -)+-~]*+\*)
    | (?<![A-Za-z0-9])\*(?=\S)(?P<emphasis2>[^*]++)(?<=\S)\*
    | (?P<opaque4>!\[[^\[\]]*+\]\([^()]*+\)|\|[\w -]{1,40}\|)
    | \[(?:\d+|\#[\w.-]*+|\*)\]_ | \[\^[\w-]++\]
    | \[(?P<link3>[^\[\]]++)\](?:\((?:[^()]|\([^()]*+\))*+\)|\[[^\[\]]*+\])
"""
# These are the placeholders of printf, Python, Qt, Ruby, the shell and template languages.
_PLACEHOLDER = r"""
    (?P<opaque5>
        %(?:\(\w+\)|\d+\$)?[-+\#0']{0,3}[\d.*]{0,6}(?:hh?|ll?|[Lzjt])?[A-Za-z@] | %\d+
      | \{\{[^{}]*+\}\} | [$%]?\{[ -z|~]*+\} | \$\w[A-Za-z0-9_]*+(?<=[!-~])
    )
"""
_CODE_TAGS = "code|kbd|samp|tt|var|pre|literal|command|filename|option|userinput|replaceable"
_TAGS = rf"""
      (?P<opaque6><(?:{_CODE_TAGS})\b[^<>]*+>[^<]*+(?:</\w+>)?)
    | <a\ [^<>]*+>(?P<link4>[^<]*+)</a>
    | (?P<hard><br\s*+/?>|</?(?:p|li)>)
    | </[A-Za-z]\w*+> | <(?:a|b|em|i|small|span|strong|u|emphasis|ulink|link)\b[^<>]*+>
    | (?P<opaque7>(?:(?<![A-Za-z])[BCEIL])?<[!-;=?-~][ -;=?-~]*+>)
    | {ENTITY}
"""
# The spaces beside markup are kept from the rules, since reStructuredText cannot do without them.
_INLINE = re.compile(
    rf"""(?x)(?=[\n \\`:*|\[!%${{<&BCEIL])(?:
        (?P<other>\n[ \t\n]*+) | \\[ ] | (?<=:):$ | \\(?P<literal>[!-/:-@\[-`])
      | {SPACE_BEFORE}(?:{_BACKTICKS}|{_EMPHASIS_AND_LINKS}|{_PLACEHOLDER}|{_TAGS}){SPACE_AFTER}
    )"""
)

_FULL_STOP = re.compile(r"。|．(?!．)(?<!．．)|[ぁ-ん]\.(?![.\w])")
_OTHER_END = re.compile(r"[ぁ-ん] ?[:：!?！？]+\s*$")
_LEAD_IN = re.compile(r"(?:ます|です|ません|ください|である|だ) ?[:：]+\s*$")
# Below this length, 置換する: and 元に戻す？ name a control.
_SHORTEST_UNSTOPPED_SENTENCE = 12
# Documentation's catalogs also hold its code samples, in which only the comments are translated.
_OPENS_LIKE_CODE = re.compile(r"```|\$ |//|/\*|#|<!--|>>> ")
_COMMENT_OR_PROMPT = re.compile(r'(?<!\S)(?:#|//|>>>) |"""')


class MessageReader(Reader):
    def message(self, role: Role, start: int, end: int) -> None:
        """Neighbouring messages with one role make up one list or table."""
        if role != self.innermost:
            self.unwind(0)
            self.enter(role, role)
        if role is Role.LIST:
            self.start_item()
        text = self.source[start:end]
        if _OPENS_LIKE_CODE.match(text) or (
            "\n" in text.strip() and _COMMENT_OR_PROMPT.search(text)
        ):
            return
        is_long = len(text) >= _SHORTEST_UNSTOPPED_SENTENCE
        if (
            _FULL_STOP.search(text)
            or _LEAD_IN.search(text)
            or (is_long and _OTHER_END.search(text))
        ):
            self._inline(start, end)
            self.end_block()
        else:
            self.whole(Role.LABEL, start, end, self._inline)

    def _inline(self, start: int, end: int) -> None:
        read_inline(self, _INLINE, start, end, lambda match: self.newlines(*match.span()))
