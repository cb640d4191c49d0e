"""The same prose in every format, timed inside one process once its adapter has loaded."""

from statistics import median
from time import perf_counter

import stylecheck
from benchmarks.measuring import markdown_table
from benchmarks.samples import MARKUP_FORMATS, document
from benchmarks.workspace import Workspace

_SENTENCES = 5000


def table(workspace: Workspace) -> str:
    times: dict[str, list[float]] = {format.name: [] for format in MARKUP_FORMATS}
    # The formats take turns, so that a busy moment or a warm cache favours none of them.
    for seed in range(workspace.runs + 1):
        texts = {name: document(name, _SENTENCES, seed) for name in times}
        stylecheck.check(texts["markdown"], select=["mixed-style"])
        for name, text in texts.items():
            started = perf_counter()
            stylecheck.check(text, format=name, select=["mixed-style"])
            times[name].append((perf_counter() - started) / _SENTENCES)
    each = {name: median(seconds[1:]) for name, seconds in times.items()}
    rows = [
        [name, f"{seconds * 1e6:.1f} µs", f"{seconds / each['markdown']:.1f}×"]
        for name, seconds in each.items()
    ]
    return markdown_table(["Format", "Per sentence", "Against Markdown"], rows)
