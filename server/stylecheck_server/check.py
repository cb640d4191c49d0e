"""Checks one version of a document. Runs on the worker."""

import logging
from pathlib import Path
from typing import NamedTuple

from lsprotocol import types

from stylecheck import Finding, Severity, StylecheckError
from stylecheck.engine.inspection import Inspection
from stylecheck_server.buffer import Buffer
from stylecheck_server.configuration import Configuration

_SEVERITIES = {
    Severity.WARNING: types.DiagnosticSeverity.Warning,
    Severity.HINT: types.DiagnosticSeverity.Hint,
}
# The wheel carries the rules' pages, so that links work offline. A checkout has the originals.
_CARRIED_PAGES = Path(__file__).resolve().with_name("rules")
_RULE_PAGES = (
    _CARRIED_PAGES if _CARRIED_PAGES.exists() else _CARRIED_PAGES.parents[2] / "docs" / "rules"
).as_uri()

logger = logging.getLogger(__name__)


class Problem(NamedTuple):
    """Why a document could not be checked."""

    message: str
    in_document: bool
    """As opposed to the configuration or a model, which many documents share."""


class Check(NamedTuple):
    buffer: Buffer
    inspection: Inspection | None = None
    """None if the document is excluded, is in no format that we read, or has a problem."""
    findings: tuple[Finding, ...] = ()
    problem: Problem | None = None

    @property
    def excused(self) -> set[Finding]:
        """The findings that the baseline accepts."""
        return set(self.inspection.findings if self.inspection else ()).difference(self.findings)

    def diagnostics(self) -> list[types.Diagnostic]:
        return [self.diagnostic(finding) for finding in self.findings]

    def diagnostic(self, finding: Finding) -> types.Diagnostic:
        return types.Diagnostic(
            range=self.buffer.lines.range(finding.start, finding.end),
            message=finding.message,
            severity=_SEVERITIES[finding.severity],
            code=finding.rule,
            code_description=types.CodeDescription(f"{_RULE_PAGES}/{finding.rule}.md"),
            source="stylecheck",
        )


def check_buffer(
    buffer: Buffer, configuration: Configuration, previous: Inspection | None
) -> Check:
    format, settings = buffer.format, configuration.settings
    if settings and buffer.path:
        format = format or settings.format_of(buffer.path)
    if format and configuration.error:
        return Check(buffer, problem=Problem(configuration.error, in_document=False))
    if format is None or settings is None:
        return Check(buffer)
    try:
        try:
            inspection = Inspection(buffer.text, format, settings, previous)
        except StylecheckError as error:
            return _failed(buffer, str(error))
        return Check(buffer, inspection, tuple(configuration.new_findings(inspection.findings)))
    except StylecheckError as error:
        return Check(buffer, problem=Problem(str(error), in_document=False))
    except Exception as error:
        logger.exception("Could not check %s", buffer.uri)
        return _failed(buffer, internal_error(error))


def internal_error(error: Exception) -> str:
    return f"internal error ({type(error).__name__}); see the server's log"


def _failed(buffer: Buffer, cause: str) -> Check:
    return Check(buffer, problem=Problem(f"{buffer.name}: {cause}", in_document=True))
