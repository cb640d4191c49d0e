"""What a project stores: its configuration and its baseline. The CLI and the server share this."""

from stylecheck.workspace.config.options import overlay
from stylecheck.workspace.config.project import CONFIG_FILES, Config, ConfigFinder

__all__ = ["CONFIG_FILES", "Config", "ConfigFinder", "overlay"]
