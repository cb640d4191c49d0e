"""Word files, notebooks, catalogs and Vim help against Markdown, from bytes to findings.

It times the real files of each kind in the folder. For a kind with none, it generates one.
"""

from pathlib import Path
from statistics import median
from time import process_time

from benchmarks.container_samples import WRITERS
from benchmarks.measuring import markdown_table
from benchmarks.samples import document
from benchmarks.workspace import Workspace
from stylecheck.containers.opening import format_of_file, is_lock_file, open_container
from stylecheck.document.document import Document
from stylecheck.document.settings import Settings
from stylecheck.engine.inspection import Inspection
from stylecheck.formats import Format
from stylecheck.workspace.locations import locate_findings

_GENERATED_SENTENCES = 5000


def table(workspace: Workspace) -> str:
    inputs = {suffix: _files(workspace.original, suffix) for suffix in (".md", *WRITERS)}
    times: dict[str, list[float]] = {suffix: [] for suffix in inputs}
    # The kinds take turns, and the first round only loads what each needs.
    for _ in range(workspace.runs + 1):
        for suffix, (_, files) in inputs.items():
            times[suffix].append(_seconds(files, _format(suffix)))
    counts = {suffix: _sentences(files, _format(suffix)) for suffix, (_, files) in inputs.items()}
    each = {suffix: median(times[suffix][1:]) / max(counts[suffix], 1) for suffix in inputs}
    rows = [
        [
            f"`{s}`",
            inputs[s][0],
            counts[s],
            f"{each[s] * 1e6:.0f} µs",
            f"{each[s] / each['.md']:.1f}×",
        ]
        for s in inputs
    ]
    return markdown_table(["Kind", "Files", "Sentences", "Per sentence", "Against Markdown"], rows)


def _files(folder: Path, suffix: str) -> tuple[str, list[bytes]]:
    if paths := [path for path in sorted(folder.rglob(f"*{suffix}")) if not is_lock_file(path)]:
        return str(len(paths)), [path.read_bytes() for path in paths]
    write = WRITERS.get(suffix, str.encode)
    return "generated", [write(document("markdown", _GENERATED_SENTENCES))]


def _format(suffix: str) -> Format:
    format = format_of_file(Path(f"a{suffix}"))
    assert format
    return format


def _seconds(files: list[bytes], format: Format) -> float:
    started = process_time()
    for data in files:
        container = open_container(data, format)
        locate_findings(container, Inspection(container.text, format, Settings()).findings)
    return process_time() - started


def _sentences(files: list[bytes], format: Format) -> int:
    """Count in every scope, since a table's cell is as much work to read as a sentence."""
    texts = (open_container(data, format).text for data in files)
    return sum(len(Document(text, format, Settings()).sentences) for text in texts)
