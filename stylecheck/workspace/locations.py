"""Findings with what a report needs of their text, so that the text itself can be let go."""

from typing import NamedTuple

from stylecheck.engine.findings import Finding
from stylecheck.text.positions import LINE_BREAK, LineIndex

# More than an excerpt can show; a line may be megabytes long.
_MOST_CHARACTERS = 100


class Region(NamedTuple):
    """Counted from 1, in code points. The end is exclusive."""

    line: int
    column: int
    end_line: int
    end_column: int


class Excerpt(NamedTuple):
    before: str
    marked: str
    after: str


class Located(NamedTuple):
    finding: Finding
    region: Region
    excerpt: Excerpt
    edits: list[list[tuple[Region, str]]]
    """Of each fix."""


def locate_findings(text: str, findings: list[Finding]) -> list[Located]:
    if not findings:
        return []
    lines = LineIndex(text)
    return [
        Located(
            finding,
            region_of(lines, finding.start, finding.end),
            _excerpt(lines, finding.start, finding.end),
            [
                [(region_of(lines, edit.start, edit.end), edit.text) for edit in fix.edits]
                for fix in finding.fixes
            ],
        )
        for finding in findings
    ]


def region_of(lines: LineIndex, start: int, end: int) -> Region:
    (line, column), (end_line, end_column) = lines.position(start), lines.position(end)
    return Region(line + 1, column + 1, end_line + 1, end_column + 1)


def _excerpt(lines: LineIndex, start: int, end: int) -> Excerpt:
    first, _ = lines.bounds(lines.position(start)[0])
    _, last = lines.bounds(lines.position(end)[0])
    return Excerpt(
        lines.text[max(first, start - _MOST_CHARACTERS) : start],
        LINE_BREAK.sub("", lines.text[start : min(end, start + _MOST_CHARACTERS)]),
        lines.text[end : min(last, end + _MOST_CHARACTERS)],
    )
