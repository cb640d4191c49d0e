"""Findings with what a report needs of their text, so that the text itself can be let go."""

from typing import NamedTuple

from stylecheck.containers.container import Container, Excerpt, Region
from stylecheck.engine.findings import Finding


class Located(NamedTuple):
    finding: Finding
    region: Region
    message: str
    """The finding's message, with the way to its place where a line number would not help."""
    excerpt: Excerpt
    edits: list[list[tuple[Region, str]]]
    """There is a list of edits for each of the finding's fixes."""


def locate_findings(container: Container, findings: list[Finding]) -> list[Located]:
    return [_located(container, finding) for finding in findings]


def _located(container: Container, finding: Finding) -> Located:
    return Located(
        finding,
        container.region(finding.start, finding.end),
        container.placed(finding.message, finding.start, finding.sentence),
        container.excerpt(finding.start, finding.end),
        [container.replacements(fix.edits) for fix in finding.fixes],
    )
