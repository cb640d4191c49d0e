"""The Python API: text in, findings or text out."""

from collections.abc import Iterable

from stylecheck.document.document import Document
from stylecheck.document.settings import Settings
from stylecheck.engine.inspection import find
from stylecheck.findings import Finding, best_fixes, edits_of
from stylecheck.formats import format_named
from stylecheck.japanese.styles import parse_style
from stylecheck.text.edits import apply_edits


def check(
    text: str,
    *,
    format: str = "markdown",
    style: str | None = None,
    select: Iterable[str] | None = None,
    settings: Settings | None = None,
) -> list[Finding]:
    """The findings in `text`, in order. `style` and `select` take precedence over `settings`."""
    settings = settings or Settings()
    if style is not None:
        settings = settings._replace(style=parse_style(style))
    if select is not None:
        settings = settings._replace(select=frozenset(select))
    return find(Document(text, format_named(format), settings))


def fix(
    text: str,
    *,
    format: str = "markdown",
    style: str | None = None,
    select: Iterable[str] | None = None,
    settings: Settings | None = None,
    unsafe: bool = False,
) -> str:
    """`text` with the safe fixes applied, or with every finding's best fix if `unsafe`."""
    findings = check(text, format=format, style=style, select=select, settings=settings)
    return apply_edits(text, edits_of(best_fixes(findings, unsafe=unsafe)))


def convert(
    text: str, *, to: str, format: str = "markdown", settings: Settings | None = None
) -> str:
    """`text` with every sentence in the style `to`, taking the best candidate each time."""
    from stylecheck.rewriting.conversion import conversion

    document = Document(text, format_named(format), settings or Settings())
    return apply_edits(text, conversion(document, parse_style(to)).edits)
