"""Follows Typst in and out of markup and code, without evaluating anything."""

import re
from dataclasses import dataclass

from stylecheck.formats.blocks import HARD_BREAK, Prose, ProseOptions
from stylecheck.formats.inline import NEWLINE, read_inline
from stylecheck.formats.reader import CITATION
from stylecheck.formats.roles import (
    INLINE_ROLES,
    SEALING_ROLES,
    TEXT_ROLES,
    Role,
    names_an_abstract,
)
from stylecheck.formats.typst import functions, syntax
from stylecheck.formats.typst.markup import Markup, MarkupReader

_STRING_MARKUP = re.compile(rf"{NEWLINE}|(?P<hard>\\n)|(?P<opaque>\\.)")
_BRANCHING = ("if", "for", "while")


@dataclass
class _Content:
    """How to read a [content block] that stands in some code."""

    role: Role
    name: str = ""


_HIDDEN = _Content(Role.HIDDEN)


@dataclass
class _Code:
    closer: str
    """This is empty for a statement, which ends with its line or its last branch."""
    content: _Content
    named: _Content | None = None
    """This takes the place of `content` in an argument that has a name, as a caption has."""
    is_branching: bool = False


@dataclass
class _Call:
    """An expression, which goes on for as long as arguments follow."""

    start: int
    name: str
    role: Role
    content: _Content
    has_content: bool = False


