"""Fields: an instruction such as `REF _Ref1 \\h`, and the result that Word last made of it."""

import re

from stylecheck.formats.word.transcript import EDITABLE, Mark

# A link's words and a form's answer are typed by the writer. Every other result is generated, and
# Word would overwrite an edit there.
_MARKS = {
    "HYPERLINK": Mark.LINK,
    "FORMTEXT": None,
    "CITATION": Mark.CITATION,
    "NOTEREF": Mark.CITATION,
    # Zotero, Mendeley and EndNote write their citations and bibliographies with this one.
    "ADDIN": Mark.CITATION,
}
# Word also writes ruby as an equation that overstrikes: EQ \* jc2 \o\ad(\s\up 9(かん),漢).
_RUBY = re.compile(r"\\o *(?:\\a. *)?\(\\s *\\up *\d+\([^()]*\)[,;]([^()]*)\)")


class Field:
    def __init__(self, instruction: str, outer: "Field | None") -> None:
        self.instruction = [instruction]
        """Word may split the instruction over many runs."""
        self.is_shown = False
        """Until the separator comes, whatever the field holds is a part of its instruction."""
        self.name = ""
        self.mark: Mark | None = None
        self._outer = outer

    def show_result(self) -> None:
        self.name = "".join("".join(self.instruction).split(maxsplit=1)[:1]).upper()
        self.is_shown = self._outer is None or self._outer.is_shown
        # A link in a table of contents is as generated as the rest of the table.
        around = self._outer.mark if self._outer else None
        own = _MARKS.get(self.name, Mark.OPAQUE)
        self.mark = (own or around) if around in EDITABLE else around

    @property
    def ruby_base(self) -> str | None:
        ruby = _RUBY.search("".join(self.instruction))
        return ruby[1] if ruby else None
