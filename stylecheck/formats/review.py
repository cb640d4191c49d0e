"""Re:VIEW, with the common extensions of Re:VIEW Starter."""

import re
from collections.abc import Container

from stylecheck.formats.blocks import Prose, Scope
from stylecheck.formats.comments import Slot, slot_above
from stylecheck.formats.inline import read_inline
from stylecheck.formats.lists import MarkedLists
from stylecheck.formats.reader import Line, Reader, Role, by_name, lines_of

_BLOCKS = by_name(
    {
        Role.BOX: "abstract caution column important info lead memo note notice point read "
        "security sideimage tip warning",
        Role.TABLE: "emtable table",
    }
)
_EMPHASES = "B|ami|b|bou|em|i|ins|large|small|strong|tcy|u|weak|xlarge|xsmall"
_HIDDEN = "balloon|comment|embed|endnote|fn|hidx|raw"

# Starter allows one command inside another, which Re:VIEW itself writes with \}.
_CONTENT = r"(?:[^}\\@]++|\\.|@<\w+>\{[^{}\\]*+\}(?=[^{}]*+\})|@)*+"
_ARGUMENT = rf"(?:\{{{_CONTENT}\}}?|\$[^$]*+\$?|\|[^|]*+\|?)"
_INLINE = re.compile(
    rf"""(?x)
    \\(?P<literal2>[]}}\\])
  | @<(?:
        (?:{_EMPHASES})>
            (?:\{{(?P<emphasis1>(?:[^{{}}\\]|\\.|\{{[^{{}}]*+\}})*+)\}}
              |\$(?P<emphasis2>[^$]*+)\$|\|(?P<emphasis3>[^|]*+)\|)
      | kw>\{{(?P<literal1>[^,{{}}\\]*+){_CONTENT}\}}?
      | ruby>\{{(?P<ruby>[^,{{}}\\]*+){_CONTENT}\}}?
      | href>\{{(?:[^,{{}}\\]|\\.)*+,[ ]*(?P<link>[^{{}}\\]++)\}}
      | br>(?P<hard>{_ARGUMENT})
      | bib>(?P<citation>{_ARGUMENT})
      | (?:{_HIDDEN})>{_ARGUMENT}
      | \w+>(?P<opaque>{_ARGUMENT})
    )
    """
)
_HEADING = re.compile(r"={1,6}(?=[\[{\s])(?:\[[^\]]*\])?(?:\{[^}]*\})?\s*")
_ITEM = re.compile(r"(\*+)\s*|(-+) +(?:[!-~]+ +)?|\d+(\.)\s*")
_COMMAND = re.compile(r"//([a-z]\w*)")
_FOOTNOTE = re.compile(r"//(?:foot|end)note\[[^\]]*\]\[(.*)\]")
_CELL = re.compile(r"\.?([^\t]+)")


def parse(source: str, unread: Container[Scope]) -> Prose:
    return _ReviewReader(source, unread).read()


def comment_slot(source: str, offset: int) -> Slot:
    return slot_above(source, offset)._replace(indent="")


class _ReviewReader(Reader):
    REFERENCE = r"@<(?:hd|column|sec\w*)>\{(?:[^{}|]*+\|)*+([^{}|]*+)\}"

    def __init__(self, source: str, unread: Container[Scope]) -> None:
        super().__init__(source, unread)
        self.lists = MarkedLists(self)
        self.previous_end = 0

    def read(self) -> Prose:
        skipping = False
        for line in lines_of(self.source):
            flush = line.start == line.text_start
            if line.text.startswith("#@"):
                if line.text.startswith("#@#"):
                    self.comment(line.text_start, line.end, line.text[3:])
            elif flush and line.text.startswith("//}"):
                self.end_lists()
                if not skipping and self.innermost:
                    self.leave()
                skipping = False
            elif skipping:
                continue
            elif self.innermost == "table":
                self.row(line)
            elif flush and (command := _COMMAND.match(line.text)):
                skipping = not self.command(command[1], line)
            elif flush and (heading := _HEADING.match(line.text)):
                self.end_lists()
                self.heading(line.start + heading.end(), line.end, self.inline)
            else:
                self.prose_line(line, flush=flush)
        return self.finish()

    def end_lists(self) -> None:
        self.end_block()
        self.lists.close()

    def command(self, name: str, line: Line) -> bool:
        """Whether the lines that follow are to be read."""
        self.end_lists()
        if footnote := _FOOTNOTE.fullmatch(self.source, line.start, line.end):
            self.whole(Role.FOOTNOTE, *footnote.span(1))
        elif line.text.endswith("{"):
            if name not in _BLOCKS:
                return False
            self.enter(_BLOCKS[name], "table" if _BLOCKS[name] is Role.TABLE else "block")
        return True

    def inline(self, start: int, end: int) -> None:
        read_inline(self, _INLINE, start, end)

    def whole(self, role: Role, start: int, end: int) -> None:
        self.enter(role)
        self.inline(start, end)
        self.leave()

    def row(self, line: Line) -> None:
        for cell in _CELL.finditer(self.source, line.text_start, line.end):
            self.whole(Role.BOX, *cell.span(1))

    def prose_line(self, line: Line, *, flush: bool) -> None:
        start = line.text_start
        if not line.text:
            # Only a list of definitions goes on after a blank line.
            self.end_block()
            self.lists.close(self.lists.depths.get(":", 0))
            return
        if line.text.startswith(": "):
            self.lists.item(":")
            return
        if not flush and (item := _ITEM.match(line.text)):
            self.lists.item(item[1] or item[2] or item[3])
            start += item.end()
        elif flush and self.lists:
            self.end_lists()
        self.line_break(self.previous_end, start)
        self.inline(start, line.end)
        self.previous_end = line.end
