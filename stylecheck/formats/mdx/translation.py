"""Rewrites MDX as the Markdown that reads the same, and remembers the way back."""

import re
from bisect import bisect_left, bisect_right
from typing import NamedTuple

from stylecheck.formats.blocks import PLACEHOLDER, Comment
from stylecheck.formats.front_matter import without_front_matter
from stylecheck.formats.reader import BLANK_LINE

# Neither is text to the Markdown adapter, so no edit can reach into or across them.
_NOUN = f"&#{ord(PLACEHOLDER)};"
_NOTHING = "<span>"

_CONTAINER = re.compile(
    r"|article|aside|dd|details|div|li|main|p|section|ol|ul|dl|(?:[A-Z][\w.]*?)??(?:Accordion"
    r"|Admonition|Alert|Aside|Box|Callout|Card|Caution|Collapsible|Column|Container|Danger|DeepDive"
    r"|Details|Fragment|Hint|Important|Info|Intro|Layout|Message|Note|Notice|Only|Pitfall|Recap"
    r"|Section|Step|Tab|TabItem|TabPanel|Tip|Warning|Wrapper)(?:s|Group|Grid)?"
)
"""The elements whose children are paragraphs of the author's. Those of any other are skipped."""
_NOT_CONTAINER = re.compile("Code|Quote|Chat|Console|Terminal|Output|Error")
_LISTS = ("ol", "ul", "dl")
_INLINE = {name: name for name in ("a", "b", "br", "em", "i", "strong", "rp", "rt", "sub", "sup")}
_INLINE |= dict.fromkeys(("abbr", "dfn", "ins", "rb", "ruby", "small", "span", "u"), "span")
_INLINE |= {"Link": "a", "mark": "em", "Highlight": "em"}
_DEEPEST_INDENT = 40
_VOID = ("br", "hr", "img", "input")

_TOKEN = re.compile(
    r"""(?mx)
    ^(?P<indent>[ \t]*+)(?:
        (?:(?:[-*+>]|\d+[.)])[ \t]*+){0,8}(?P<fence>`{3,}+(?![^`\r\n]*+`)|~{3,})
      | (?<![ \t])(?P<module>
            import[ ](?=[{*"']|[\w$]++(?:,|[ ]from[ ]))
          | export[ ](?=[{*]|(?:async|class|const|default|function|let|var)\b)
        )
      | (?<=[ \t])(?=\S)
    )
  | (?=[\\`$<{])(?:
        \\. | (?P<ticks>`++) | \$\$(?:[^$]|\$(?!\$))*+(?:\$\$)? | \$[^\s$][^$\r\n]*+(?<=\S)\$
      | <!--(?P<comment>(?s:.*?))(?:-->|\Z)
      | (?P<tag><(?P<closes>/?)(?P<name>[A-Za-z][\w.-]*+(?=[\s/>{])|(?=>)))
      | (?P<expression>\{)
    )"""
)
_SCRIPT = re.compile(
    r"""(?sx) /\*(?P<comment>.*?)(?:\*/|\Z) | (?<![:\w])//(?P<line>[^\r\n]*+)
      | \\. | "(?:[^"\\\r\n]|\\.)*+" | (?<!\w)'(?:[^'\\\r\n]|\\.)*+' | `(?:[^`\\]|\\.)*+`?
      | (?P<open>[{(\[]) | (?P<close>[})\]]) | """
    + rf"(?P<blank>{BLANK_LINE})"
)
_ATTRIBUTE = re.compile(r""""[^"]*+"?|'[^']*+'?|[{>]""")
_BLANK_LINE = re.compile(BLANK_LINE)
_REST_OF_LINE = re.compile(r"[ \t]*(?:[\r\n]|\Z)")
_FIRST_CHILD = re.compile(r"\s*\n([ \t]*)")
_TICKS = re.compile("`+")


class _Container(NamedTuple):
    indent: int
    """Where its tag stands in the Markdown, and so where its children should."""
    margin: int
    """How much further they are indented in the source."""


