"""Files of text, compressed or not."""

import bz2
import gzip
import lzma
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO

from stylecheck.text.errors import StylecheckError

_COMPRESSIONS: dict[str, Callable[..., IO[str]]] = {
    ".xz": lzma.open,
    ".gz": gzip.open,
    ".bz2": bz2.open,
}


def read_lines(path: Path) -> Iterator[str]:
    """The lines of a UTF-8 file that are not blank, without their line ends."""
    try:
        with _COMPRESSIONS.get(path.suffix, open)(path, "rt", encoding="utf-8-sig") as file:
            for line in file:
                if not line.isspace():
                    yield line.rstrip("\n")
    except UnicodeDecodeError as error:
        raise StylecheckError(f"{path} is not in UTF-8") from error
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise StylecheckError(f"{path}: cannot read: {cause}") from error
