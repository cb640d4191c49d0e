"""The lines that git shows as changed since a commit."""

import os
import re
import subprocess
from bisect import bisect_right
from pathlib import Path

from stylecheck.text.errors import StylecheckError

_HUNK = re.compile(rb"(?m)^@@ -\S+ \+(\d+)(?:,(\d+))? @@")
_DIFF = ("diff", "--no-color", "--no-ext-diff", "--no-textconv", "--find-renames")
_EVERY_LINE = [range(1, 1 << 62)]


class ChangedLines:
    """Compares the working tree of the current folder's repository with a commit."""

    def __init__(self, reference: str) -> None:
        self._root = Path()
        self._root = Path(os.fsdecode(self._git("rev-parse", "--show-toplevel").rstrip(b"\n")))
        try:
            verify = "rev-parse", "--verify", "--end-of-options", f"{reference}^{{commit}}"
            self._commit = self._git(*verify).decode().strip()
        except StylecheckError as error:
            raise StylecheckError(f"--changed-since: git knows no commit {reference!r}") from error
        self._tracked = {self._path(name) for name in self._listed("ls-files")}
        # A file that was moved has two names, and git needs both to see which lines are new.
        self._changed: dict[Path, list[str]] = {}
        fields = iter(self._listed(*_DIFF, "--name-status", self._commit))
        for status in fields:
            names = [next(fields) for _ in range(2 if status[0] in "RC" else 1)]
            self._changed[self._path(names[-1])] = names

    def of(self, path: Path) -> list[range]:
        """Return the changed lines of a file in order, counted from 1."""
        path = Path(os.path.realpath(path))
        if path not in self._tracked:
            return _EVERY_LINE
        if path not in self._changed:
            return []
        context = "--unified=0", "--inter-hunk-context=0"
        patch = self._git(*_DIFF, *context, self._commit, "--", *self._changed[path])
        # git has no lines for a Word file or for UTF-16, so any part of one may be new.
        if re.search(rb"(?m)^Binary files ", patch):
            return _EVERY_LINE
        hunks = ((int(first), int(count or 1)) for first, count in _HUNK.findall(patch))
        return [range(first, first + count) for first, count in hunks if count]

    def _path(self, name: str) -> Path:
        return self._root / name

    def _listed(self, *arguments: str) -> list[str]:
        return os.fsdecode(self._git(*arguments, "-z")).split("\0")[:-1]

    def _git(self, *arguments: str) -> bytes:
        command = ["git", "--literal-pathspecs", *arguments]
        try:
            done = subprocess.run(command, cwd=self._root, capture_output=True, check=False)
        except OSError as error:
            raise StylecheckError(f"--changed-since cannot run git: {error.strerror}") from error
        if done.returncode:
            cause = done.stderr.decode(errors="replace").strip().partition("\n")[0]
            raise StylecheckError(f"--changed-since: {cause}")
        return done.stdout


def touches(changed: list[range], first: int, last: int) -> bool:
    """Whether any line from `first` to `last` is among the changed ones."""
    index = bisect_right(changed, last, key=lambda lines: lines.start)
    return index > 0 and changed[index - 1].stop > first
