"""For people: each finding's line, with its ending underlined and the replacement beside it."""

from bisect import bisect_right
from itertools import accumulate
from typing import TextIO

from click import style

from stylecheck.cli.reporters import Report
from stylecheck.cli.reporters.concise import COLOURS, headline
from stylecheck.cli.terminal import printable, show, width
from stylecheck.workspace.locations import Located

# In terminal cells. A line that wraps would no longer stand above its underline.
_LINE, _MARKED, _LEAST_AFTER = 66, 40, 10
_ELLIPSIS = "..."  # … takes one cell in some terminals and two in others.


def write(report: Report, stream: TextIO) -> None:
    if entries := [f"{headline(*entry)}\n{_snippet(entry[1])}\n" for entry in report.findings()]:
        show("\n".join(entries), stream)


def _snippet(located: Located) -> str:
    finding = located.finding
    before, marked, after = (printable(part.replace("\t", " ")) for part in located.excerpt)
    marked = _clipped(marked, _MARKED)
    room = _LINE - width(marked)
    before = _clipped(before.lstrip(" ")[::-1], room - min(width(after), _LEAST_AFTER))[::-1]
    after = _clipped(after, max(room - width(before), _LEAST_AFTER))
    colour = COLOURS[finding.severity]
    number = f"{located.region.line:>4}"
    underline = " " * width(before) + style("^" * max(width(marked), 1), fg=colour)
    if finding.fixes:
        fix = finding.fixes[0]
        underline += " " + style(printable(fix.replacement or fix.title), fg="green")
        underline += "" if fix.safe else "（要確認）"
    return (
        f"{style(f'{number} |', dim=True)} {before}{style(marked, fg=colour, bold=True)}{after}\n"
        f"{style(' ' * len(number) + ' |', dim=True)} {underline}"
    )


def _clipped(text: str, cells: int) -> str:
    fitting = bisect_right(list(accumulate(map(width, text[: cells + 1]))), cells)
    return text if fitting == len(text) else text[:fitting] + _ELLIPSIS
