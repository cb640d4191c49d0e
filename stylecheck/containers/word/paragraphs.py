"""Writes out a document as a transcript: its body with the text boxes, and then its notes."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from stylecheck.containers.word.content_controls import Contents, contents_of
from stylecheck.containers.word.formatting import Formatting
from stylecheck.containers.word.names import (
    CONTENT_CONTROL,
    ID,
    PARAGRAPH,
    TEXT,
    Element,
    W,
    text_of,
)
from stylecheck.containers.word.package import Package
from stylecheck.containers.word.runs import Line, RunReader, Stretch
from stylecheck.containers.word.styles import Styles
from stylecheck.formats.word.transcript import Head, Kind, written

_TABLE = f"{W}tbl"
_HOLDING_PARAGRAPHS = {W + name for name in ("body", "tr", "tc", "sdtContent", "customXml")}
_NOTES = {"footnote": "脚注", "endnote": "文末脚注"}
_DIRECTIVE = re.compile(r"\s*(?:stylecheck|textlint)(?:-disable|-enable|\s*:)")
_STOP = re.compile("[。．！？]")


class Paragraph(NamedTuple):
    element: Element
    stretches: list[Stretch]
    story: str
    """What a writer calls the text box or the note that holds it. The body has no such name."""
    anchor: Element | None
    """The run of the body on which that text box or note hangs."""


class Transcript(NamedTuple):
    text: str
    paragraphs: list[Paragraph]
    """There is one for each line of the text."""


class _Place(NamedTuple):
    story: str = ""
    anchor: Element | None = None
    table: int = 0
    in_note: bool = False
    in_text_box: bool = False
    contents: Contents = Contents.TYPED


def transcribe(package: Package) -> Transcript:
    return _Transcriber(package).transcript()


class _Transcriber:
    def __init__(self, package: Package) -> None:
        self._body = package.root(package.main)
        notes = {kind: package.part(f"{kind}s") for kind in _NOTES}
        self._notes = {kind: root for kind, root in notes.items() if root is not None}
        styles = Styles(package.part("styles"))
        self._formatting = Formatting([self._body, *self._notes.values()], styles)
        self._runs = RunReader(self._formatting.looks, _directives(package.part("comments")))
        self._lines: list[str] = []
        self._paragraphs: list[Paragraph] = []
        self._tables = 0

    def transcript(self) -> Transcript:
        self._read(self._body, _Place())
        notes = {(kind, note.get(ID)): note for kind, root in self._notes.items() for note in root}
        numbers: Counter[str] = Counter()
        # Only the notes that the text refers to are shown. The others are separators, or deleted.
        for (kind, identifier), run in list(self._runs.note_references.items()):
            numbers[kind] += 1
            place = _Place(f"{_NOTES[kind]} {numbers[kind]}", run, in_note=True)
            self._read(notes.get((kind, identifier), ()), place)
        return Transcript("\n".join(self._lines), self._paragraphs)

    def _read(self, children: Iterable[Element], place: _Place) -> None:
        for child in children:
            tag = child.tag
            if tag == PARAGRAPH:
                self._paragraph(child, place)
            elif tag in _HOLDING_PARAGRAPHS:
                self._read(child, place)
            elif tag == _TABLE:
                self._tables += 1
                self._read(child, place._replace(table=self._tables))
            elif tag == CONTENT_CONTROL:
                is_open = place.contents is Contents.TYPED
                self._read(child, place._replace(contents=contents_of(child)) if is_open else place)

    def _paragraph(self, element: Element, place: _Place) -> None:
        line = self._runs.line(element, locked=place.contents is Contents.LOCKED)
        head = self._formatting.head_of(element)
        kind = _kind(head, line, place)
        self._lines.append(written(head, kind, place.table, place.in_note) + line.text)
        self._paragraphs.append(Paragraph(element, line.stretches, place.story, place.anchor))
        for box, run in line.text_boxes:
            anchor = run if place.anchor is None else place.anchor
            self._read(
                box, place._replace(story="テキストボックス", anchor=anchor, in_text_box=True)
            )


def _kind(head: Head, line: Line, place: _Place) -> Kind:
    if place.contents is Contents.GENERATED:
        return Kind.UNREAD
    if head.kind is Kind.BODY and line.is_caption:
        return Kind.CAPTION
    # Most text boxes are the parts of a diagram.
    if head.kind is Kind.BODY and place.in_text_box and not _STOP.search(line.text):
        return Kind.LABEL
    return head.kind


def _directives(comments: Element | None) -> dict[str | None, str]:
    """Return the comments that switch rules off or set the style, by their ids."""
    texts = {
        comment.get(ID): "".join(map(text_of, comment.iter(TEXT)))
        for comment in (() if comments is None else comments)
    }
    return {identifier: text for identifier, text in texts.items() if _DIRECTIVE.match(text)}
