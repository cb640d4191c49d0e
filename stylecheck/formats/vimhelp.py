"""Vim's help files, as `:help help-writing` describes them."""

import re

from stylecheck.formats.blocks import Prose, ProseOptions
from stylecheck.formats.inline import SPACE_AFTER, SPACE_BEFORE, read_inline
from stylecheck.formats.lines import Line, lines_of
from stylecheck.formats.reader import Reader
from stylecheck.formats.roles import Role

_TAG = r"\*[^\s*|\"]++\*"
# Keys are often written bare, and a bracket among them has no partner: saiw( と入力します。
_KEYS_WITH_BRACKET = r"(?<![!-~])[!-'*-Z^-z]{0,12}+[(\[][(\[\"']{0,3}+(?=[ ][ぁ-ん])"
# A space beside a tag, a link or an option is what makes Vim see it, so no rule may take it away.
_INLINE = re.compile(
    rf"""(?x)(?=[ -~]){SPACE_BEFORE}(?P<opaque>
        {_TAG} | \|[^\s|]++\| | `[^`]++` | '[^\s']++' | \{{[^\s{{}}]++\}}
      | <Plug>\([\w-]++\) | <[!-;=?-~]++> | \[[a-z+]++\] | CTRL-[!-~]++ | {_KEYS_WITH_BRACKET}
    ){SPACE_AFTER}"""
)
_TRAILING_TAGS = re.compile(rf"(?:(?<!\S)|(?<=[。．])){_TAG}(?:\s++{_TAG}){{0,20}}$")
_OPENS_EXAMPLE = re.compile(r"(?<![!-~])>[a-z0-9]*$")
_RULE = re.compile(r"[-=]{6,}$")
# Not every example is marked with >, so lines of Vim script are passed over as the modeline is.
_SCRIPT = re.compile(r"vim?:\s?\w|:?(?:let|call|set|echo|autocmd|[a-z]?(?:nore)?map) [!-~]|\" ")
_BULLET = re.compile(r"(?:[-*+o•]|\d{1,2}[.)])[ \t]+")
# A command or a key stands to the left of its description, with a tab or several spaces between.
_GUTTER = re.compile(r"(?<![。、．，\s])(?:[ ]*+\t|[ ]{3})\s*+")
# Vim's help has no comments, so ours are written as in plain text.
_COMMENT = re.compile(r"<!--((?:(?!<!--).)*)-->$")
# Help is wrapped at 78 columns, so a much shorter line was ended on purpose.
_SHORTEST_WRAPPED_LINE = 60


def parse(source: str, options: ProseOptions) -> Prose:
    return _HelpReader(source, options).read()


class _HelpReader(Reader):
    _previous = Line(0, 0, "")
    _previous_end = 0
    _is_description = False
    """Whether the open paragraph stands to the right of a command."""

    def read(self) -> Prose:
        # Tables of keys and unmarked examples abound, and have no full stops.
        self.enter(Role.PANEL)
        in_example = False
        for line in lines_of(self.source):
            if in_example and (line.start < line.text_start or not line.text):
                continue
            start, end = line.text_start, line.end
            # An example ends at a line that is not indented, and a < there is not shown.
            if in_example and line.text.startswith("<") and not _COMMENT.match(line.text):
                start = end - len(line.text[1:].lstrip())
            if comment := _COMMENT.search(self.source, start, end):
                self.comment(*comment.span(), comment[1])
                if comment.start() == start:
                    in_example = False
                    continue
                end = comment.start()
            opener = _OPENS_EXAMPLE.search(self.source, start, end)
            in_example = opener is not None
            self._line(line, start, self._trimmed(start, opener.start() if opener else end))
            if in_example:
                self.end_block()
            self._previous = line
        return self.finish()

    def _line(self, line: Line, start: int, end: int) -> None:
        source = self.source
        if tags := _TRAILING_TAGS.search(source, start, end):
            end = self._trimmed(start, tags.start())
        if start == end or _RULE.match(source, start, end) or _SCRIPT.match(source, start, end):
            self.end_block()
        elif source.startswith("*", start) and not self._previous.end:
            # The first line names the file and says in a few words what it is about.
            self.whole(Role.LABEL, start, end, self._inline)
        elif source.endswith("~", start, end):
            self._heading(start, self._trimmed(start, end - 1))
        elif _RULE.match(self._previous.text) and (tags or self._previous.text[0] == "="):
            self._heading(start, end)
        else:
            self._prose(line, start, end)

    def _heading(self, start: int, end: int) -> None:
        self.close("list")
        self.whole(Role.HEADING, start, end, self._inline)

    def _prose(self, line: Line, start: int, end: int) -> None:
        if bullet := _BULLET.match(self.source, start, end):
            start = bullet.end()
            if not self.is_open("list"):
                self.enter(Role.LIST, "list")
            self.start_item()
        elif not self._continues(line):
            self.end_block()
            self.close("list")
            self._is_description = False
        for gutter in _GUTTER.finditer(self.source, start, end):
            self.whole(Role.LABEL, start, gutter.start(), self._inline)
            start, self._is_description = gutter.end(), True
        self.line_break(self._previous_end, start)
        self._inline(start, end)
        self._previous_end = end

    def _continues(self, line: Line) -> bool:
        """Whether a line belongs to the paragraph above it, and not to a term's description."""
        if not self.builder.length or (self._is_description and line.start == line.text_start):
            return False
        previous = self._previous
        if _width(self.source[previous.start : previous.end]) >= _SHORTEST_WRAPPED_LINE:
            return not _TRAILING_TAGS.search(previous.text)
        # A short line such as 省略値: 0 is a paragraph of its own.
        margins = (self.source[each.start : each.text_start] for each in (previous, line))
        is_aligned = len({margin.expandtabs() for margin in margins}) == 1
        return is_aligned and not previous.text[-1].isascii()

    def _inline(self, start: int, end: int) -> None:
        read_inline(self, _INLINE, start, end)

    def _trimmed(self, start: int, end: int) -> int:
        return start + len(self.source[start:end].rstrip())


def _width(line: str) -> int:
    """Japanese characters take two columns."""
    return len(line.expandtabs()) + sum(not character.isascii() for character in line)
