"""Converts a whole text, and on request takes its spoken wording and slang out as well."""

from itertools import accumulate

from stylecheck.document.settings import Policy, Settings
from stylecheck.engine.findings import Finding
from stylecheck.engine.fixing import fix_all
from stylecheck.engine.inspection import Inspection, targets_of
from stylecheck.formats import Format
from stylecheck.formats.blocks import Scope
from stylecheck.japanese.styles import Style
from stylecheck.rewriting.conversion import Conversion, Correction, conversion
from stylecheck.text.edits import Edit, apply_edits, composed, offset_after

_FORMAL_RULES = frozenset({"spoken", "register"})
# A heading is an anchor, and a cell may hold a program's own message, so these are only listed.
_LISTED_BY_DEFAULT = frozenset({Scope.HEADING, Scope.TABLE})


def convert_text(
    text: str, format: Format, settings: Settings, to: Style | None, *, formal: bool = False
) -> Conversion:
    """Put a text into the style `to`, or into its own if that is None."""
    only_listed = _LISTED_BY_DEFAULT - settings.scopes.keys()
    scopes = dict.fromkeys(only_listed, Policy.BODY) | dict(settings.scopes)
    targets = targets_of(text, format, settings._replace(scopes=scopes))
    to = to or targets.style
    styled = conversion(targets, to, formal=formal, only_listed=only_listed)
    if not formal:
        return styled

    converted = apply_edits(text, styled.edits)
    formal_rules = settings._replace(style=to, select=_FORMAL_RULES, extend_select=frozenset())
    inspection = Inspection(converted, format, formal_rules)
    headings = _in_headings(inspection)
    reworded = fix_all(inspection, unsafe=True, excused=headings)
    edits = composed(styled.edits, converted, reworded.edits)
    # Slang can hide an ending from the first conversion, as in 便利っす.
    last = conversion(reworded.after.targets, to, formal=True)
    edits = composed(edits, reworded.after.document.text, last.edits)

    back = offset_after(_undoing(text, styled.edits))
    close_calls = [
        Correction(
            back(finding.start),
            back(finding.end),
            converted[finding.start : finding.end],
            () if finding in headings else finding.fixes,
        )
        for finding in inspection.findings
        if not (finding.fixes and finding.fixes[0].safe)
    ]
    return Conversion(edits, sorted([*styled.close_calls, *close_calls], key=lambda c: c.start))


def _in_headings(inspection: Inspection) -> set[Finding]:
    document = inspection.document
    return {
        finding
        for finding in inspection.findings
        if (sentence := document.sentence_at(finding.start)) and sentence.scope is Scope.HEADING
    }


def _undoing(text: str, edits: list[Edit]) -> list[Edit]:
    """Return the edits that turn the edited text back into `text`."""
    shifts = accumulate((edit.growth for edit in edits), initial=0)
    return [
        Edit(edit.start + shift, edit.start + shift + len(edit.text), text[edit.start : edit.end])
        for edit, shift in zip(edits, shifts, strict=False)
    ]
