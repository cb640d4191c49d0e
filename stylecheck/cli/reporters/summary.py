"""The last lines of a run: what was found and fixed, and what to do next."""

from collections import Counter
from shlex import quote

from stylecheck.cli.reporters import Report
from stylecheck.cli.terminal import printable, printable_name
from stylecheck.rules.rule import Severity


def totals(report: Report) -> str:
    findings = [located.finding for _, located in report.findings()]
    counts = Counter(finding.severity for finding in findings)
    found = "、".join(
        f"{label} {counts[severity]} 件"
        for severity, label in ((Severity.WARNING, "警告"), (Severity.HINT, "ヒント"))
        if counts[severity]
    )
    line = f"{len(report.files)} ファイルを確認しました。{found or '問題はありません'}。"
    fixable = Counter(finding.fixes[0].safe for finding in findings if finding.fixes)
    if fixable[True]:
        line += f"{fixable[True]} 件は --fix で直せます。"
    if fixable[False]:
        line += f"要確認の {fixable[False]} 件は --fix --unsafe-fixes で直せます。"
    if excused := sum(len(linted.found) - len(linted.findings) for _, linted in report.files):
        line += f"ベースラインにある {excused} 件は除きました。"
    return line


def fixes(report: Report, *, applied: bool) -> list[str]:
    counts = [linted.fixed for _, linted in report.files if linted.fixed]
    verb = "直しました" if applied else "直せます"
    return [f"{len(counts)} ファイルの {sum(counts)} 件を{verb}。"] if counts else []


def divided_files(report: Report) -> list[str]:
    lines = []
    for file, linted in report.files:
        if tally := linted.divided:
            arguments = "-" if file.is_stdin else f"--write {printable(quote(file.name))}"
            lines.append(
                f"{printable_name(file.name)}: 敬体 {tally.polite} 文・常体 {tally.plain} 文に"
                "分かれています。文体を選んで全体をそろえられます: "
                f"stylecheck convert --to {tally.majority} {arguments}"
            )
    return lines
