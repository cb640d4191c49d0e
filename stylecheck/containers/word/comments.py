"""Leaves findings as comments in the margin."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lxml import etree

from stylecheck.containers.word.names import (
    AUTHOR,
    ID,
    PARAGRAPH,
    RUN,
    TEXT,
    Element,
    W,
    parent_of,
    text_of,
)
from stylecheck.containers.word.package import Package
from stylecheck.containers.word.paragraphs import Paragraph
from stylecheck.containers.word.revisions import OUR_NAME, signature
from stylecheck.containers.word.splitting import SplitRuns, add_text

_REFERENCE = f"{W}commentReference"


class Remark(NamedTuple):
    """A comment on a range of a paragraph's stretches."""

    start: int
    end: int
    message: str
    subject: str
    """The rule and the words. This ends the comment, and is how a later run recognises it."""


class Commenter:
    def __init__(self, package: Package, ids: Iterator[str]) -> None:
        self.added = 0
        self.changed: set[Element] = set()
        """The roots of the parts that have changed."""
        self._package = package
        self._ids = ids
        self._comments = package.part("comments")
        self._left_before = self._own_comments()

    def comment(self, paragraph: Paragraph, remarks: Sequence[Remark]) -> None:
        # Word keeps no comment inside a text box, and not every version shows one inside a note.
        anchor = paragraph.anchor
        host = paragraph.element if anchor is None else next(anchor.iterancestors(PARAGRAPH))
        remarks = [remark for remark in remarks if self._is_new(host, remark)]
        stretches = paragraph.stretches if anchor is None else []
        split = SplitRuns(stretches, [(each.start, each.end) for each in remarks], self._ids)
        for remark in remarks:
            runs = split.runs_in(remark.start, remark.end) if anchor is None else [anchor]
            _mark_range(host, runs or list(host.iter(RUN)), self._add(remark))

    def _own_comments(self) -> Counter[tuple[Element | None, str]]:
        """Count the comments of earlier runs by their paragraph and their subject."""
        subjects = {
            comment.get(ID): "".join(map(text_of, comment[-1].iter(TEXT)))
            for comment in (() if self._comments is None else self._comments)
            if comment.get(AUTHOR) == OUR_NAME and len(comment)
        }
        return Counter(
            (next(reference.iterancestors(PARAGRAPH), None), subjects[reference.get(ID)])
            for reference in self._package.root(self._package.main).iter(_REFERENCE)
            if reference.get(ID) in subjects
        )

    def _is_new(self, host: Element, remark: Remark) -> bool:
        self._left_before[host, remark.subject] -= 1
        return self._left_before[host, remark.subject] < 0

    def _add(self, remark: Remark) -> str:
        package = self._package
        self.added += 1
        if self._comments is None:
            self._comments, *listings = package.add_part("comments")
            self.changed.update(listings)
        self.changed.update((self._comments, package.root(package.main)))
        attributes = {**signature(self._ids), f"{W}initials": "sc"}
        comment = etree.SubElement(self._comments, f"{W}comment", attributes)
        for text in (remark.message, remark.subject):
            add_text(etree.SubElement(etree.SubElement(comment, PARAGRAPH), RUN), text)
        return attributes[ID]


def _mark_range(paragraph: Element, runs: list[Element], identifier: str) -> None:
    """The marks go around any insertion, so that rejecting it does not take the comment away."""
    first, last = (_outermost(run, paragraph) for run in (runs[0], runs[-1]))
    first.addprevious(paragraph.makeelement(f"{W}commentRangeStart", {ID: identifier}))
    reference = paragraph.makeelement(RUN)
    etree.SubElement(reference, _REFERENCE, {ID: identifier})
    last.addnext(reference)
    last.addnext(paragraph.makeelement(f"{W}commentRangeEnd", {ID: identifier}))


def _outermost(element: Element, paragraph: Element) -> Element:
    while (parent := parent_of(element)) is not paragraph:
        element = parent
    return element
