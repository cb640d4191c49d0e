"""Converts a whole text, and sees to the spoken wording that the new style would show up."""

from itertools import accumulate

from stylecheck.document.settings import Policy, Settings
from stylecheck.engine.findings import Finding
from stylecheck.engine.fixing import fix_all
from stylecheck.engine.inspection import Inspection, targets_of
from stylecheck.engine.registry import RULE_NAMES
from stylecheck.engine.selection import selected_rules
from stylecheck.formats import Format
from stylecheck.formats.blocks import Scope
from stylecheck.japanese.styles import Style
from stylecheck.japanese.words.morphology import Morpheme
from stylecheck.rewriting.conversion import Conversion, Correction, Reason, conversion
from stylecheck.text.edits import Edit, Fix, apply_edits, composed, offset_after

_SPOKEN = "spoken"
_FORMAL_RULES = frozenset({_SPOKEN, "register", "dropped-ra"})
# A heading is an anchor, and a cell may hold a program's own message, so these are only listed.
_LISTED_BY_DEFAULT = frozenset({Scope.HEADING, Scope.TABLE})
_FUNCTION_WORDS = ("助詞", "助動詞", "接続詞", "補助記号")
# Only the writer knows whether this stands for や or for など.
_LISTS = "とか"


def convert_text(
    text: str, format: Format, settings: Settings, to: Style | None, *, formal: bool = False
) -> Conversion:
    """Put a text into the style `to`, or into its own if that is None.

    Where `lint` runs `spoken` in that style, its fixes of grammar are applied, and the writer's
    choice of words is only listed. With `formal`, all the fixes of `spoken`, `register` and
    `dropped-ra` are applied.
    """
    only_listed = _LISTED_BY_DEFAULT - settings.scopes.keys()
    scopes = dict.fromkeys(only_listed, Policy.BODY) | dict(settings.scopes)
    targets = targets_of(text, format, settings._replace(scopes=scopes))
    to = to or targets.style
    styled = conversion(targets, to, formal=formal, only_listed=only_listed)
    settings = settings._replace(style=to)
    if not (formal or _runs_spoken(settings)):
        return styled

    converted = apply_edits(text, styled.edits)
    rules = _FORMAL_RULES if formal else frozenset({_SPOKEN})
    only_wording = settings._replace(select=rules, extend_select=frozenset())
    inspection = Inspection(converted, format, only_wording)
    headings = _in_headings(inspection)
    chosen = set() if formal else _choices_of_words(inspection)
    reworded = fix_all(inspection, unsafe=True, excused=headings | chosen)
    edits = composed(styled.edits, converted, reworded.edits)
    if reworded.edits:
        # Slang can hide an ending from the first conversion, as in 便利っす.
        last = conversion(reworded.after.targets, to, formal=formal)
        edits = composed(edits, reworded.after.document.text, last.edits)

    back = offset_after(_undoing(text, styled.edits))
    close_calls = list(styled.close_calls)
    for finding in inspection.findings:
        words = converted[finding.start : finding.end]
        call = Correction(back(finding.start), back(finding.end), words, finding.fixes)
        if finding in headings:
            close_calls.append(call._replace(fixes=(), reason=Reason.SCOPE))
        elif finding in chosen:
            close_calls.append(call._replace(fixes=(), reason=Reason.WORDING))
        elif not (finding.fixes and finding.fixes[0].safe):
            close_calls.append(call)
    return Conversion(edits, sorted(close_calls, key=lambda call: call.start))


def _runs_spoken(settings: Settings) -> bool:
    """Every other rule is ignored, so that none of them is imported."""
    others = frozenset(RULE_NAMES) - {_SPOKEN}
    return bool(selected_rules(settings._replace(ignore=settings.ignore | others)))


def _in_headings(inspection: Inspection) -> set[Finding]:
    document = inspection.document
    return {
        finding
        for finding in inspection.findings
        if (sentence := document.sentence_at(finding.start)) and sentence.scope is Scope.HEADING
    }


def _choices_of_words(inspection: Inspection) -> set[Finding]:
    """けど and でも belong to a style as です does, while すごく is the writer's choice."""

    def is_grammar(finding: Finding, fix: Fix) -> bool:
        sentence = inspection.document.sentence_at(finding.start)
        if sentence is None or inspection.document.text.startswith(_LISTS, finding.start):
            return False
        words = (word for word in sentence.tokens if _has_meaning(word))
        ranges = (sentence.source_range_of(word.start, word.end) for word in words)
        return not any(start < e.end and e.start < end for start, end in ranges for e in fix.edits)

    return {
        each
        for each in inspection.findings
        if not (each.fixes and (each.fixes[0].safe or is_grammar(each, each.fixes[0])))
    }


def _has_meaning(word: Morpheme) -> bool:
    return word.pos not in _FUNCTION_WORDS and word.subpos != "助動詞語幹"


def _undoing(text: str, edits: list[Edit]) -> list[Edit]:
    """Return the edits that turn the edited text back into `text`."""
    shifts = accumulate((edit.growth for edit in edits), initial=0)
    return [
        Edit(edit.start + shift, edit.start + shift + len(edit.text), text[edit.start : edit.end])
        for edit, shift in zip(edits, shifts, strict=False)
    ]
