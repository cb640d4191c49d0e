"""`--statistics`: how many findings each rule has, in place of the findings themselves."""

from collections import Counter
from typing import TextIO

from stylecheck.cli.reporters import Report
from stylecheck.cli.reporters.json import write_json
from stylecheck.cli.terminal import show


def write_statistics(format: str, report: Report, stream: TextIO) -> None:
    findings = [located.finding for _, located in report.findings()]
    counts = Counter((finding.rule, finding.severity) for finding in findings)
    fixable = Counter(
        (finding.rule, finding.severity)
        for finding in findings
        if finding.fixes and finding.fixes[0].safe
    )
    rows = [
        {"rule": rule, "severity": severity, "count": count, "fixable": fixable[rule, severity]}
        for (rule, severity), count in counts.most_common()
    ]
    if format == "json":
        write_json(rows, stream)
    elif rows:
        lines = ("{count:>6} {fixable:>6}  {severity:<7}  {rule}".format_map(row) for row in rows)
        show("\n".join(["  件数  --fix  重大度   ルール", *lines]), stream)
