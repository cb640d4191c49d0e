"""Finds the documents in a folder."""

from collections.abc import Callable
from pathlib import Path

from stylecheck.files.paths import absolute
from stylecheck.formats import format_of


def documents_in(folder: Path, on_error: Callable[[str], object]) -> list[Path]:
    """Sorted. Leaves out hidden files, node_modules, linked folders and what git ignores."""
    import rignore

    top = absolute(folder)
    walker = rignore.walk(
        folder,
        # Inside a repository, a .gitignore above its root does not count.
        require_git=any((above / ".git").exists() for above in (top, *top.parents)),
        read_ignore_files=False,
        overrides=["!node_modules/"],
    )
    found: list[Path] = []
    while True:
        try:
            path = next(walker, None)
        except OSError as error:
            on_error(str(error))
            continue
        if path is None:
            return sorted(found, key=lambda path: path.parts)
        if format_of(path) and _may_be_file(path):
            found.append(path)


def _may_be_file(path: Path) -> bool:
    """A folder or a pipe can be called x.md. A broken link is kept, to be named as unreadable."""
    try:
        return path.is_file() or not path.exists()
    except OSError:
        return True
