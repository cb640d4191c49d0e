"""The baselines of a run: the one that is named, or that of each file's configuration."""

import os
from pathlib import Path

from stylecheck.cli.terminal import note, printable
from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.baseline import Baseline
from stylecheck.workspace.files.paths import relative_path
from stylecheck.workspace.inputs import Input
from stylecheck.workspace.linting import Linted


class Baselines:
    def __init__(self, files: list[Input], named: Path | None, *, create: bool) -> None:
        self._named = named
        paths = {named} if named else {file.config.baseline_path for file in files}
        self._by_path = {
            path: Baseline(path) if create and not os.path.lexists(path) else Baseline.read(path)
            for path in paths
            if path
        }

    def of(self, file: Input) -> Baseline | None:
        path = self._named or file.config.baseline_path
        return self._by_path.get(path) if path else None

    def require_one(self) -> None:
        if not self._by_path:
            raise StylecheckError("name the baseline: --baseline FILE, or in the configuration")

    def update(self, results: list[tuple[Input, Linted]], *, add: bool) -> None:
        for file, linted in results:
            if baseline := self.of(file):
                baseline.record(file.path, linted.found, linted.rules, add=add)
        for baseline in self._by_path.values():
            baseline.write()
            name = printable(relative_path(baseline.path, Path()))
            note(f"ベースライン {name} に {baseline.size} 件を記録しています。")
