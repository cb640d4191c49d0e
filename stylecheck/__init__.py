"""Finds and fixes mixed 敬体 and 常体, and other faults of style, in Japanese documents."""

from stylecheck.api import check, convert, fix
from stylecheck.document.settings import Settings
from stylecheck.engine.findings import Finding
from stylecheck.japanese.styles import Style
from stylecheck.rules.rule import Severity
from stylecheck.text.edits import Edit, Fix
from stylecheck.text.errors import StylecheckError

__version__ = "0.1.0"
__all__ = [
    "Edit",
    "Finding",
    "Fix",
    "Settings",
    "Severity",
    "Style",
    "StylecheckError",
    "check",
    "convert",
    "fix",
]
