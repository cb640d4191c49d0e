"""Re:VIEW, with the common extensions of Re:VIEW Starter."""

import re

from stylecheck.formats.blocks import Prose, ProseOptions
from stylecheck.formats.comments import Slot, slot_above
from stylecheck.formats.inline import read_inline
from stylecheck.formats.lines import Line, lines_of
from stylecheck.formats.lists import MarkedLists
from stylecheck.formats.reader import Reader
from stylecheck.formats.roles import BOX_ROLES, SEALING_ROLES, Role, by_name, suggested_role

_BLOCKS = by_name(
    {
        Role.BOX: "abstract caution column important info lead memo note notice point read "
        "security sideimage tip warning",
        Role.PANEL: "centering textcenter textleft",
        Role.LABEL: "flushright textright",
        Role.SEALED: "bibpaper cmd embed emlist emlistnum graph image imgtable indepimage list "
        "listnum numberlessimage program source",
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
      | (?P<name>\w+)>(?P<other>{_ARGUMENT})
    )
    """
)
_NOT_PROSE = re.compile("code|del|m|tt[bi]?|file|userinput|hd|column|sec\\w*")
_HEADING = re.compile(r"={1,6}(?=[\[{\s])(?:\[[^\]]*\])?(?:\{[^}]*\})?\s*")
_ITEM = re.compile(r"(\*+)\s*|(-+) +(?:[!-~]+ +)?|\d+(\.)\s*")
_COMMAND = re.compile(r"//([a-z]\w*)")
_FOOTNOTE = re.compile(r"//(?:foot|end)note\[[^\]]*\]\[(.*)\]")
_ARGUMENTS = re.compile(r"\[((?:[^\]\\]|\\.)*+)\]")
_CELL = re.compile(r"\.?([^\t]+)")


def parse(source: str, options: ProseOptions) -> Prose:
    return _ReviewReader(source, options).read()


def comment_slot(source: str, offset: int) -> Slot:
    return slot_above(source, offset)._replace(indent="")


class _ReviewReader(Reader):
    REFERENCE = r"@<(?:hd|column|sec\w*)>\{(?:[^{}|]*+\|)*+([^{}|]*+)\}"

    def __init__(self, source: str, options: ProseOptions) -> None:
        super().__init__(source, options)
        self.lists = MarkedLists(self)
        self.lines = lines_of(source)
        self.previous_end = 0

    def read(self) -> Prose:
        for line in self.lines:
            flush = line.start == line.text_start
            if line.text.startswith("#@"):
                self.directive(line)
            elif flush and line.text.startswith("//}"):
                self.end_lists()
                if self.innermost:
                    self.leave()
            elif self.innermost == "table":
                self.row(line)
            elif flush and (command := _COMMAND.match(line.text)):
                self.command(command[1], line)
            elif flush and (heading := _HEADING.match(line.text)):
                self.end_lists()
                self.heading(line.start + heading.end(), line.end, self.inline)
            else:
                self.prose_line(line, flush=flush)
        self.pass_over_unclosed("{}")
        return self.finish()

    def directive(self, line: Line) -> None:
        if line.text.startswith("#@#"):
            self.comment(line.text_start, line.end, line.text[3:])

    def end_lists(self) -> None:
        self.end_block()
        self.lists.close()

    def command(self, name: str, line: Line) -> None:
        self.end_lists()
        if footnote := _FOOTNOTE.fullmatch(self.source, line.start, line.end):
            self.whole(self.configured(Role.FOOTNOTE, name), *footnote.span(1), self.inline)
            return
        # Starter repeats the markup of a listing between these two, to show how it is rendered.
        if name == "sampleoutputbegin":
            self.enter(self.configured(Role.QUOTATION, name), f"//{name}", line.start)
            return
        if name == "sampleoutputend" and self.innermost == "//sampleoutputbegin":
            self.leave()
        role = self.configured(_BLOCKS.get(name) or suggested_role(name), name)
        if name not in self.options.skip and name not in ("bibpaper", "comment", "embed", "raw"):
            self.title(line, Role.LABEL if role in BOX_ROLES else Role.CAPTION)
        if not line.text.endswith("{"):
            return
        if role in SEALING_ROLES:
            self.skip_block(name, line.end, is_unknown=role is Role.UNKNOWN)
        else:
            self.enter(role, "table" if role is Role.TABLE else f"//{name}", line.start)

    def title(self, line: Line, role: Role) -> None:
        """The title is the last argument in Japanese, as those before it are identifiers."""
        arguments = _ARGUMENTS.finditer(self.source, line.start, line.end)
        if titles := [argument for argument in arguments if not argument[1].isascii()]:
            self.whole(role, *titles[-1].span(1), self.inline)

    def skip_block(self, name: str, start: int, *, is_unknown: bool) -> None:
        for line in self.lines:
            self.directive(line)  # Re:VIEW takes comments out of code too.
            if line.start == line.text_start and line.text.startswith("//}"):
                if is_unknown:
                    self.pass_over(name, start, line.start)
                return
        self.pass_over(f"//{name}", start, len(self.source), unclosed=True)

    def inline(self, start: int, end: int) -> None:
        read_inline(self, _INLINE, start, end, self.unknown_inline)

    def unknown_inline(self, match: re.Match[str]) -> None:
        name, (start, end) = match["name"], match.span("other")
        if name in self.options.read and "@<" not in match["other"]:
            self.text(start + 1, end - 1)
            return
        if not _NOT_PROSE.fullmatch(name) and name not in self.options.skip:
            self.pass_over(name, start, end)
        self.stand_in(*match.span())

    def row(self, line: Line) -> None:
        for cell in _CELL.finditer(self.source, line.text_start, line.end):
            self.whole(Role.BOX, *cell.span(1), self.inline)

    def prose_line(self, line: Line, *, flush: bool) -> None:
        start = line.text_start
        if not line.text:
            # Only a list of definitions goes on after a blank line.
            self.end_block()
            self.lists.close(self.lists.depths.get(":", 0))
            return
        if line.text.startswith(": "):
            self.lists.item(":")
            self.whole(Role.LABEL, start + len(": "), line.end, self.inline)
            return
        if not flush and (item := _ITEM.match(line.text)):
            self.lists.item(item[1] or item[2] or item[3])
            start += item.end()
        elif flush and self.lists:
            self.end_lists()
        self.line_break(self.previous_end, start)
        self.inline(start, line.end)
        self.previous_end = line.end
