"""Tells whether files have changed, without reading them."""

from collections.abc import Iterable
from pathlib import Path


def stamps(paths: Iterable[Path]) -> dict[Path, object]:
    """Return a value for each file that differs once the file is changed, made or removed."""
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size