class Scanner(MarkupReader):
    def __init__(self, source: str, options: ProseOptions) -> None:
        super().__init__(source, options)
        self.modes: list[Markup | _Code | _Call] = []
        self.defined = functions.defined_functions(source)

    def read(self) -> Prose:
        self.open_markup(_Content(Role.PLAIN))
        while self.at < len(self.source):
            mode = self.modes[-1]
            if isinstance(mode, Markup):
                self.markup(mode)
            elif isinstance(mode, _Code):
                self.code(mode)
            else:
                self.arguments(mode)
        self._pass_over_unclosed_bracket()
        return self.finish()

    def _pass_over_unclosed_bracket(self) -> None:
        """A bracket that is never closed keeps the rest of the file in code, or in its content."""
        mode = self.modes[-1]
        if isinstance(mode, _Code) and mode.closer:
            start = self.elements[-1].start
            self.unwind(0, self.at)
            self.pass_over("(" if mode.closer == ")" else "{", start, self.at, unclosed=True)
        elif isinstance(mode, Markup) and len(self.modes) > 1:
            self.pass_over_unclosed("[")

    def open_markup(self, content: _Content) -> None:
        if self.elements and self.elements[-1].role is Role.LIST:
            self.start_item()
        self.enter(content.role, "[", self.at, known_as=content.name)
        self.modes.append(markup := Markup())
        self.line_start(markup, self.at)

    def markup(self, markup: Markup) -> None:
        match = syntax.MARKUP.search(self.source, self.at)
        start, end = match.span() if match else (len(self.source),) * 2
        self.text(self.at, start)
        self.at = end
        if match is None:
            return
        if match.lastgroup == "code":
            self.expression(start)
        elif match.lastgroup == "close" and not markup.brackets and len(self.modes) > 1:
            self.close("[", end)
            self.modes.pop()
            self._end_branch()
        else:
            self.markup_token(markup, match)

    def expression(self, start: int) -> None:
        if ruby := syntax.RUBY.match(self.source, self.at):
            # Packages disagree on whether the base or the reading comes first.
            self.at = ruby.end()
            parts = re.findall(r'[^\[\]"(), ]+', ruby[1].replace("|", ""))
            self.ruby(start, self.at, max(parts, key=lambda part: max(part) > "ヿ", default=""))
            return
        match = syntax.EXPRESSION.match(self.source, self.at)
        assert match
        self.at = match.end()
        if match["statement"]:
            self.statement(match["statement"], start)
        elif not match["name"] and self.source.startswith("{", self.at):
            self.statement("if", start)  # A block of code shows its content, as a branch does.
        else:
            self.call(start, match["name"] or "", None)

    def statement(self, keyword: str, start: int) -> None:
        if keyword in _BRANCHING:
            is_false = syntax.FALSE_CONDITION.match(self.source, self.at)
            self.enter(Role.INSET, "statement", start)
            self.modes.append(
                _Code("", _HIDDEN if is_false else _Content(Role.PANEL), is_branching=True)
            )
            return
        self.enter(Role.INSET if keyword == "include" else Role.APART, "statement", start)
        variable = syntax.VARIABLE.match(self.source, self.at) if keyword == "let" else None
        self.modes.append(
            _Code("", _HIDDEN, self._named_content(variable[1]) if variable else None)
        )

    def _named_content(self, name: str) -> _Content:
        return _Content(self.configured(functions.argument_role(name), name), name)

    def _end_branch(self) -> None:
        """A condition or a loop ends with its body, unless else follows."""
        code = self.modes[-1]
        if isinstance(code, _Code) and code.is_branching:
            if syntax.ELSE.match(self.source, self.at):
                code.content = _Content(Role.PANEL)
            else:
                self.modes.pop()
                self.close("statement", self.at)

    def call(self, start: int, name: str, around: _Content | None) -> None:
        """Open an expression. Inside other code, `around` says how content is read there."""
        role = self._role_of_call(name)
        self.is_under_picture |= name == "image" and around is None
        if around and around.role in SEALING_ROLES and not (around.name and role is Role.TABLE):
            wrapper, content = Role.APART, around
        elif role in (Role.UNKNOWN, Role.OPAQUE, Role.SEALED):
            wrapper, content = (
                Role.INSET,
                _Content(role if role is Role.UNKNOWN else Role.HIDDEN, name),
            )
        elif around and around.role is not Role.PLAIN and role in TEXT_ROLES:
            wrapper, content = around.role, _Content(Role.BOX)
        elif role in INLINE_ROLES or name in functions.FUNCTIONS:
            wrapper, content = role, _Content(Role.PLAIN if role in INLINE_ROLES else Role.BOX)
        else:
            # Its name only suggests a box, so it may stand inside a sentence.
            wrapper, content = Role.INSET, _Content(role, name)
        self.enter(wrapper, "call", start)
        self.modes.append(_Call(start, name, wrapper, content))

    def _role_of_call(self, name: str) -> Role:
        if not self.source.startswith(("(", "["), self.at):
            return Role.OPAQUE
        if not name:
            return Role.PLAIN if self.source.startswith("[", self.at) else Role.OPAQUE
        role = self.defined.get(name) or functions.function_role(name)
        is_inline = role in (Role.OPAQUE, Role.HIDDEN, Role.UNKNOWN) and self.builder.length
        return self.configured(role, name, reading=Role.PLAIN if is_inline else Role.BOX)

    def arguments(self, call: _Call) -> None:
        source = self.source
        if source.startswith("(", self.at):
            self.at += 1
            self.modes.append(_Code(")", call.content))
        elif source.startswith("[", self.at):
            self.at += 1
            call.has_content = True
            self.open_markup(call.content)
        elif member := syntax.FIELD.match(source, self.at):
            self.at = member.end()
        else:
            self._end_call(call)

    def _end_call(self, call: _Call) -> None:
        self.modes.pop()
        if not isinstance(self.modes[-1], Markup):
            self.close("call", self.at)
            return
        # Without this space, the name would run into the next word: #name です。
        self.at += self.source.startswith(" ", self.at)
        self.close("call", self.at)
        if call.name in ("cite", "linebreak"):
            self.stand_in(call.start, self.at, CITATION if call.name == "cite" else HARD_BREAK)
        elif not call.has_content and call.role in TEXT_ROLES:
            self.stand_in(call.start, self.at)  # The address is the text: #link("https://…")

    def code(self, code: _Code) -> None:
        match = syntax.CODE.search(self.source, self.at)
        if match is None:
            self.at = len(self.source)
            return
        kind, token, self.at = match.lastgroup, match[0], match.end()
        content = code.named or code.content
        owner = self.modes[-2] if code.closer == ")" else None
        if kind == "call":
            self.call(match.start(), token, content)
        elif token == "[":
            if isinstance(owner, _Call) and not code.named:
                owner.has_content = True
            self.open_markup(content)
        elif kind == "string" and code.named and code.named.role is Role.BOX:
            self._read_string(*match.span())
        elif kind == "open":
            self.modes.append(_Code(")" if token == "(" else "}", content))
        elif kind in ("close", "end") and not code.closer:
            self.at -= token != ";"
            self.modes.pop()
            self.close("statement", self.at)
        elif kind == "close":
            self.modes.pop()
            if token == "}":
                self._end_branch()
        elif kind == "named" and code.closer == ")":
            code.named = self._argument(match["named"], code)
        elif token in ("let", "set", "show"):
            code.named = _HIDDEN
        elif kind == "comma" or (kind == "end" and code.closer == "}"):
            code.named = None
        elif kind in ("comment", "nested", "raw"):
            self.skip(match)

    def _argument(self, name: str, code: _Code) -> _Content:
        """Templates take all kinds of settings by name, so an unknown one is not counted there."""
        if names_an_abstract(code.content.name) and code.content.role is Role.BOX:
            return code.content  # It has a part for each language: abstract: (ja: […], en: […]).
        content = self._named_content(name)
        is_setting = code.content.role is Role.HIDDEN and name not in self.options.read
        if is_setting and not (names_an_abstract(name) or name == "summary"):
            return _HIDDEN
        return content

    def _read_string(self, start: int, end: int) -> None:
        self.enter(Role.BOX)
        read_inline(self, _STRING_MARKUP, start + 1, max(end - 1, start + 1))
        self.leave()
