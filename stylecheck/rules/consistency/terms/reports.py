"""Runs the dictionary over a document's blocks, and turns what it finds into reports."""

import re
from collections.abc import Iterator
from os.path import commonprefix
from typing import NamedTuple

from stylecheck.document.document import Document
from stylecheck.formats.blocks import HARD_BREAK, PLACEHOLDER, Block, Label, Scope
from stylecheck.japanese.words.normalize import Normalized, normalize, normalized_text
from stylecheck.rewriting.suggestions import Suggestion
from stylecheck.rules.consistency._blocks import blocks_of, labels_over
from stylecheck.rules.consistency.terms import TermsOptions
from stylecheck.rules.consistency.terms.dictionary import Dictionary
from stylecheck.rules.consistency.terms.entries import Hit
from stylecheck.rules.rule import Context, Report
from stylecheck.text.edits import Edit

# A pattern does not see across code, or across a line wrap that parts two Latin words.
_BARRIER = re.compile(rf"[{PLACEHOLDER}{HARD_BREAK}\0\ud800-\udfff]|\n(?<=[!-~]\n)(?= *[!-~])")
_ONE_SCRIPT = re.compile("[A-Za-z]{2}|[ァ-ヴー]{2}|[ぁ-ん]{2}|[一-鿿々]{2}")
_MARKUP = frozenset("\\{}[]<>#$%&*_`~^@|\r\n")
_ITALIC_OPENER = re.compile(
    r"(?:(?<!\*)\*|\*\*\*|(?<!_)_|___|<(?:em|i)>|\\(?:emph|textit)\{|@<(?:em|i)>\{)\Z"
)
_BOLD_WITH_ONE_STAR = ("asciidoc", "typst")
_PARAGRAPHS = (Scope.BODY, Scope.LIST, Scope.FOOTNOTE, Scope.QUOTATION)


class _Fault(NamedTuple):
    """A hit, with offsets into its block's text."""

    start: int
    end: int
    message: str
    suggestion: Suggestion


def reports(context: Context[TermsOptions]) -> Iterator[Report]:
    document, options = context.document, context.options
    dictionary = options.dictionary()
    for block in blocks_of(context.sentences):
        if not _is_checked(block.scope, options):
            continue
        for start, end, message, suggestion in document.memo.call(_faults, dictionary, block.text):
            around = labels_over(block, start, end)
            if all(_is_label_checked(document, block, label, options) for label in around):
                sentence = document.sentence_near(block, start)
                if options.quotations or sentence.scope is not Scope.QUOTATION:
                    yield Report(sentence, start, end, message, (suggestion,), in_block=True)


def _is_checked(scope: Scope, options: TermsOptions) -> bool:
    if scope is Scope.QUOTATION and not options.quotations:
        return False
    if scope is Scope.HEADING:
        return options.headings
    return options.paragraphs or scope not in _PARAGRAPHS


def _is_label_checked(
    document: Document, block: Block, label: Label, options: TermsOptions
) -> bool:
    if label.link:
        return options.links
    if options.italics:
        return True
    start, _ = block.source_range(label.start, label.start + 1)
    opener = _ITALIC_OPENER.search(document.text, max(start - 10, 0), start)
    return not opener or (opener[0] == "*" and document.format.name in _BOLD_WITH_ONE_STAR)


def _faults(dictionary: Dictionary, text: str) -> list[_Fault]:
    faults = []
    start = 0
    for stretch in _BARRIER.split(text):
        if stretch and (hits := dictionary.hits(normalized_text(stretch))):
            prose = normalize(text, start, start + len(stretch))
            faults += [_fault(prose, hit) for hit in hits]
        start += len(stretch) + 1
    return faults


def _fault(prose: Normalized, hit: Hit) -> _Fault:
    text, (start, end, right, entry) = prose.text, hit
    # A pattern that matches between two characters is reported on one of them.
    if start == end and start:
        start, right = start - 1, text[start - 1] + right
    elif start == end:
        end, right = 1, right + text[0]
    wrong = text[start:end]
    safe = _MARKUP.intersection(right) <= set(wrong) and not _splits_word(text, start, end, right)
    changes = tuple(_changes(prose, start, wrong, right))
    note = entry.note + ("" if entry.note[-1:] in "。．.！!" else "。")
    message = f"「{wrong}」は用語集の表記と違います。{note}"
    return _Fault(
        prose.starts[start], prose.ends[end - 1], message, Suggestion(changes, right, safe)
    )


def _splits_word(text: str, start: int, end: int, right: str) -> bool:
    """Whether the change reaches an end of the match that may be inside a word, as in 時間."""
    if right[:1] != text[start] and start and _ONE_SCRIPT.match(text, start - 1):
        return True
    return right[-1:] != text[end - 1] and _ONE_SCRIPT.match(text, end - 1) is not None


def _changes(prose: Normalized, shift: int, wrong: str, right: str) -> Iterator[Edit]:
    """Change only the characters that differ, so that markup and wraps between them can stay."""
    for start, end, text in _differences(wrong, right):
        start, end = start + shift, end + shift
        if start == end:
            at = prose.ends[start - 1] if start > shift else prose.starts[start]
            yield Edit(at, at, text)
            continue
        first = start
        for last in range(start, end):
            if last + 1 == end or prose.ends[last] != prose.starts[last + 1]:
                yield Edit(prose.starts[first], prose.ends[last], text)
                first, text = last + 1, ""


def _differences(wrong: str, right: str) -> Iterator[Edit]:
    head = len(commonprefix([wrong, right]))  # noqa: RUF071
    tail = len(commonprefix([wrong[head:][::-1], right[head:][::-1]]))  # noqa: RUF071
    old, new = wrong[head : len(wrong) - tail], right[head : len(right) - tail]
    # An entry such as （$1） changes both ends of a match and keeps what lies between them.
    if len(old) > 2 and len(new) > 2 and old[1:-1] == new[1:-1]:
        yield Edit(head, head + 1, new[0])
        yield Edit(head + len(old) - 1, head + len(old), new[-1])
    else:
        yield Edit(head, head + len(old), new)
