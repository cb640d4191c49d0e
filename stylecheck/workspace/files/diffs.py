"""Unified diffs, in the file's own bytes so that `git apply` and `patch -p1` take them."""

import os
import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from stylecheck.containers.splicing import Change, Splice, apply_splices

_CONTEXT = 3
_LINE = re.compile(rb"[^\n]*\n|[^\n]+")
_NEEDS_QUOTING = re.compile(rb'[\x00-\x1f\x7f"\\]')


class _Run(NamedTuple):
    """Neighbouring lines that all change."""

    first: int
    stop: int
    new: list[bytes]


def unified_diff(name: str, change: Change) -> bytes:
    """Made from the edits, as searching two versions for their differences is quadratic."""
    if not change.splices:
        return b""
    lines = _LINE.findall(change.before.data)
    parts = [b"--- %b\n+++ %b\n" % (_quoted(f"a/{name}"), _quoted(f"b/{name}"))]
    hunks: list[list[_Run]] = []
    for run in _runs(change, lines):
        if not hunks or run.first - hunks[-1][-1].stop > 2 * _CONTEXT:
            hunks.append([])
        hunks[-1].append(run)
    added = 0
    for hunk in hunks:
        first, stop = max(hunk[0].first - _CONTEXT, 0), min(hunk[-1].stop + _CONTEXT, len(lines))
        growth = sum(len(run.new) - (run.stop - run.first) for run in hunk)
        ranges = first + 1, stop - first, first + 1 + added, stop - first + growth
        parts.append(b"@@ -%d,%d +%d,%d @@\n" % ranges)
        added += growth
        for run in hunk:
            parts += _marked(b" ", lines[first : run.first])
            parts += _marked(b"-", lines[run.first : run.stop])
            parts += _marked(b"+", run.new)
            first = run.stop
        parts += _marked(b" ", lines[first:stop])
    return b"".join(parts)


def changed_paragraphs(name: str, before: str, after: str) -> bytes:
    """No patch applies to a Word file, so its changes are remarks that git and patch pass over."""
    parts = []
    for number, pair in enumerate(zip(before.split("\n"), after.split("\n"), strict=True), 1):
        if pair[0] != pair[1]:
            parts.append(b"# %b:%d\n" % (_quoted(name).rstrip(b"\t"), number))
            parts.append("# - {}\n# + {}\n".format(*pair).encode())
    return b"".join(parts)


def _runs(change: Change, lines: list[bytes]) -> Iterator[_Run]:
    starts = [0, *accumulate(map(len, lines))]
    groups: list[list[Splice]] = []

    def line_of(offset: int) -> int:
        return min(bisect_right(starts, offset), len(lines)) - 1

    for splice in change.splices:
        if not groups or line_of(splice.start) > line_of(groups[-1][-1].end) + 1:
            groups.append([])
        groups[-1].append(splice)
    for group in groups:
        first, stop = line_of(group[0].start), line_of(group[-1].end) + 1
        new = apply_splices(change.before.data, group, starts[first], starts[stop])
        yield _Run(first, stop, _LINE.findall(new))


def _marked(mark: bytes, lines: list[bytes]) -> Iterator[bytes]:
    for line in lines:
        yield mark + line + (b"" if line.endswith(b"\n") else b"\n\\ No newline at end of file\n")


def _quoted(name: str) -> bytes:
    """As git writes it: in C's quotes if need be, and with a tab to end a name with spaces."""
    raw = os.fsencode(name)
    escaped = _NEEDS_QUOTING.sub(lambda match: b"\\%03o" % match[0][0], raw)
    if escaped != raw:
        return b'"%b"' % escaped
    return raw + b"\t" if b" " in raw else raw
