"""Plain text: paragraphs between blank lines, with the conventions of mail and READMEs."""

import re

from stylecheck.formats.blocks import Prose, ProseOptions
from stylecheck.formats.inline import read_inline
from stylecheck.formats.lines import Line, lines_of
from stylecheck.formats.notation import TEMPLATE
from stylecheck.formats.reader import Reader
from stylecheck.formats.roles import Role

_COMMENT = re.compile(r"<!--((?:(?!<!--).)*)-->$")
_BLANK_OR_RULE = re.compile(r'\s*(?:[-=＝─━*~^"+]{3,})?\s*$')
_QUOTE_MARKS = re.compile(r"\s*[>＞][>＞\s]*")
_HEADING = re.compile(r"#+ |[■□◆【][^。．]*$")
_UNDERLINE = re.compile(r'([-=＝─━*~^"+])\1{2,}\s*')
_TEMPLATE = re.compile(f"(?P<opaque>{TEMPLATE})")
_FENCE = "```"
# Hatena's notation, in which many old posts are kept, sets code between >|perl| and ||<.
_HATENA_OPENER, _HATENA_CLOSER = re.compile(r">\|[\w?+#-]*\|"), "||<"


def parse(source: str, options: ProseOptions) -> Prose:
    return _TextReader(source, options).read()


class _TextReader(Reader):
    previous_end = 0

    def read(self) -> Prose:
        fence: Line | None = None
        lines = list(lines_of(self.source))
        for line, below in zip(lines, [*lines[1:], lines[-1]], strict=True):
            if _is_fence(line.text, fence):
                self.end_block()
                fence = None if fence else line
            elif not fence:
                self.line(
                    line.start, line.end, is_underlined=bool(_UNDERLINE.fullmatch(below.text))
                )
        if fence:
            opener = _FENCE if fence.text.startswith(_FENCE) else fence.text
            self.pass_over(opener, fence.end, len(self.source), unclosed=True)
        return self.finish()

    def line(self, start: int, end: int, *, is_underlined: bool) -> None:
        source = self.source
        if comment := _COMMENT.search(source, start, end):
            self.comment(*comment.span(), comment[1])
            end = comment.start()
        if quote_marks := _QUOTE_MARKS.match(source, start, end):
            start = quote_marks.end()
            if not self.is_open(">"):
                self.enter(self.configured(Role.QUOTATION), ">")
        else:
            self.close(">")
        if _BLANK_OR_RULE.match(source, start, end):
            self.end_block()
        elif _HEADING.match(source, start, end) or (is_underlined and self.is_title(start, end)):
            self.whole(Role.HEADING, start, end, self.text)
        else:
            self.line_break(self.previous_end, start)
            read_inline(self, _TEMPLATE, start, end)
            self.previous_end = end

    def is_title(self, start: int, end: int) -> bool:
        """A rule under a line may also close a paragraph, which has a full stop or more lines."""
        return not self.builder.length and not re.search("[。．]", self.source[start:end])


def _is_fence(line: str, opener: Line | None) -> bool:
    """Whether a line opens a block of code, or closes the one that `opener` has opened."""
    if opener and not opener.text.startswith(_FENCE):
        return line.endswith(_HATENA_CLOSER)
    if line.startswith(_FENCE):
        return _FENCE not in line.lstrip("`")
    return not opener and _HATENA_OPENER.fullmatch(line) is not None
