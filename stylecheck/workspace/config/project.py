"""Finds and reads the configuration that governs a file."""

import os
import tomllib
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from stylecheck.document.settings import Settings
from stylecheck.text.errors import StylecheckError, within
from stylecheck.workspace import tables
from stylecheck.workspace.baseline import Baseline
from stylecheck.workspace.config.globs import Globs
from stylecheck.workspace.config.options import OPTIONS, SCOPE_NAMES, overlay
from stylecheck.workspace.files.paths import absolute, portable_path
from stylecheck.workspace.tables import Table

OWN_FILE = "stylecheck.toml"
CONFIG_FILES = (OWN_FILE, "pyproject.toml")
"""In one folder, the first wins."""

VERSION = 1
KEYS = (*OPTIONS, "exclude", "baseline", "overrides", "version")


class Config:
    """One configuration, checked in full when it is made. Its paths start from `root`."""

    def __init__(self, table: Table, root: Path, path: Path | None = None) -> None:
        tables.check_version(table, VERSION)
        _check_placement(table)
        tables.check_keys(table, KEYS)
        self.path = path
        """The file that it was read from; None for the defaults."""
        self.root = root
        self.settings = overlay(Settings(), _options_of(table), root)
        self.baseline_path = (
            absolute(root / tables.path(table, "baseline")) if "baseline" in table else None
        )
        exclude = tables.strings(table, "exclude")
        self._exclude = Globs(exclude) if exclude else None
        self._overrides: list[tuple[Globs, Table]] = []
        for number, override in enumerate(tables.subtables(table, "overrides"), 1):
            with within(f"override {number}"):
                self._add_override(override)

    def _add_override(self, override: Table) -> None:
        tables.check_keys(override, ("files", *OPTIONS))
        files, options = tables.strings(override, "files"), _options_of(override)
        if not files:
            raise StylecheckError('say which files it is for: files = ["blog/"]')
        overlay(self.settings, options, self.root)  # A mistake shows before any file matches.
        self._overrides.append((Globs(files), options))

    @property
    def suffixes(self) -> frozenset[str]:
        """The suffixes that `[prose] read` lists anywhere in this configuration."""
        overridden = (overlay(self.settings, options, self.root) for _, options in self._overrides)
        names = self.settings.prose_read.union(*(each.prose_read for each in overridden))
        return frozenset(name for name in names if name.startswith("."))

    def excludes(self, path: Path) -> bool:
        return self._exclude is not None and self._exclude.match(portable_path(path, self.root))

    def settings_for(self, path: Path) -> Settings:
        settings = self.settings
        for files, options in self._overrides:
            if files.match(portable_path(path, self.root)):
                around = settings.style or settings.project_style
                settings = overlay(settings, options, self.root)
                settings = settings._replace(project_style=None if settings.style else around)
        return settings

    @cached_property
    def baseline(self) -> Baseline | None:
        if self.baseline_path is None:
            return None
        return Baseline.read(self.baseline_path)


class ConfigFinder:
    """Reads each file once. To see changes on disk, make a new one."""

    def __init__(self) -> None:
        self._by_folder: dict[Path, Config] = {}

    def for_folder(self, folder: Path) -> Config:
        if folder not in self._by_folder:
            whole = absolute(folder)
            self._by_folder[folder] = (
                self._find(whole) if whole == folder else self.for_folder(whole)
            )
        return self._by_folder[folder]

    def _find(self, folder: Path) -> Config:
        if config := config_in(folder):
            return config
        return Config({}, folder) if folder == folder.parent else self.for_folder(folder.parent)


def config_in(folder: Path) -> Config | None:
    for name in CONFIG_FILES:
        path = folder / name
        if os.access(path, os.F_OK) and (config := read_config(path)):
            return config
    return None


def read_config(path: Path) -> Config | None:
    """None for a pyproject.toml that has no [tool.stylecheck]."""
    is_shared = path.name == "pyproject.toml"
    if is_shared and not _mentions_stylecheck(path):
        return None
    with within(path):
        try:
            table: Table = tomllib.loads(tables.read_utf8(path))
            # TOML takes a hexadecimal number of any length, but no message could quote it.
            repr(table)
        except RecursionError as error:
            raise StylecheckError("nested too deeply to be read") from error
        # A number of thousands of digits raises a plain ValueError.
        except ValueError as error:
            raise StylecheckError(f"not valid TOML: {error}") from error
        if is_shared:
            tools = tables.subtable(table, "tool")
            if "stylecheck" not in tools:
                return None
            table = tables.subtable(tools, "stylecheck")
        elif "tool" in table:
            raise StylecheckError("[tool.stylecheck] is for pyproject.toml: remove that line")
        return Config(table, absolute(path).parent, path)


def _mentions_stylecheck(path: Path) -> bool:
    """Another project's broken or unreadable pyproject.toml must not stop us."""
    with suppress(OSError):
        return b"stylecheck" in path.read_bytes()
    return False


def _check_placement(table: Table) -> None:
    """In TOML, a key that is added at the end of the file falls into the last table."""
    for name in ("scopes", "prose"):
        for key in tables.subtable(table, name):
            if key in KEYS:
                raise StylecheckError(f"{key} belongs above [{name}]")
    for scope in SCOPE_NAMES:
        if scope in table:
            raise StylecheckError(f"{scope} belongs under [scopes]")


def _options_of(table: Table) -> Table:
    return {key: value for key, value in table.items() if key in OPTIONS}
