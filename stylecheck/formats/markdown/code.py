"""Passes code, in which no extension applies, and tells it from directives in the same fences."""

import re
from bisect import bisect_right
from collections import defaultdict
from functools import cached_property, lru_cache

from stylecheck.formats.blocks import ProseOptions
from stylecheck.formats.lines import ends_line, line_end, margin_before, paragraph_end, starts_line
from stylecheck.formats.markdown.containers import ContainerScanner, names_of
from stylecheck.formats.masking import Mark, Meaning
from stylecheck.formats.roles import Role

SIMPLE_CODE_SPAN = r"`[^`\n]++`(?!`)"
ESCAPE = r"\\[$%*<^`{\\]"
SIMPLE_CODE_BLOCK = r"`(?<=\n`)``[a-z]++\r?\n[^`]*+(?<=\n)```(?=\r?\n)"

_BRACE = re.compile(r"[ \t]*\{")
_MARKDOWN = re.compile(r"[ \t]*(?:markdown|mdx?)\b")
_FENCE_LINE = re.compile(r"\n {0,3}```(?P<language>[^`\r\n]*+)(?=(?:\r?\n|\Z)(?P<next>[ \t]*+\S)?)")


class CodeScanner(ContainerScanner):
    def __init__(self, source: str, options: ProseOptions) -> None:
        super().__init__(source, options)
        self.unclosed: list[tuple[str, int, int]] = []
        """The opener and range of each fence that runs on because nothing closes it."""
        self._directive_fences: list[str] = []
        self._next: dict[str, int] = {}
        self._paragraph_end = -1

    def find(self, closer: str, start: int) -> int:
        """The next offset of `closer`, or -1. Many openers with no closer cost only one search."""
        if 0 <= self._next.get(closer, 0) <= start:
            self._next[closer] = self.source.find(closer, start)
        return self._next[closer]

    def paragraph_end(self, start: int) -> int:
        if self._paragraph_end < start:
            self._paragraph_end = paragraph_end(self.source, start)
        return self._paragraph_end

    def literal(self, start: int, end: int) -> int:
        """Pass an escaped mark, or code of the usual kinds."""
        return end

    def backticks(self, start: int, end: int) -> int:
        source = self.source
        is_fence = end - start >= 3 and starts_line(source, start)
        if is_fence and source.find("`", end, line_end(source, end)) < 0:
            return self._fence(start, end)
        # A code span ends at the next run of as many backticks in its paragraph.
        ends = self._backtick_runs[end - start]
        index = bisect_right(ends, end)
        return ends[index] if index < len(ends) and ends[index] <= self.paragraph_end(end) else end

    @cached_property
    def _backtick_runs(self) -> dict[int, list[int]]:
        """Where the runs of each length end."""
        runs = defaultdict(list)
        for run in re.finditer("`+", self.source):
            runs[len(run[0])].append(run.end())
        return runs

    def tildes(self, start: int, end: int) -> int | None:
        return self._fence(start, end) if starts_line(self.source, start) else None

    def _fence(self, start: int, end: int) -> int:
        fence, fences = self.source[start:end], self._directive_fences
        if fences and fence.startswith(fences[-1]) and ends_line(self.source, end):
            self.close(Mark(start, end, Meaning.CLOSE, True, fences.pop()))
            return end
        if _BRACE.match(self.source, end) and (directive := self.directive(start)):
            opener, role = directive
            if role is not Role.UNKNOWN:
                fences.append(fence)
                return self.open_container(opener, fence, role)
            self.unknown.append((names_of(opener)[0], end, self.code_end(start, end)))
            return self.unknown[-1][2]
        if fence == "```" and (sample_end := _end_of_nesting_sample(self.source, end)):
            self.hide(start, sample_end)
            return sample_end
        return self.code_end(start, end)

    def code_end(self, start: int, end: int) -> int:
        """Where fenced code ends: at its closing fence, or with the item or quotation it is in."""
        fence, margin = self.source[start:end], margin_before(self.source, start) or ""
        is_nested = bool(margin.strip("\ufeff ")) or len(margin) >= 4
        if closer := self.closing_fence(fence, end, is_nested=is_nested):
            return closer.end()
        return self.unclosed_code_end(start, end)

    def closing_fence(self, fence: str, start: int, *, is_nested: bool) -> re.Match[str] | None:
        if not is_nested and self.find(fence, start) < 0:
            return None
        return _closing_fence(fence, is_nested).search(self.source, start)

    def unclosed_code_end(self, start: int, end: int) -> int:
        fence = self.source[start:end]
        if margin_before(self.source, start) and (
            unindented := self.closing_fence(fence, end, is_nested=True)
        ):
            return unindented.start()
        self.unclosed.append((fence, end, len(self.source)))
        return len(self.source)


def _end_of_nesting_sample(source: str, start: int) -> int | None:
    """Where a sample of Markdown ends, if it has code in fences that are no shorter than its own.

    CommonMark ends it with the first such code, and takes the rest of the sample for prose.
    """
    if not _MARKDOWN.match(source, start):
        return None
    has_code = is_in_code = False
    for line in _FENCE_LINE.finditer(source, start):
        language = line["language"].strip()
        if _MARKDOWN.match(language):
            return None
        if is_in_code:
            is_in_code = bool(language)
        elif language or (has_code and line["next"]):
            has_code = is_in_code = True
        else:
            return line.end() if has_code else None
    return None


@lru_cache(maxsize=16)
def _closing_fence(fence: str, is_nested: bool) -> re.Pattern[str]:
    """Code in an item or a quotation also ends at a line that is not indented."""
    closer = rf"[ \t>]*+{fence}{fence[0]}*+(?=[ \t]*+(?:\r?\n|\Z))"
    return re.compile(rf"\n(?:{closer}|(?=[^\s>]))" if is_nested else rf"\n{closer}")
