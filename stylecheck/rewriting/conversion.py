"""Putting a whole document, or a selection of it, into one style."""

from typing import NamedTuple

from stylecheck.document.document import Document
from stylecheck.document.sentences import Sentence
from stylecheck.findings import compatible_fixes, edits_of
from stylecheck.formats.blocks import Scope
from stylecheck.japanese.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.japanese.to_plain import medial_polite_ends
from stylecheck.rewriting.copula import copula_for_conversion
from stylecheck.rewriting.fixes import Correction, Rewriter
from stylecheck.text.edits import Edit
from stylecheck.text.errors import StylecheckError


class Conversion(NamedTuple):
    edits: list[Edit]
    close_calls: list[Correction]
    """Sentences to look over: the first fix was applied though unsafe, or there was none."""


def conversion(document: Document, to: Style, within: tuple[int, int] | None = None) -> Conversion:
    """Rewrite every sentence that touches `within`. With auto, the document's own style."""
    target = document.style if to is Style.AUTO else to
    declared = document.directives.style or Style.AUTO
    if within is None and declared is not Style.AUTO and declared.broad is not target.broad:
        raise StylecheckError(
            f"a comment sets this document's style to {declared}; change it first"
        )
    rewriter = Rewriter(
        document, copula_for_conversion(document) if target is Style.PLAIN else None
    )
    corrections = []
    for sentence in document.sentences_for("mixed-style"):
        style = _target_of(document, sentence.scope, target)
        if not _needs_rewriting(sentence, style):
            continue
        if within and not _touches(sentence.source_range, within):
            continue
        correction = rewriter.correction(sentence, style)
        if correction.fixes or (sentence.ending and sentence.ending.style is not style.broad):
            corrections.append(correction)

    taken = set(compatible_fixes(c.fixes[0] for c in corrections if c.fixes))
    corrections = [
        c if taken.issuperset(c.fixes[:1]) else c._replace(fixes=()) for c in corrections
    ]
    close_calls = [c for c in corrections if not (c.fixes and c.fixes[0].safe)]
    return Conversion(sorted(edits_of(taken)), close_calls)


def _target_of(document: Document, scope: Scope, target: Style) -> Style:
    """A scope that is set to a style of its own keeps it."""
    policy = Style.AUTO if scope is Scope.BODY else document.policy(scope)
    return policy if isinstance(policy, Style) and policy is not Style.AUTO else target


def _needs_rewriting(sentence: Sentence, target: Style) -> bool:
    ending = sentence.ending
    if ending and ending.style is not target.broad:
        return True
    if ending and target in (Style.DEARU, Style.DA) and ending.copula not in (None, target):
        return True
    if target is Style.POLITE or (ending is None and sentence.span.closing is not Closing.STOP):
        return False
    text = sentence.text
    return bool(medial_polite_ends(text, len(text)))


def _touches(first: tuple[int, int], second: tuple[int, int]) -> bool:
    return first[0] < second[1] and second[0] < first[1]
