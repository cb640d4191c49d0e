"""Runs the rules on a document. The CLI, the server and the Python API all come through here."""

from stylecheck.document.document import Document
from stylecheck.findings import Finding
from stylecheck.rules import selected_rules


def find(document: Document) -> list[Finding]:
    """Every finding, in the order of the text."""
    findings = [
        finding for rule in selected_rules(document.settings) for finding in rule.check(document)
    ]
    return sorted(findings, key=lambda finding: (finding.start, finding.rule))
