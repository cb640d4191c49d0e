"""Finds and fixes mixed 敬体 and 常体 in Japanese documents."""

from typing import TYPE_CHECKING

from stylecheck.document.settings import Settings
from stylecheck.findings import Finding, Fix, Severity
from stylecheck.japanese.styles import Style
from stylecheck.text.edits import Edit
from stylecheck.text.errors import StylecheckError

if TYPE_CHECKING:
    from stylecheck.api import check, convert, fix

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


def __getattr__(name: str) -> object:
    """Load the checker on first use, so that `--version` and shell completion do without it."""
    if name not in ("check", "convert", "fix"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from stylecheck import api

    return getattr(api, name)
