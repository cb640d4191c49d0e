"""Turns the paths on a command line into documents, each with its format and settings."""

# pathlib raises for a path that we may not look at, where os.path says no.
# ruff: noqa: PTH112, PTH113, PTH114

import os
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from stylecheck.containers.container import Container
from stylecheck.containers.opening import FILE_FORMATS, format_of_file, is_lock_file, open_container
from stylecheck.document.settings import Settings
from stylecheck.formats import Format, format_named
from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.config import Config, ConfigFinder, overlay
from stylecheck.workspace.config.project import read_config
from stylecheck.workspace.files.reading import read_bytes
from stylecheck.workspace.files.walking import documents_in, is_licence
from stylecheck.workspace.tables import Table
from stylecheck.workspace.unread_files import OLD_WORD, OTHER_MARKUPS

STDIN = "-"


class Input(NamedTuple):
    path: Path
    """For standard input, the name that it goes by."""
    is_stdin: bool
    config: Config
    settings: Settings
    leads_outside: bool = False
    """Whether it is a link, found in a folder, to a file that the run would not otherwise touch."""

    @property
    def name(self) -> str:
        return self.path.as_posix()

    @property
    def format(self) -> Format:
        if format := format_of_file(self.path) or self.settings.format_of(self.path):
            return format
        if not self.path.suffix:
            return format_named("markdown" if self.name == STDIN else "text")
        if self.path.suffix.lower() == OLD_WORD:
            raise StylecheckError("in Word's old .doc format: save it as .docx")
        known = " ".join(format.suffixes[0] for format in FILE_FORMATS)
        raise StylecheckError(f"cannot check {self.path.suffix} files, only {known}")

    def read(self) -> Container:
        data = read_bytes(None if self.is_stdin else self.path)
        return open_container(data, self.format)


class Inputs:
    """Every configuration is read here, so that a wrong one stops the run before it changes files.

    A file that is named is excluded like any other, as pre-commit names them all.
    """

    def __init__(
        self,
        paths: Sequence[str],
        config: Path | Config | None,
        stdin_filename: str | None = None,
        *,
        options: Table | None = None,
        exclude_named: bool = True,
    ) -> None:
        if "" in paths:  # an unset shell variable, which pathlib would take for this folder
            raise StylecheckError("one of the paths is empty")
        self.errors: list[str] = []
        """Folders that could not be read."""
        self._finder = ConfigFinder()
        self._config = _named_config(config) if isinstance(config, Path) else config
        self.other_markups: list[Path] = []
        """Documents in the folders that are in a markup which stylecheck does not read."""
        self._named = {Path(name) for name in paths}
        self._options = options or {}
        self._overlaid = Settings(), overlay(Settings(), self._options)
        """The latest settings, without and with the options. Wrong options fail here at once."""
        self._exclude_named = exclude_named
        self.from_stdin = STDIN in paths or stdin_filename is not None
        if not self.from_stdin:
            found = _each_once(path for name in paths or ["."] for path in self._files(Path(name)))
        elif set(paths) - {STDIN}:
            raise StylecheckError("give either files or standard input, not both")
        elif sys.stdin is None:
            raise StylecheckError("standard input is closed")
        else:
            found = [path for path in [Path(stdin_filename or STDIN)] if self._takes_named(path)]
        self.files = [self._input(path) for path in found if not is_lock_file(path)]

    def _config_for(self, folder: Path) -> Config:
        return self._config or self._finder.for_folder(folder)

    def _takes_named(self, path: Path) -> bool:
        excluded = self._config_for(path.parent).excludes(path) and path != Path(STDIN)
        return not (excluded and self._exclude_named)

    def _files(self, named: Path) -> Iterator[Path]:
        if not os.path.isdir(named):
            if self._takes_named(named):
                yield named
            return
        # Asked first, so that an excluded folder's own configuration is never read.
        outer = self._config_for(named)
        listed = outer.suffixes | OTHER_MARKUPS

        def is_wanted(path: Path) -> bool:
            known = bool(format_of_file(path)) or path.suffix.lower() in listed
            return known and not is_licence(path)

        for path in documents_in(named, self.errors.append, is_wanted):
            # A link to an excluded file would bring that file back under another name.
            target = _target_of(path, outer.root) if os.path.islink(path) else None
            if outer.excludes(path) or (target and outer.excludes(target)):
                continue
            config = self._config_for(path.parent)
            if config is not outer and config.excludes(path):
                continue
            if format_of_file(path) or (settings := config.settings_for(path)).format_of(path):
                yield path
            elif path.suffix.lower() in OTHER_MARKUPS - settings.prose_skip and not is_lock_file(
                path
            ):
                self.other_markups.append(path)

    def _input(self, path: Path) -> Input:
        config = self._config_for(path.parent)
        settings = config.settings_for(path)
        # Most files have the same settings as the one before them.
        if settings is not self._overlaid[0]:
            self._overlaid = settings, overlay(settings, self._options)
        # A link to a file of the run has already given way to that file.
        leads_outside = path not in self._named and os.path.islink(path)
        return Input(path, self.from_stdin, config, self._overlaid[1], leads_outside)


def _named_config(path: Path) -> Config:
    if config := read_config(path):
        return config
    cause = "has no [tool.stylecheck]" if os.path.isfile(path) else "is not a file"
    raise StylecheckError(f"{path} {cause}")


def _target_of(link: Path, root: Path) -> Path | None:
    """Return the file that a link leads to, if that is under `root`, which may be a link too."""
    target, real_root = Path(os.path.realpath(link)), os.path.realpath(root)
    return root / target.relative_to(real_root) if target.is_relative_to(real_root) else None


def _each_once(paths: Iterator[Path]) -> list[Path]:
    """A file that is reached twice, or through a link too, keeps its own name."""
    real_folder = cache(os.path.realpath)
    chosen: dict[tuple[str, str], Path] = {}
    for path in paths:
        if os.path.islink(path):
            chosen.setdefault(os.path.split(os.path.realpath(path)), path)
        else:
            folder, name = os.path.split(path)
            chosen[real_folder(folder), name] = path
    return list(chosen.values())
