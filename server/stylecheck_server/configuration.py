"""How one document is to be checked: its project's configuration, and the editor's on top."""

import re
from pathlib import Path

from stylecheck import Finding, Settings, StylecheckError
from stylecheck.engine.selection import files_of_rules
from stylecheck.models.files import ModelName
from stylecheck.text.errors import within
from stylecheck.text.stamps import stamps
from stylecheck.workspace.config import CONFIG_FILES, Config, ConfigFinder, overlay
from stylecheck.workspace.tables import Table

SECTION = "stylecheck"
# These share the section, but are the VS Code extension's own business.
_EXTENSION_KEYS = ("path", "hover", "fixOnSave", "trace")


class Configuration:
    def __init__(self, path: Path | None, folder: Path | None, options: object) -> None:
        """A buffer with no `path` follows the configuration of the workspace `folder`."""
        self._path, self._folder, self._options = path, folder, options
        self._start = path.parent if path else folder
        above = (self._start, *self._start.parents) if self._start else ()
        # Stamped before they are read, so that a change in between is not missed.
        self._stamps = stamps(each / name for each in above for name in CONFIG_FILES)
        self._config: Config | None = None
        self.settings: Settings | None = None
        """None if the document is excluded, or there is an error."""
        self.error: str | None = None
        try:
            self.settings = self._read()
        except Exception as error:  # Whatever the cause, other documents must go on.
            self.error = str(error)

    def _read(self) -> Settings | None:
        path, settings = self._path, Settings()
        if self._start:
            config = self._config = ConfigFinder().for_folder(self._start)
            if path and config.excludes(path):
                return None
            settings = config.settings_for(path) if path else config.settings
            if config.baseline_path:
                self._stamps |= stamps([config.baseline_path])
        with within("editor settings"):
            settings = overlay(settings, _table(self._options), self._folder)
        self._stamps |= stamps(files_of_rules(settings.rules))
        if model_dir := settings.model_dir:
            self._stamps |= stamps(model_dir / name.filename for name in ModelName)
        return settings

    def is_current(self) -> bool:
        """Whether the files that this was read from are still as they were."""
        if self._stamps != stamps(self._stamps):
            return False
        # The cause may lie in a file that we never came to, such as a missing model.
        return (
            not self.error
            or self.error == Configuration(self._path, self._folder, self._options).error
        )

    def file_named_in(self, error: str) -> Path | None:
        """Return the text file that an error starts from, for the editor to open."""
        present = (path for path, stamp in self._stamps.items() if stamp and path.suffix != ".onnx")
        return next((path for path in present if f"{path}:" in error), None)

    def new_findings(self, findings: list[Finding]) -> list[Finding]:
        """Without those that the baseline accepts."""
        if self._path and self._config and self._config.baseline:
            return self._config.baseline.new_findings(self._path, findings)
        return findings


def _table(options: object) -> Table:
    """Editors write extendSelect for extend-select, and an empty value for one that is not set."""
    if not options:
        return {}
    if not isinstance(options, dict):
        raise StylecheckError(f"{SECTION} must be a table of settings")
    if SECTION in options:
        return _table(options[SECTION])
    return {
        re.sub(r"(?=[A-Z])", "-", key).lower(): value
        for key, value in options.items()
        if value not in (None, "", [], {}) and key not in _EXTENSION_KEYS
    }
