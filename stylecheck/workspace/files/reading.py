"""Reads a file's bytes, up to a limit."""

import sys
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO

from stylecheck.text.errors import StylecheckError

MAX_BYTES = 64 * 1024 * 1024


def standard_input() -> bytes:
    """It can be read only once, and a command that fails may have to print it back."""
    return _head_of(sys.stdin.buffer)


@lru_cache(maxsize=1)
def _head_of(stream: BinaryIO) -> bytes:
    return stream.read(MAX_BYTES + 1)


def read_bytes(path: Path | None) -> bytes:
    """Read a file, or standard input if there is no path."""
    try:
        if path is None:
            data = standard_input()
        else:
            # A pipe has no size, and asking for the limit would allocate it for every file.
            size = path.stat().st_size
            _check_size(size)
            with path.open("rb") as file:
                data = file.read(-1 if size else MAX_BYTES + 1)
    except OSError as error:
        raise StylecheckError(f"cannot read: {error.strerror}") from error
    _check_size(len(data))
    return data


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise StylecheckError(f"larger than the limit of {MAX_BYTES >> 20} MB")
