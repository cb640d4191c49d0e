"""Follows Typst in and out of markup and code, without evaluating anything."""

import re
from collections.abc import Container
from dataclasses import dataclass, field

from stylecheck.formats.blocks import HARD_BREAK, Prose, Scope
from stylecheck.formats.reader import CITATION, INLINE_ROLES, Reader, Role
from stylecheck.formats.typst import syntax


@dataclass
class _Markup:
    """The file, or a [content block]."""

    brackets: int = 0
    """How many [ are open in its text."""
    lists: list[tuple[int, str]] = field(default_factory=list)
    """The column and marker of each open list."""


@dataclass
class _Code:
    closer: str
    """Empty for a statement, which ends with its line."""
    named: bool = False
    """Whether the argument at hand has a name, as captions and titles do."""


@dataclass
class _Call:
    """An expression, which goes on for as long as arguments follow."""

    start: int
    name: str
    role: Role
    has_content: bool = False


class Scanner(Reader):
    def __init__(self, source: str, unread: Container[Scope]) -> None:
        super().__init__(source, unread)
        self.at = int(source.startswith("\ufeff"))
        self.modes: list[_Markup | _Code | _Call] = []

    def read(self) -> Prose:
        self.open_markup(Role.PLAIN)
        while self.at < len(self.source):
            mode = self.modes[-1]
            if isinstance(mode, _Markup):
                self.markup(mode)
            elif isinstance(mode, _Code):
                self.code(mode)
            else:
                self.arguments(mode)
        return self.finish()

    def open_markup(self, role: Role) -> None:
        self.enter(role, "[")
        self.modes.append(markup := _Markup())
        self.line_start(markup, self.at)

    def markup(self, markup: _Markup) -> None:
        match = syntax.MARKUP.search(self.source, self.at)
        start, end = match.span() if match else (len(self.source),) * 2
        self.text(self.at, start)
        self.at = end
        if match is None:
            return
        kind = match.lastgroup
        if kind == "newline":
            self.close_on_line("heading")
            self.newlines(start, end)
            line = max(self.source.rfind("\n", start, end), self.source.rfind("\r", start, end))
            self.line_start(markup, line + 1)
        elif kind == "delimiter" and self.innermost == match[0]:
            self.leave()
        elif kind == "delimiter":
            self.enter(Role.EMPHASIS, match[0])
        elif kind == "code":
            self.expression(start)
        elif kind == "close" and not markup.brackets and len(self.modes) > 1:
            self.close("[")
            self.modes.pop()
        elif kind in ("open", "close"):
            markup.brackets = max(markup.brackets + (1 if kind == "open" else -1), 0)
            self.stand_in(start, end, match[0])
        elif kind == "reference":
            self.stand_in(start, end, CITATION)
        elif kind == "hard":
            self.line_break(start, end, HARD_BREAK)
        elif kind in ("escape", "space"):
            self.stand_in(start, end, match["escape"] or " ")
        elif kind in ("comment", "nested"):
            self.skip(match)
        elif kind != "label":
            self.skip(match)
            self.opaque(start, self.at)

    def close_on_line(self, name: str) -> None:
        """Close an element of the present content block, with any emphasis left open in it."""
        if name == "heading" and not self.is_open(name):
            return
        while self.innermost in ("*", "_"):
            self.leave()
        if self.innermost == name:
            self.leave()

    def line_start(self, markup: _Markup, line: int) -> None:
        if self.source.startswith(("//", "/*", "]"), self.at):
            return
        while True:
            marker = syntax.MARKER.match(self.source, self.at)
            kind = marker and (
                marker["term"] or (marker["item"] and marker["item"].replace(".", "+")[-1])
            )
            column = marker.start(marker.lastgroup or 0) - line if marker else self.at - line
            while (
                markup.lists
                and column <= markup.lists[-1][0]
                and markup.lists[-1] != (column, kind)
            ):
                markup.lists.pop()
                self.close_on_line("list")
            if marker is None:
                return
            self.at = marker.end()
            self.end_block()
            if not kind:
                self.enter(Role.HEADING, "heading")
                return
            if markup.lists[-1:] != [(column, kind)]:
                markup.lists.append((column, kind))
                self.enter(Role.LIST, "list")

    def skip(self, match: re.Match[str]) -> None:
        """Pass the rest of a comment or of raw text."""
        source, start = self.source, match.start()
        if match["comment"]:
            self.comment(start, self.at, match[0].lstrip("/"))
        elif match["nested"]:
            depth, self.at = 0, len(source)
            for edge in syntax.COMMENT_EDGE.finditer(source, start):
                depth += 1 if edge[0] == "/*" else -1
                if not depth:
                    self.at = edge.end()
                    break
            self.comment(start, self.at, source[start + 2 : self.at - 2])
        elif match["raw"] and match[0] != "``":
            end = source.find(match[0], self.at)
            self.at = end + len(match[0]) if end >= 0 else len(source)

    def expression(self, start: int) -> None:
        if ruby := syntax.RUBY.match(self.source, self.at):
            # Packages disagree on whether the base or the reading comes first.
            self.at = ruby.end()
            parts = re.findall(r'[^\[\]"(), |]+', ruby[0][4:].replace("|", ""))
            self.ruby(start, self.at, max(parts, key=lambda part: max(part) > "ヿ", default=""))
            return
        match = syntax.EXPRESSION.match(self.source, self.at)
        assert match
        self.at = match.end()
        if match["statement"]:
            is_silent = match[0] in ("let", "set", "show", "import")
            self.enter(Role.HIDDEN if is_silent else Role.OPAQUE, "statement", start)
            self.modes.append(_Code(""))
        else:
            self.call(start, match["name"] or "")
            if not match[0] and self.source.startswith("{", self.at):
                self.at += 1
                self.modes.append(_Code("}"))

    def call(self, start: int, name: str) -> None:
        has_arguments = self.source.startswith(("(", "["), self.at)
        role = syntax.FUNCTIONS.get(name, Role.OPAQUE) if has_arguments else Role.OPAQUE
        if not name and self.source.startswith("[", self.at):
            role = Role.PLAIN
        elif name in ("cite", "linebreak"):
            role = Role.HIDDEN
        self.enter(role, "call", start)
        self.modes.append(_Call(start, name, role))

    def arguments(self, call: _Call) -> None:
        source = self.source
        if source.startswith("(", self.at):
            self.at += 1
            self.modes.append(_Code(")"))
        elif source.startswith("[", self.at):
            self.at += 1
            self.content(call)
        elif member := syntax.FIELD.match(source, self.at):
            self.at = member.end()
        else:
            self.modes.pop()
            in_markup = isinstance(self.modes[-1], _Markup)
            self.at += in_markup and source.startswith(" ", self.at)
            self.close("call", self.at)
            if not in_markup:
                return
            if call.name in ("cite", "linebreak"):
                self.stand_in(call.start, self.at, CITATION if call.name == "cite" else HARD_BREAK)
            elif not call.has_content and call.role in (Role.PLAIN, Role.EMPHASIS, Role.LINK):
                self.stand_in(call.start, self.at)  # #link("https://…")

    def content(self, call: _Call) -> None:
        call.has_content = True
        self.open_markup(Role.PLAIN if call.role in INLINE_ROLES else Role.BOX)

    def code(self, code: _Code) -> None:
        match = syntax.CODE.search(self.source, self.at)
        if match is None:
            self.at = len(self.source)
            return
        kind, token, self.at = match.lastgroup, match[0], match.end()
        if kind == "call":
            if isinstance(owner := self.modes[-2], _Call) and owner.role not in INLINE_ROLES:
                self.end_block()
            self.call(match.start(), "" if code.named else token)
        elif token == "[":
            if isinstance(owner := self.modes[-2], _Call) and not code.named:
                self.content(owner)
            else:
                self.open_markup(Role.HIDDEN)
        elif kind == "open":
            self.modes.append(_Code(")" if token == "(" else "}", named=True))
        elif kind in ("close", "end") and not code.closer:
            self.at -= token != ";"
            self.modes.pop()
            self.close("statement", self.at)
        elif kind == "close":
            self.modes.pop()
        elif kind in ("named", "comma") and isinstance(self.modes[-2], _Call):
            code.named = kind == "named"
        elif kind in ("comment", "nested", "raw"):
            self.skip(match)
