"""Makes edits as tracked changes, which the writer then accepts or rejects in Word."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from lxml import etree

from stylecheck.containers.word.names import (
    AUTHOR,
    CHOICE,
    FALLBACK,
    ID,
    TEXT,
    Element,
    W,
    parent_of,
    text_of,
)
from stylecheck.containers.word.runs import Stretch
from stylecheck.containers.word.splitting import FORMAT_CHANGE, SplitRuns, add_text, run_like
from stylecheck.text.edits import Edit

OUR_NAME = "stylecheck"

_INSERTION = f"{W}ins"
_INSERTED = (_INSERTION, f"{W}moveTo")


def signature(ids: Iterator[str]) -> dict[str, str]:
    """Return the attributes that say who made a revision or a comment, and when."""
    now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    return {ID: next(ids), AUTHOR: OUR_NAME, f"{W}date": now}


class Reviser:
    def __init__(self, root: Element, ids: Iterator[str]) -> None:
        self._ids = ids
        self._copies = _copies_for_old_versions(root)

    def revise(self, stretches: list[Stretch], edits: Sequence[Edit]) -> None:
        """Make a paragraph's sorted edits, whose offsets are those of its stretches."""
        copies = [(start, end, self._copies[t]) for start, end, t in stretches if t in self._copies]
        for each in (stretches, copies):
            split = SplitRuns(each, [(edit.start, edit.end) for edit in edits], self._ids)
            # From the end, so that parting someone's insertion never moves a run twice.
            for edit in reversed(edits):
                if runs := split.runs_in(edit.start, edit.end):
                    self._make(edit, runs, goes_after=split.ends_a_run(edit.end))

    def _make(self, edit: Edit, runs: list[Element], *, goes_after: bool) -> None:
        if edit.text:
            new = run_like(runs[0])
            etree.strip_elements(new, FORMAT_CHANGE)
            add_text(new, edit.text)
            # The new words follow the old ones, unless that would take them into or out of a link.
            beside = runs[-1] if runs[-1].getparent() is runs[0].getparent() else runs[0]
            self._insert(new, beside, after=goes_after)
        if edit.start < edit.end:
            for run in runs:
                self._delete(run)

    def _insert(self, new: Element, beside: Element, *, after: bool) -> None:
        insertion = beside.makeelement(_INSERTION, signature(self._ids))
        insertion.append(new)
        if (parent := parent_of(beside)).tag in _INSERTED:
            # Insertions do not nest, so an earlier one is parted around the new one.
            later = [*([] if after else [beside]), *beside.itersiblings()]
            if later:
                rest = parent.makeelement(parent.tag, {**dict(parent.items()), ID: next(self._ids)})
                rest.extend(later)
                parent.addnext(rest)
            parent.addnext(insertion)
            _drop_if_empty(parent)
        elif after:
            beside.addnext(insertion)
        else:
            beside.addprevious(insertion)

    def _delete(self, run: Element) -> None:
        parent, previous = parent_of(run), run.getprevious()
        # As in Word, taking back one's own insertion leaves no trace.
        if parent.tag == _INSERTION and parent.get(AUTHOR) == OUR_NAME:
            parent.remove(run)
            _drop_if_empty(parent)
            return
        for text in run.iterchildren(TEXT):
            text.tag = f"{W}delText"
        if previous is None or previous.tag != f"{W}del" or previous.get(AUTHOR) != OUR_NAME:
            previous = run.makeelement(f"{W}del", signature(self._ids))
            run.addprevious(previous)
        previous.append(run)


def _drop_if_empty(element: Element) -> None:
    if not len(element):
        parent_of(element).remove(element)


def _copies_for_old_versions(root: Element) -> dict[Element, Element]:
    """Pair the texts of each text box with those of its fallback, so that both change alike."""
    copies: dict[Element, Element] = {}
    for fallback in root.iter(FALLBACK):
        for choice in fallback.itersiblings(CHOICE, preceding=True):
            texts, copied = list(choice.iter(TEXT)), list(fallback.iter(TEXT))
            if list(map(text_of, texts)) == list(map(text_of, copied)):
                copies.update(zip(texts, copied, strict=True))
    return copies
