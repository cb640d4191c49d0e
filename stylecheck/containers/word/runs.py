"""Writes out what one paragraph holds, as it would read if every tracked change were accepted."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from stylecheck.containers.word.content_controls import Contents, contents_of
from stylecheck.containers.word.fields import Field
from stylecheck.containers.word.names import (
    COMPATIBILITY,
    CONTENT_CONTROL,
    FALLBACK,
    ID,
    MATH,
    RUN,
    RUN_PROPERTIES,
    TEXT,
    TEXT_BOX,
    Element,
    W,
    text_of,
)
from stylecheck.containers.word.styles import Look
from stylecheck.formats.blocks import PLACEHOLDER
from stylecheck.formats.word.transcript import EDITABLE, END_OF_MARK, Mark

# Deleted and moved-away text stands in <w:del> and <w:moveFrom>, which are left out here.
_HOLDING_RUNS = {
    W + name for name in ("ins", "moveTo", "smartTag", "customXml", "sdtContent", "dir", "bdo")
}
_EQUATIONS = {f"{MATH}oMath", f"{MATH}oMathPara"}
_SHAPES = (f"{W}drawing", f"{W}pict", f"{W}object", f"{COMPATIBILITY}AlternateContent")
_FLOATING = "{http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing}anchor"
_CHARACTERS: dict[object, tuple[Mark, str]] = {
    f"{W}tab": (Mark.FIXED, "\t"),
    f"{W}ptab": (Mark.FIXED, "\t"),
    f"{W}noBreakHyphen": (Mark.FIXED, "-"),
    f"{W}br": (Mark.BREAK, " "),
    f"{W}cr": (Mark.BREAK, " "),
    f"{W}sym": (Mark.OPAQUE, PLACEHOLDER),
}
_NOTE_REFERENCES: dict[object, str] = {
    f"{W}footnoteReference": "footnote",
    f"{W}endnoteReference": "endnote",
}
_CONTROLLED = {Contents.GENERATED: Mark.OPAQUE, Contents.LOCKED: Mark.FIXED}
# A caption opens with 図 or Figure, and then with its number, which is a SEQ field.
_LONGEST_CAPTION_LABEL = 10

Stretch = tuple[int, int, Element]
"""Where the characters of one <w:t> start and end in a line of the transcript, after its head."""


class Line(NamedTuple):
    text: str
    stretches: list[Stretch]
    text_boxes: list[tuple[Element, Element]]
    """Each comes with the run that it hangs on."""
    is_caption: bool


class RunReader:
    """Reads paragraph after paragraph, since a field may open in one and close in another."""

    def __init__(self, looks: dict[Element, Look], directives: dict[str | None, str]) -> None:
        self.note_references: dict[tuple[str, str | None], Element] = {}
        """The run that refers to each footnote and endnote, in the order of the text."""
        self._looks = looks
        self._directives = directives
        self._fields: list[Field] = []
        self._handlers: dict[object, Callable[[Element, Element], None]] = {
            f"{W}fldChar": self._field_character,
            f"{W}instrText": self._instruction,
            f"{W}ruby": self._ruby,
            f"{W}commentReference": self._comment_reference,
            **dict.fromkeys(_NOTE_REFERENCES, self._note_reference),
            **dict.fromkeys(_SHAPES, self._shape),
            **dict.fromkeys(_CHARACTERS, self._character),
        }

    def line(self, paragraph: Element, *, locked: bool) -> Line:
        self._parts: list[str] = []
        self._length = 0
        self._open: Mark | None = None
        self._stretches: list[Stretch] = []
        self._text_boxes: list[tuple[Element, Element]] = []
        self._is_caption = False
        self._read(paragraph, Mark.FIXED if locked else None)
        self._switch_to(None)
        # Word shows a line break inside the XML as a space.
        text = "".join(self._parts).replace("\n", " ").replace("\r", " ")
        return Line(text, self._stretches, self._text_boxes, self._is_caption)

    def _read(self, children: Iterable[Element], mark: Mark | None) -> None:
        for child in children:
            tag = child.tag
            if tag == RUN:
                self._run(child, mark)
            elif tag in _HOLDING_RUNS:
                self._read(child, mark)
            elif tag == f"{W}hyperlink":
                self._read(child, mark or Mark.LINK)
            elif tag == f"{W}fldSimple":
                self._begin_field(child.get(f"{W}instr", ""))
                self._show_result()
                self._read(child, mark)
                self._end_field()
            elif tag in _EQUATIONS:
                self._add(Mark.OPAQUE, PLACEHOLDER)
            elif tag == CONTENT_CONTROL:
                self._read(child, _CONTROLLED.get(contents_of(child), mark))

    def _run(self, run: Element, around: Mark | None) -> None:
        look = self._looks.get(run)
        for child in run:
            tag = child.tag
            if tag == TEXT:
                if (text := text_of(child)) and not (look and look.hidden):
                    mark = self._mark(look, around) if look or self._fields else around
                    if self._add(mark, text) and mark in EDITABLE:
                        self._stretches.append((self._length - len(text), self._length, child))
            elif tag != RUN_PROPERTIES and (handler := self._handlers.get(tag)):
                handler(child, run)

    def _mark(self, look: Look | None, around: Mark | None) -> Mark | None:
        if self._fields and around in EDITABLE:
            around = self._fields[-1].mark or around
        if look is None or around not in EDITABLE:
            return around
        if look.code:
            return Mark.OPAQUE
        # The raised 1) in 有効である1)。 is a citation typed by hand, but the 2 in m2 is a power.
        if look.raised and (self._open is Mark.CITATION or not self._follows_ascii()):
            return Mark.CITATION
        return around or (Mark.BOLD if look.bold else None)

    def _follows_ascii(self) -> bool:
        last = self._parts[-1][-1:] if self._parts else ""
        return last.isascii() and last.isalnum()

    def _add(self, mark: Mark | None, text: str) -> bool:
        """Add text, unless it is a part of a field's instruction."""
        if self._fields and not self._fields[-1].is_shown:
            return False
        if mark is not self._open:
            self._switch_to(mark)
        self._parts.append(text)
        self._length += len(text)
        return True

    def _switch_to(self, mark: Mark | None) -> None:
        if marks := (END_OF_MARK if self._open else "") + (mark or ""):
            self._parts.append(marks)
            self._length += len(marks)
        self._open = mark

    def _character(self, element: Element, run: Element) -> None:
        self._add(*_CHARACTERS[element.tag])

    def _ruby(self, ruby: Element, run: Element) -> None:
        self._add(Mark.RUBY, "".join(map(text_of, ruby.iterfind(f"{W}rubyBase//{TEXT}"))))

    def _field_character(self, element: Element, run: Element) -> None:
        kind = element.get(f"{W}fldCharType")
        if kind == "begin":
            self._begin_field("")
        elif kind == "separate":
            self._show_result()
        else:
            self._end_field()

    def _begin_field(self, instruction: str) -> None:
        self._fields.append(Field(instruction, self._fields[-1] if self._fields else None))

    def _instruction(self, element: Element, run: Element) -> None:
        if self._fields:
            self._fields[-1].instruction.append(element.text or "")

    def _show_result(self) -> None:
        if self._fields:
            field = self._fields[-1]
            field.show_result()
            self._is_caption |= field.name == "SEQ" and self._length <= _LONGEST_CAPTION_LABEL

    def _end_field(self) -> None:
        if self._fields and (base := self._fields.pop().ruby_base):
            self._add(Mark.RUBY, base)

    def _note_reference(self, reference: Element, run: Element) -> None:
        self.note_references.setdefault((_NOTE_REFERENCES[reference.tag], reference.get(ID)), run)

    def _comment_reference(self, reference: Element, run: Element) -> None:
        if directive := self._directives.get(reference.get(ID)):
            self._switch_to(None)
            self._add(Mark.COMMENT, directive)

    def _shape(self, shape: Element, run: Element) -> None:
        """A picture in the line reads as a noun. One that floats is no part of the sentence."""
        boxes = [box for box in shape.iter(TEXT_BOX) if _is_directly_in(shape, box)]
        self._text_boxes += ((box, run) for box in boxes)
        if not boxes and next(shape.iter(_FLOATING), None) is None:
            self._add(Mark.OPAQUE, PLACEHOLDER)


def _is_directly_in(shape: Element, box: Element) -> bool:
    """Whether a text box is neither the copy for old versions of Word nor inside another box."""
    return next(box.iterancestors(FALLBACK, TEXT_BOX, RUN)) is shape.getparent()
