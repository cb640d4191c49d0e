"""How the time and memory of `stylecheck lint` grow when an input is ten times the size."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measuring import STYLECHECK, Measurement, markdown_table, measure
from benchmarks.samples import MARKUP_FORMATS, document
from benchmarks.workspace import Workspace
from stylecheck.formats import Format

Files = dict[str, str]

_THREE_SENTENCES = "同期は毎時始まります。対象は{}件の差分だけです。転送には専用の回線を使う。"


def _many_files(count: int) -> Files:
    return {f"{n // 100}/{n}.md": _THREE_SENTENCES.format(n) for n in range(count)}


def _one_line(size: int) -> Files:
    count = size // len(_THREE_SENTENCES.encode())
    return {"line.md": "".join(map(_THREE_SENTENCES.format, range(count)))}


def _brackets(depth: int) -> Files:
    return {"brackets.md": "これは（" * depth + "中です。" + "）を使う。" * depth}


def _list_levels(depth: int) -> Files:
    return {"list.md": "- " * depth + _THREE_SENTENCES.format(depth)}


def _prose(format: Format, sentences: int) -> Files:
    return {f"prose{format.suffixes[0]}": document(format.name, sentences)}


_SHAPES: dict[str, tuple[Callable[[int], Files], int]] = {
    "files": (_many_files, 1000),
    "bytes on one line": (_one_line, 500_000),
    "nested brackets": (_brackets, 1000),
    "list levels": (_list_levels, 1000),
    **{f"sentences of {format.name}": (partial(_prose, format), 3000) for format in MARKUP_FORMATS},
}


def table(workspace: Workspace) -> str:
    rows = []
    for name, (make, size) in _SHAPES.items():
        small, large = (_lint(make(n), workspace.runs) for n in (size, 10 * size))
        growth = f"{large.seconds / small.seconds:.1f}×, {large.megabytes / small.megabytes:.1f}×"
        rows.append([f"{size:,} {name}", *small.cells, *large.cells, large.refusal or growth])
    return markdown_table(["Input", "Time", "Memory", "Time at 10×", "Memory", "Growth"], rows)


def _lint(files: Files, runs: int) -> Measurement:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, text in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text, "utf-8")
        return measure([STYLECHECK, "lint"], folder, runs, may_refuse=True)
