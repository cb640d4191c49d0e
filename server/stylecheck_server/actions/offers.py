"""What can be done at a place in a document. Nothing is computed until an offer is taken up."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from stylecheck import Edit, Finding, Style
from stylecheck.document.document import Document
from stylecheck.engine.findings import best_fixes
from stylecheck.engine.fixing import fix_all
from stylecheck.engine.inspection import Inspection
from stylecheck.rewriting.conversion import Conversion, conversion
from stylecheck.text.edits import apply_edits
from stylecheck_server.actions import comments
from stylecheck_server.check import Check

QUICK_FIX = "quickfix"
IGNORE = "quickfix.stylecheck.ignore"
FIX_ALL = "source.fixAll.stylecheck"
# Not under "source", which editors run on save. The style's name completes each of these.
CONVERT_SELECTION = "refactor.rewrite.stylecheck.selection"
CONVERT_DOCUMENT = "refactor.rewrite.stylecheck.document"
SET_STYLE = "refactor.rewrite.stylecheck.style"

_STYLES = (Style.POLITE, Style.PLAIN, Style.DEARU, Style.DA)
_MOST_FINDINGS = 100


class Outcome(NamedTuple):
    edits: Sequence[Edit]
    close_calls: Sequence[int] = ()
    """The offsets of sentences that the writer should look over afterwards."""
    against_style: bool = False
    """Whether the document is held to another style, so that "fix all" would undo the edits."""


class Offer(NamedTuple):
    title: str
    kind: str
    outcome: Callable[[], Outcome]
    finding: Finding | None = None
    preferred: bool = False
    costly: bool = False
    """Whether working out the edits reads the whole document again."""


class Request(NamedTuple):
    start: int
    end: int
    only: Sequence[str]
    """The kinds of action that are wanted; none means all."""
    automatic: bool
    """Sent because the cursor moved, to decide whether to show a light bulb."""


def offers(check: Check, request: Request) -> list[Offer]:
    if check.inspection is None:
        return []
    findings = _findings_at(check, request.start, request.end)
    every = [
        *_quick_fixes(findings),
        *_ignores(check, check.inspection.document, findings),
        *(_fix_all(check, check.inspection) if request.only or not request.automatic else ()),
        *_restyles(check.inspection, request, briefly=bool(findings) and not request.only),
    ]
    prefixes = tuple(f"{kind}." if kind else "" for kind in request.only or [""])
    return [offer for offer in every if f"{offer.kind}.".startswith(prefixes)]


def _findings_at(check: Check, start: int, end: int) -> list[Finding]:
    """Those that touch the range or, failing that, its lines: a cursor is often only nearby."""
    for first, last in (start, end), check.buffer.lines.whole_lines(start, end):
        if found := [f for f in check.findings if f.start <= last and first <= f.end]:
            return found[:_MOST_FINDINGS]
    return []


def _quick_fixes(findings: list[Finding]) -> Iterator[Offer]:
    for finding in findings:
        for fix in finding.fixes:
            title = fix.title if fix.safe else f"{fix.title}（要確認）"
            yield Offer(title, QUICK_FIX, partial(Outcome, fix.edits), finding, fix.safe)


def _ignores(check: Check, document: Document, findings: list[Finding]) -> Iterator[Offer]:
    """One for each rule that reports on the first of the lines."""
    if not findings:
        return
    _, line_end = check.buffer.lines.whole_lines(findings[0].start, findings[0].start)
    for rule, finding in {f.rule: f for f in reversed(findings) if f.start <= line_end}.items():
        outcome = partial(_ignore, document, finding)
        yield Offer(f"この行を無視する（{rule}）", IGNORE, outcome, finding, costly=True)


def _fix_all(check: Check, inspection: Inspection) -> Iterator[Offer]:
    if fixes := best_fixes(check.findings):
        title = f"安全な修正をすべて適用する（{len(fixes)} 件）"
        yield Offer(
            title,
            FIX_ALL,
            lambda: Outcome(fix_all(inspection, excused=check.excused).edits),
            costly=True,
        )


def _restyles(inspection: Inspection, request: Request, *, briefly: bool) -> Iterator[Offer]:
    document = inspection.document
    if not inspection.targets.styled:
        return
    # Beside a quick fix, every style would bury it in a long menu.
    styles = _STYLES[:2] if briefly else _STYLES
    if request.start < request.end:
        for style in styles:
            outcome = partial(_convert_selection, inspection, style, (request.start, request.end))
            title = f"選択範囲を{style.label}に変換する"
            yield Offer(title, f"{CONVERT_SELECTION}.{style}", outcome, costly=True)
    # These apply everywhere, and would keep the light bulb on.
    if request.automatic:
        return
    for style in styles:
        outcome = partial(_convert_document, inspection, style)
        title = f"文書全体を{style.label}に変換する"
        yield Offer(title, f"{CONVERT_DOCUMENT}.{style}", outcome, costly=True)
    for style in styles:
        if style is not document.directives.style:
            title = f"この文書の文体を{style.label}に設定する"
            yield Offer(title, f"{SET_STYLE}.{style}", partial(_set, document, style), costly=True)


def _ignore(document: Document, finding: Finding) -> Outcome:
    return Outcome(comments.ignore(document, finding))


def _set(document: Document, style: Style) -> Outcome:
    return Outcome(comments.set_style(document, style))


def _convert_selection(inspection: Inspection, style: Style, within: tuple[int, int]) -> Outcome:
    converted = conversion(inspection.targets, style, within)
    return _outcome(inspection, style, converted)


def _convert_document(inspection: Inspection, style: Style) -> Outcome:
    """A comment that names another style follows the text, or every sentence would be reported."""
    document = inspection.document
    converted = conversion(inspection.targets, style, (0, len(document.text)))
    if document.directives.style not in (None, style, style.broad):
        edits = sorted([*converted.edits, *comments.set_style(document, style)])
        converted = converted._replace(edits=edits)
    return _outcome(inspection, style, converted)


def _outcome(inspection: Inspection, style: Style, converted: Conversion) -> Outcome:
    edits = converted.edits
    held_to = inspection.of_text(apply_edits(inspection.document.text, edits)).targets.style
    agrees = held_to in (style, style.broad) or held_to.broad is style
    return Outcome(
        edits, [each.start for each in converted.close_calls], bool(edits) and not agrees
    )
