"""Times whole processes, and finds their peak memory."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryFile
from typing import NamedTuple

import psutil

STYLECHECK = str(Path(sys.executable).with_name("stylecheck"))

# An installed package has its bytecode. Nothing else is kept from one run to the next.
_ENVIRONMENT = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
_SECONDS_BETWEEN_SAMPLES = 0.002


class Measurement(NamedTuple):
    seconds: float
    megabytes: float
    refusal: str
    """The error, if the command exited with 2."""

    @property
    def cells(self) -> list[str]:
        return [f"{self.seconds:.3f} s", f"{self.megabytes:.0f} MB"]


def measure(
    command: Sequence[str | Path],
    folder: Path,
    runs: int,
    *,
    prepare: Callable[[], object] = lambda: None,
    may_refuse: bool = False,
) -> Measurement:
    """The median time. Watching memory slows a process, so that has a run of its own, first."""

    def start() -> subprocess.Popen[bytes]:
        quiet = subprocess.DEVNULL
        return subprocess.Popen(command, cwd=folder, env=_ENVIRONMENT, stdout=quiet, stderr=errors)

    with TemporaryFile() as errors:
        prepare()
        process = start()
        megabytes = _peak_bytes(process) / 1e6
        errors.seek(0)
        complaint = errors.read().decode(errors="replace").strip()
        failed = process.returncode not in (0, 1) or "Traceback" in complaint
        if failed and not (may_refuse and process.returncode == 2):
            sys.exit(f"{command[0]} exited with {process.returncode}: {complaint}")
        times = []
        for _ in range(runs):
            prepare()
            started = time.perf_counter()
            start().wait()
            times.append(time.perf_counter() - started)
    return Measurement(median(times), megabytes, complaint if failed else "")


def _peak_bytes(process: subprocess.Popen[bytes]) -> int:
    """Of the process and its children together, counting once the pages that they share."""
    parent = psutil.Process(process.pid)
    peak = 0
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [p.memory_full_info() for p in (parent, *parent.children(recursive=True))]
            together = sum(getattr(memory, "pss", memory.rss) for memory in family)
            peak = max(peak, together, *(memory.rss for memory in family))
        time.sleep(_SECONDS_BETWEEN_SAMPLES)
    return peak


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
