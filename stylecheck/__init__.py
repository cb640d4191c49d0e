"""Finds and fixes mixed 敬体 and 常体 in Japanese documents."""

from typing import TYPE_CHECKING

from stylecheck.errors import StylecheckError
from stylecheck.findings import Edit, Finding, Fix, Severity
from stylecheck.settings import Settings
from stylecheck.styles import Style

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
