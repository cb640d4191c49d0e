"""What a rule is made of."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from stylecheck.findings import Finding

if TYPE_CHECKING:
    from stylecheck.document.document import Document


class Rule(NamedTuple):
    name: str
    summary: str
    reason: str
    wrong: str
    """A small Markdown document that the rule reports."""
    right: str
    """The same document, corrected."""
    check: Callable[["Document"], Iterable[Finding]]
