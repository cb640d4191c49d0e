"""Reads the files of a pinned commit from a git repository, without checking it out."""

import subprocess
import tarfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from stylecheck.text.errors import StylecheckError
from stylecheck_training.corpora.manifest import Repository


class File(NamedTuple):
    name: str
    content: bytes

    @property
    def text(self) -> str:
        return self.content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")


def has_commit(clone: Path, commit: str) -> bool:
    return clone.is_dir() and _git(clone, "cat-file", "-e", f"{commit}^{{tree}}").returncode == 0


def download(repository: Repository, clone: Path) -> None:
    """Fetch the one commit, without its history. git shows its own progress."""
    clone.mkdir(parents=True, exist_ok=True)
    _git(clone, "init", "--quiet", "--bare")
    fetch = ["git", "-C", str(clone), "fetch", "--depth=1", "--", repository.url, repository.commit]
    if subprocess.run(fetch, check=False).returncode:
        raise StylecheckError(f"cannot fetch {repository.commit} from {repository.url}")


def files_in(clone: Path, commit: str, patterns: Sequence[str]) -> Iterator[File]:
    # A user's own setting for line ends would otherwise change the checksums.
    command = ["git", "-C", str(clone), "-c", "core.autocrlf=false", "archive", commit, "--"]
    command += [f":(glob){pattern}" for pattern in patterns]
    with TemporaryFile() as archive:
        done = subprocess.run(command, stdout=archive, stderr=subprocess.PIPE, check=False)
        if done.returncode:
            raise StylecheckError(f"{clone}: {done.stderr.decode(errors='replace').strip()}")
        archive.seek(0)
        with tarfile.open(fileobj=archive) as members:
            for member in members:
                if member.isfile() and (stream := members.extractfile(member)):
                    yield File(member.name, stream.read())


def _git(clone: Path, *arguments: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(["git", "-C", str(clone), *arguments], capture_output=True, check=False)
