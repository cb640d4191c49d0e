"""Finds and fixes mixed 敬体 and 常体 in Japanese documents."""

from stylecheck.api import check, convert, fix
from stylecheck.errors import StylecheckError
from stylecheck.findings import Edit, Finding, Fix, Severity
from stylecheck.settings import Settings
from stylecheck.styles import Style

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
