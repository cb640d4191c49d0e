"""Finds the documents in a folder."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import rignore

from stylecheck.formats import format_of
from stylecheck.workspace.files.paths import absolute

_UNDECODABLE = re.compile(r"[\udc80-\udcff]")
_IO_ERROR = re.compile(r"(?s): IO error for operation on .*: (.*) \(os error \d+\)$")
# A page called license.md is the project's own prose, unlike LICENSE.md and Font_License.txt.
_LICENCE = re.compile(r"(?:LICEN[CS]E|COPYING|OFL)\b.*|(?i:.*licen[cs]e[^.]*(?:\.\d+)*\.txt)")


def is_licence(path: Path) -> bool:
    """Whether a file is the text of a licence, which is someone else's and must not be reworded."""
    return _LICENCE.fullmatch(path.name) is not None


def documents_in(
    folder: Path, on_error: Callable[[str], object], is_wanted: Callable[[Path], object] = format_of
) -> list[Path]:
    """List them, sorted, but not hidden files, node_modules, linked folders or ignored files."""
    paths = _below(folder) if _UNDECODABLE.search(str(folder)) else _walk(folder, on_error)
    found = [path for path in paths if is_wanted(path) and _may_be_file(path)]
    return sorted(found, key=lambda path: path.parts)


def _walk(folder: Path, on_error: Callable[[str], object]) -> list[Path]:
    top = absolute(folder)
    walker = rignore.walk(
        folder,
        # Inside a repository, a .gitignore above its root does not count.
        require_git=any((above / ".git").exists() for above in (top, *top.parents)),
        read_ignore_files=False,
        overrides=["!node_modules/"],
    )
    paths: list[Path] = []
    lost_names = False
    while True:
        try:
            paths.extend(walker)
        except OSError as error:
            on_error(_IO_ERROR.sub(r": cannot read: \1", str(error)))
        except ValueError:
            lost_names = True
        else:
            return [*paths, *_undecodable_in(paths)] if lost_names else paths


def _undecodable_in(paths: list[Path]) -> Iterator[Path]:
    """rignore cannot return a name that is not UTF-8, as a zip file from Windows leaves them."""
    for folder in paths:
        with suppress(OSError):
            for path in () if folder.is_symlink() else folder.iterdir():
                if _UNDECODABLE.search(path.name) and path.name[0] != ".":
                    yield path
                    yield from () if path.is_symlink() else _below(path)


def _below(folder: Path) -> Iterator[Path]:
    for path in folder.rglob("*"):
        parts = path.relative_to(folder).parts
        if not any(part[0] == "." or part == "node_modules" for part in parts):
            yield path


def _may_be_file(path: Path) -> bool:
    """A folder or a pipe can be called x.md. A broken link is kept, to be named as unreadable."""
    try:
        return path.is_file() or not path.exists()
    except OSError:
        return True
