"""Replaces a file so that it is always whole, and so that the same people can open it."""

import errno
import os
import stat
from pathlib import Path

from stylecheck.text.errors import StylecheckError


def write_file(path: Path, data: bytes, *, replacing: bytes | None = None) -> None:
    """Write a file, keeping its permissions and the links to it.

    Given `replacing`, it refuses if the file holds anything else by now.
    """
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
        _overwrite(temporary, data)
        can_rename = old is None or _copy_access(path, old, temporary)
        if replacing is not None and path.read_bytes() != replacing:
            raise StylecheckError("changed while it was being checked, so it was left alone")
        if can_rename:
            temporary.replace(path)
        else:
            _write_in_place(path, data, temporary)
    finally:
        temporary.unlink(missing_ok=True)


def _copy_access(path: Path, old: os.stat_result, copy: Path) -> bool:
    """Give the copy the file's owner, mode, ACL and extended attributes, and say if that worked.

    Python can see the last two only on Linux, and only root may give a file to someone else.
    """
    if not hasattr(os, "listxattr"):
        return False
    try:
        os.chown(copy, old.st_uid, old.st_gid)
        # The copy may have inherited an ACL from the folder, which the file itself does not have.
        names = _attribute_names(path)
        for name in _attribute_names(copy) - names:
            os.removexattr(copy, name)
        for name in names:
            os.setxattr(copy, name, os.getxattr(path, name))
        copy.chmod(stat.S_IMODE(old.st_mode))
    except OSError:
        return False
    return True


def _attribute_names(path: Path) -> set[str]:
    try:
        return set(os.listxattr(path))
    except OSError as error:
        if error.errno != errno.ENOTSUP:
            raise
        return set()


def _write_in_place(path: Path, data: bytes, copy: Path) -> None:
    """Writing into the file itself keeps its access. The copy is for when that is cut short."""
    path.open("r+b").close()  # A file that another program has locked fails here, unharmed.
    try:
        _overwrite(path, data)
    except BaseException as error:
        kept = copy.rename(copy.with_suffix(".saved"))
        raise StylecheckError(f"writing was cut short: the whole text is in {kept}") from error


def _overwrite(path: Path, data: bytes) -> None:
    with path.open("r+b") as file:
        file.write(data)
        file.truncate()
        file.flush()
        os.fsync(file.fileno())