class Translation:
    def __init__(self, source: str) -> None:
        self.source = without_front_matter(source)
        self.comments: list[Comment] = []
        self._parts: list[str] = []
        self._copied = self._length = 0
        # Where each replacement starts in the Markdown, and where it ends there and in the source.
        self._starts: list[int] = []
        self._ends: list[tuple[int, int]] = []
        self._source_starts: list[int] = []
        self._containers = [_Container(0, 0)]
        self._skipped: list[tuple[str, int]] = []
        self._line_text = self._indent = 0
        self._flow_end = -1
        self._ticks: dict[int, list[int]] | None = None
        self._paragraph_end = 0

    def source_offset(self, offset: int, *, is_end: bool = False) -> int:
        index = (bisect_left if is_end else bisect_right)(self._starts, offset) - 1
        if index < 0:
            return offset
        end, source_end = self._ends[index]
        if offset < end:
            return source_end if is_end else self._source_starts[index]
        return source_end + offset - end

    def markdown(self) -> str:
        source, at = self.source, 0
        while match := _TOKEN.search(source, at):
            at = self._token(match)
        if self._skipped:
            self._replace(self._skipped[0][1], len(source), "")
        return "".join([*self._parts, source[self._copied :]])

    def _replace(self, start: int, end: int, text: str) -> None:
        kept = self.source[self._copied : start]
        self._parts += kept, text
        self._starts.append(self._length + len(kept))
        self._source_starts.append(start)
        self._length += len(kept) + len(text)
        self._ends.append((self._length, end))
        self._copied = end

    def _token(self, match: re.Match[str]) -> int:
        """Translate what starts here, and give where to go on."""
        start, end = match.span()
        if match["indent"] is not None:
            self._indentation(*match.span("indent"))
        if fence := match["fence"]:
            closer = re.compile(rf"(?m)^[ \t>]*+{fence}{fence[0]}*+[ \t]*\r?$").search(
                self.source, end
            )
            end = closer.end() if closer else len(self.source)
            self._put(match.start("fence"), end, "#")  # An empty heading, to keep the structure.
        elif match["module"]:
            end = self._script_end(end, "blank")
            self._put(start, end, "")
        elif match["ticks"]:
            end = self._code_end(start, end)
        elif match["comment"] is not None:
            self.comments.append(Comment(start, end, match["comment"]))
            self._put(start, end, "" if self._is_alone(start, end) else _NOTHING)
        elif match["expression"]:
            end = self._script_end(start, "close")
            is_silent = (
                self.source[start + 1 : end].lstrip().startswith(("/*", "//", "#", "' '", '" "'))
            )
            alone = self._is_alone(start, end) and (is_silent or len(self._containers) == 1)
            self._put(start, end, "" if alone else _NOTHING if is_silent else _NOUN)
        elif match["tag"]:
            end = self._tag_end(end)
            self._tag(match["name"], start, end, closes=bool(match["closes"]))
        return end

    def _put(self, start: int, end: int, text: str) -> None:
        if not self._skipped:
            self._replace(start, end, text)

    def _indentation(self, start: int, end: int) -> None:
        """JSX is indented for looks, where Markdown would take that for code."""
        indent, margin = self._containers[-1]
        cut = max(min(margin, end - start - indent), 0)
        self._line_text, self._indent = end, end - start - cut
        if cut:
            self._put(start, start + cut, "")

    def _starts_line(self, start: int) -> bool:
        return start in (0, self._line_text) or self.source[start - 1] == "\n"

    def _is_alone(self, start: int, end: int) -> bool:
        return self._starts_line(start) and _REST_OF_LINE.match(self.source, end) is not None

    def _tag(self, name: str, start: int, end: int, *, closes: bool) -> None:
        is_empty = self.source.endswith("/>", start + 2, end) or name in _VOID
        if self._skipped:
            if name != self._skipped[0][0] or is_empty:
                return
            if not closes:
                self._skipped.append((name, start))
                return
            start = self._skipped.pop()[1]
        elif name in _INLINE:
            tag = f"<{'/' * closes}{_INLINE[name]}>"
            # Alone on a line, a tag would open a block of raw HTML.
            self._replace(start, end, tag + _NOTHING * self._is_alone(start, end))
            return
        elif _CONTAINER.fullmatch(name) and not _NOT_CONTAINER.search(name) and not is_empty:
            self._container(name, start, end, closes=closes)
            return
        elif not closes and not is_empty:
            self._skipped.append((name, start))
            return
        self._put(start, end, "" if self._is_alone(start, end) else _NOUN)

    def _container(self, name: str, start: int, end: int, *, closes: bool) -> None:
        container = self._containers[-1]
        if not closes:
            column = self._indent if start == self._line_text else container.indent
            child = _FIRST_CHILD.match(self.source, end)
            margin = len(child[1]) - column if child else container.margin
            self._containers.append(container := _Container(column, margin))
        elif len(self._containers) > 1:
            self._containers.pop()
        indent = " " * min(container.indent, _DEEPEST_INDENT)
        tag = f"<{'/' * closes}{name}>" if name in _LISTS else ""
        if self._starts_line(start) or start == self._flow_end:
            # An empty heading ends a list that the element's children had opened.
            self._replace(start, end, f"\n\n{indent}{tag or '#'}\n\n{indent}")
            self._flow_end = end
        else:
            # A new paragraph would take the text out of its quotation, item or cell.
            self._replace(start, end, _NOTHING + (tag or "<br>"))

    def _tag_end(self, at: int) -> int:
        while match := _ATTRIBUTE.search(self.source, at):
            if match[0] == ">":
                return match.end()
            at = self._script_end(match.start(), "close") if match[0] == "{" else match.end()
        return len(self.source)

    def _script_end(self, start: int, until: str) -> int:
        """Where JavaScript ends: at its last closing bracket, or at a blank line outside any."""
        depth = 0
        for match in _SCRIPT.finditer(self.source, start):
            kind = match.lastgroup
            if kind in ("comment", "line"):
                end = match.end() + self.source.startswith("}", match.end())
                wrapped = self.source.endswith("{", 0, match.start()) and end > match.end()
                span = (match.start() - 1, end) if wrapped else match.span()
                self.comments.append(Comment(*span, match[kind]))
            depth += (kind == "open") - (kind == "close")
            if kind == until and depth <= 0:
                return match.start() if kind == "blank" else match.end()
        return len(self.source)

    def _code_end(self, start: int, end: int) -> int:
        """After the next run of as many backticks in the paragraph, if there is one."""
        if self._ticks is None:
            self._ticks = {}
            for run in _TICKS.finditer(self.source):
                self._ticks.setdefault(len(run[0]), []).append(run.end())
        if self._paragraph_end < end:
            blank = _BLANK_LINE.search(self.source, end)
            self._paragraph_end = blank.start() if blank else len(self.source)
        ends = self._ticks.get(end - start, [])
        index = bisect_right(ends, end)
        return ends[index] if index < len(ends) and ends[index] <= self._paragraph_end else end
