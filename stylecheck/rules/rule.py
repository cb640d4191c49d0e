"""What a rule is made of."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from stylecheck.document import Document
from stylecheck.findings import Finding


class Rule(NamedTuple):
    name: str
    summary: str
    reason: str
    wrong: str
    """A small Markdown document that the rule reports."""
    right: str
    """The same document, corrected."""
    check: Callable[[Document], Iterable[Finding]]
