"""An array of findings, for scripts."""

import json
from typing import TextIO

from stylecheck.cli.reporters import Report
from stylecheck.cli.terminal import UNSAFE, write_bytes


def write(report: Report, stream: TextIO) -> None:
    findings = [
        {
            "path": file.name,
            **located.region._asdict(),
            "rule": located.finding.rule,
            "severity": located.finding.severity,
            "message": located.finding.message,
            "sentence": located.finding.sentence,
            "fixes": [
                {
                    "title": fix.title,
                    "safe": fix.safe,
                    "edits": [{**region._asdict(), "text": text} for region, text in edits],
                }
                for fix, edits in zip(located.finding.fixes, located.edits, strict=True)
            ],
        }
        for file, located in report.findings()
    ]
    write_json(findings, stream)


def write_json(value: object, stream: TextIO) -> None:
    """In UTF-8 whatever the locale. Without indentation, the encoder is several times faster."""
    text = json.dumps(value, ensure_ascii=False)
    text = UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
    write_bytes(f"{text}\n".encode(), stream)
