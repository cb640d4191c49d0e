"""SARIF 2.1.0, for code scanning."""

import os
from pathlib import Path
from typing import TextIO
from urllib.parse import quote

from stylecheck import __version__
from stylecheck.cli.reporters import Report
from stylecheck.cli.reporters.json import write_json
from stylecheck.containers.container import Region
from stylecheck.containers.opening import WORD
from stylecheck.engine.registry import rule_named
from stylecheck.rules.rule import Severity
from stylecheck.workspace.files.paths import absolute, relative_path
from stylecheck.workspace.inputs import Input
from stylecheck.workspace.locations import Located

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_LEVELS = {Severity.WARNING: "warning", Severity.HINT: "note"}


def write(report: Report, stream: TextIO) -> None:
    rules = sorted({located.finding.rule for _, located in report.findings()})
    driver = {"name": "stylecheck", "version": __version__, "rules": list(map(_rule, rules))}
    invocation = {
        "executionSuccessful": not report.errors,
        "toolExecutionNotifications": [
            {"level": "error", "message": _message(error)} for error in report.errors
        ],
    }
    run = {
        "tool": {"driver": driver},
        "invocations": [invocation],
        "columnKind": "unicodeCodePoints",
        "results": [_result(file, located, rules) for file, located in report.findings()],
    }
    write_json({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, stream)


def _rule(name: str) -> object:
    rule = rule_named(name)
    return {
        "id": name,
        "shortDescription": _message(rule.summary),
        "fullDescription": _message(f"{rule.summary} {rule.reason}"),
        "help": _message(f"{rule.reason}\n\nReported:\n{rule.wrong}\nCorrected:\n{rule.right}"),
    }


def _result(file: Input, located: Located, rules: list[str]) -> object:
    finding = located.finding
    artifact = {"uri": _uri(file.path)}
    return {
        "ruleId": finding.rule,
        "ruleIndex": rules.index(finding.rule),
        "level": _LEVELS[finding.severity],
        "message": _message(located.message),
        "locations": [
            {"physicalLocation": {"artifactLocation": artifact, "region": _region(located.region)}}
        ],
        "fixes": [
            {
                "description": _message(fix.title),
                "artifactChanges": [
                    {"artifactLocation": artifact, "replacements": _replacements(edits)}
                ],
                "properties": {"safe": fix.safe},
            }
            for fix, edits in zip(finding.fixes, located.edits, strict=True)
            # A program that applied these to the bytes of a Word file would destroy it.
            if file.format is not WORD
        ],
    }


def _replacements(edits: list[tuple[Region, str]]) -> object:
    return [
        {"deletedRegion": _region(region), "insertedContent": {"text": text}}
        for region, text in edits
    ]


def _region(region: Region) -> object:
    return dict(zip(("startLine", "startColumn", "endLine", "endColumn"), region, strict=True))


def _uri(path: Path) -> str:
    name = relative_path(path, Path())
    return absolute(path).as_uri() if name.startswith("../") else quote(os.fsencode(name))


def _message(text: str) -> object:
    """A single brace would start a placeholder."""
    return {"text": text.replace("{", "{{").replace("}", "}}")}
