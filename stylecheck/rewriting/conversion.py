"""Putting a whole document, or a selection of it, into one style."""

from typing import NamedTuple

from stylecheck.document.sentence import Sentence
from stylecheck.japanese.splitting import Closing
from stylecheck.japanese.styles import Style
from stylecheck.japanese.to_plain import medial_polite_ends
from stylecheck.rewriting.rewriter import restyle
from stylecheck.rewriting.suggestions import fixes_of
from stylecheck.rewriting.targets import Targets
from stylecheck.text.edits import Edit, Fix, compatible_fixes, edits_of
from stylecheck.text.errors import StylecheckError


class Correction(NamedTuple):
    start: int
    end: int
    """Where the ending stands in the source."""
    ending: str
    fixes: tuple[Fix, ...]


class Conversion(NamedTuple):
    edits: list[Edit]
    close_calls: list[Correction]
    """These need a look, because the fix that was applied is unsafe or because there was none."""


def conversion(
    targets: Targets, to: Style | None, within: tuple[int, int] | None = None
) -> Conversion:
    """Rewrite every sentence that touches `within`. With no style, take the document's own."""
    to = to or targets.style
    declared = targets.document.directives.style
    if within is None and declared and declared.broad is not to.broad:
        raise StylecheckError(
            f"a comment sets this document's style to {declared}; change it first"
        )
    corrections = []
    for sentence in targets.held:
        style = targets.of(sentence, converting_to=to).style
        if not _needs_rewriting(sentence, style):
            continue
        if within and not _touches(sentence.source_range, within):
            continue
        start, end, suggestions = restyle(sentence, style, targets)
        words = sentence.text[start:end]
        fixes = fixes_of(sentence, words, suggestions)
        if fixes or (sentence.ending and sentence.ending.style is not style.broad):
            corrections.append(Correction(*sentence.source_range_of(start, end), words, fixes))

    taken = set(compatible_fixes(c.fixes[0] for c in corrections if c.fixes))
    corrections = [
        c if taken.issuperset(c.fixes[:1]) else c._replace(fixes=()) for c in corrections
    ]
    close_calls = [c for c in corrections if not (c.fixes and c.fixes[0].safe)]
    return Conversion(edits_of(taken), close_calls)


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
