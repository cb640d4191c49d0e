"""Replaces a file so that it is always whole: the old content, or the new."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from stylecheck.text.errors import StylecheckError


def write_file(path: Path, data: bytes, *, replacing: bytes | None = None) -> None:
    """Keeps the mode, the owner and links to it. Refuses if it no longer holds `replacing`."""
    try:
        _write(path, data, replacing)
    except OSError as error:
        raise StylecheckError(f"cannot write: {error.strerror}") from error


def _write(path: Path, data: bytes, replacing: bytes | None) -> None:
    old = path.stat() if replacing is not None or path.exists() else None
    if old and not stat.S_ISREG(old.st_mode):
        raise StylecheckError("cannot write: not a regular file")
    # Renaming asks only the folder's permission, and root is granted every permission.
    if old and not (old.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise StylecheckError("cannot write: the file is read-only")
    path = Path(os.path.realpath(path))
    temporary = path.with_name(f".stylecheck-{os.urandom(6).hex()}.tmp")
    try:
        temporary.touch(0o600 if old else 0o666, exist_ok=False)
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if old:
            _copy_permissions(old, temporary)
        if replacing is not None and path.read_bytes() != replacing:
            raise StylecheckError("changed while it was being checked, so it was left alone")
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def _copy_permissions(old: os.stat_result, path: Path) -> None:
    if hasattr(os, "chown"):
        # Anyone may keep a group that they are in, but only root may keep another's ownership.
        with suppress(OSError):
            os.chown(path, -1, old.st_gid)
            os.chown(path, old.st_uid, -1)
    path.chmod(stat.S_IMODE(old.st_mode))
