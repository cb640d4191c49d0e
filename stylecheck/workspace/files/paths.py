"""Names for files."""

import os
from pathlib import Path
from unicodedata import normalize


def absolute(path: Path) -> Path:
    """Without `..`, but with its links kept: a linked file belongs to the project that names it."""
    return Path(os.path.normpath(path.absolute()))


def relative_path(path: Path, start: Path) -> str:
    try:
        return os.path.relpath(path, start).replace(os.sep, "/")
    except ValueError:  # another drive, on Windows
        return path.as_posix()


def portable_path(path: Path, root: Path) -> str:
    """The same on every machine, though macOS writes ガ in a name as カ and a dakuten."""
    return normalize("NFC", relative_path(path, root))
