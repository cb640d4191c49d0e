"""Reads LaTeX as it is written, without expanding macros."""

import re
from collections.abc import Container

from stylecheck.formats.blocks import HARD_BREAK, Prose, Scope
from stylecheck.formats.latex import names
from stylecheck.formats.reader import BLANK_LINE, CITATION, Reader, Role

_NAME = r"\\(?:[A-Za-z@]+|[^\W\d_]+|[^\r\n]|)"
_TOKEN = re.compile(
    rf"{_NAME}|\n[ \t\r\n]*|\r[ \t\r\n]*|%[^\r\n]*|\$\$?|\{{|\}}|&|~|``|''|\|[^|\r\n]*\|"
)
_STAND_INS = {"~": " ", "``": "“", "''": "”", "\\ ": " ", "\\quad": " ", "\\qquad": " "}
_STAND_INS |= {f"\\{char}": char for char in "#$%&_{}"}
_STAND_INS |= dict.fromkeys(("\\dots", "\\ldots"), "…")
_STAND_INS |= dict.fromkeys(("\\", "\\,", "\\;", "\\:", "\\!", "\\-", "\\/", "\\@", "\\<"), "")

# Math cannot hold a blank line, so one that is left open costs only its paragraph.
_MATH = {
    opener: re.compile(
        rf"(?s)(?:(?!{closer}|{BLANK_LINE})(?:\\[^\r\n]|%[^\r\n]*|.))*+(?:{closer})?"
    )
    for opener, closer in {"$": r"\$", "$$": r"\$\$", "\\(": r"\\\)", "\\[": r"\\\]"}.items()
}
_COMMENT = r"%[^\r\n]*+"
_NEXT_LINE = re.compile(rf"(?!{BLANK_LINE})(?:\r\n?|\n)[ \t]*+|")
_SPACES = re.compile(r"\*?[ \t]*")
_GAP = re.compile(rf"\*?(?:[ \t]|{_COMMENT}|(?!{BLANK_LINE})[\r\n])*+")
_OVERLAY = re.compile(r"(?:<[-+\d,.| ]*>)?")
_BRACKETS = re.compile(rf"\\.|{_COMMENT}|\{{|\}}|\[|\]|{BLANK_LINE}")
_ADDRESS = re.compile(r"\{[^{}\r\n]*\}")
_VERBATIM_ARGUMENT = re.compile(
    r"\{(?:[^{}\r\n]|\{[^{}\r\n]*\})*+\}?|([^\r\n])[^\r\n]*?(?:\1|(?![^\r\n]))|"
)
_DEFINED_NAME = re.compile(rf"[ \t]*(?:{_NAME})?[^{{\[\r\n%]*")
_ENVIRONMENT_NAME = re.compile(r"[ \t]*\{([^{}\\\r\n]+)\}")
_ENVIRONMENT_EDGE = re.compile(rf"\\(begin|end){_ENVIRONMENT_NAME.pattern}|\\.|{_COMMENT}")
_CONDITIONAL = re.compile(rf"\\(fi|else|if(?!f\b|thenelse)[A-Za-z@]*)(?![A-Za-z@])|\\.|{_COMMENT}")
_CLASS = re.compile(
    rf"(?:[\x00-$&-\[\]-\x7f]|{_COMMENT}|\\(?!document(?:class|style)|begin))*+\\document"
)
_BODY = re.compile(r"(?m)^(?:[^%\r\n]*?)\\begin *\{document\}")
_PREAMBLE = re.compile(
    rf"(?P<comment>{_COMMENT})|\\(?:new|declare)theorem\*?\s*\{{(?P<theorem>[^{{}}]+)\}}|\\."
)
_RUBY_BASE = re.compile(r"\{([^{}\\%$\r\n]+)\}")


class Scanner(Reader):
    def __init__(self, source: str, unread: Container[Scope]) -> None:
        super().__init__(source, unread)
        self.at = int(source.startswith("\ufeff"))
        self.theorems: set[str] = set()

    def read(self) -> Prose:
        source = self.source
        self.skip_preamble()
        while match := _TOKEN.search(source, self.at):
            start, token = match.start(), match[0]
            self.text(self.at, start)
            self.at = match.end()
            if token[0] in "\r\n":
                self.newlines(start, self.at)
            elif token == "{":
                self.enter(Role.EMPHASIS, "{")
            elif token == "}":
                self.end_group()
            elif token[0] == "%":
                self.comment(start, self.at, token.lstrip("%"))
                self.skip(_NEXT_LINE)
            elif token in _MATH:
                self.skip(_MATH[token])
                (self.stand_in if token in ("$", "\\(") else self.opaque)(start, self.at)
            elif token in _STAND_INS:
                self.stand_in(start, self.at, _STAND_INS[token])
            elif token == "&":
                self.end_cell(start)
            elif token[0] == "|":
                self.stand_in(start, self.at)  # Only shortvrb's code is written between bars.
            else:
                self.command(token[1:], start)
        self.text(self.at, len(source))
        return self.finish()

    def skip_preamble(self) -> None:
        """Macro definitions need not be balanced, so only comments and theorems are taken."""
        if _CLASS.match(self.source, self.at) and (body := _BODY.search(self.source)):
            for match in _PREAMBLE.finditer(self.source, self.at, body.start()):
                if match["comment"]:
                    self.comment(*match.span(), match[0].lstrip("%"))
                elif match["theorem"]:
                    self.theorems.add(match["theorem"])
            self.at = body.start()

    def end_group(self) -> None:
        while self.innermost == "typewriter":
            self.leave(self.at)
        if self.innermost == "{":
            self.leave(self.at)

    def end_cell(self, start: int) -> None:
        if self.innermost == "typewriter":
            self.leave(start)
        if self.place.scope is Scope.TABLE:
            self.end_block()
        else:
            self.line_break(start, self.at, HARD_BREAK)

    def command(self, name: str, start: int) -> None:
        if name in names.COMMANDS:
            self.prose_argument(names.COMMANDS[name], names.LEADING_ARGUMENTS.get(name, 0))
        elif name in ("begin", "end"):
            if environment := self.skip(_ENVIRONMENT_NAME):
                (self.begin if name == "begin" else self.end)(environment[1], start)
        elif name in ("item", "par"):
            self.end_block()
            self.skip(_OVERLAY)
            self.skip_arguments("[")
        elif name in ("\\", "newline", "tabularnewline"):
            self.skip(_SPACES)
            self.skip_arguments("[", gap=_OVERLAY)
            self.end_cell(start)
        elif name in ("ruby", "jruby"):
            self.ruby_command(start)
        elif name in ("tt", "ttfamily"):
            self.enter(Role.OPAQUE, "typewriter", start)
        elif name == "endinput":
            self.at = len(self.source)
        elif name == "iffalse" or (
            name == "if" and self.source[self.at : self.at + 2].strip()[:1] == "0"
        ):
            self.skip_conditional()
        elif name in ("verb", "Verb", "lstinline", "mintinline", "url", "path"):
            self.verbatim_command(name, start)
        elif name in names.TRACELESS:
            self.skip_past(names.TRACELESS[name])
        elif names.DECLARATIONS.fullmatch(name):
            self.skip(_SPACES)
        else:
            self.unread_command(name, start)

    def verbatim_command(self, name: str, start: int) -> None:
        self.skip(_SPACES)
        if name != "verb":
            self.skip_arguments("[", gap=_OVERLAY)
        if name == "mintinline":
            self.skip(_ADDRESS)
        self.skip(_VERBATIM_ARGUMENT)
        self.stand_in(start, self.at)

    def unread_command(self, name: str, start: int) -> None:
        self.at += self.source.startswith("*", self.at)
        if names.CITATIONS.fullmatch(name):
            self.skip_arguments("[{", gap=_OVERLAY)
            self.stand_in(start, self.at, CITATION)
            return
        if names.DEFINITIONS.fullmatch(name):
            self.skip(_DEFINED_NAME)
        elif name == "newtheorem" and (declared := self.skip(_ENVIRONMENT_NAME)):
            self.theorems.add(declared[1])
        self.skip_arguments("[{")
        if self.source[self.at - 1].isalpha():
            self.skip(_SPACES)  # Without the space, \LaTeX です would be another command.
        self.opaque(start, self.at)

    def skip_past(self, count: int) -> None:
        """Pass any optional arguments, and then a number of others."""
        self.skip(_OVERLAY)
        self.skip_arguments("[", gap=_SPACES)
        for _ in range(count):
            self.skip(_GAP)
            if self.source.startswith("{", self.at) and not self.skip(_ADDRESS):
                self.skip_group()

    def prose_argument(self, role: Role, leading: int) -> None:
        self.skip_past(leading)
        self.skip(_GAP)
        if self.source.startswith("{", self.at):
            self.at += 1
            self.enter(role, "{")

    def ruby_command(self, start: int) -> None:
        self.skip_arguments("[")
        base = self.skip(_RUBY_BASE)
        self.skip_arguments("{", gap=_OVERLAY)
        if base:
            self.ruby(start, self.at, base[1].replace("|", ""))
        else:
            self.stand_in(start, self.at)

    def begin(self, name: str, start: int) -> None:
        role = names.ENVIRONMENTS.get(name.rstrip("*"), Role.BOX if name in self.theorems else None)
        if role is None:
            self.skip_environment(name)
            self.opaque(start, self.at)
            return
        self.skip_arguments("[{", gap=_SPACES)
        self.enter(role, f"\\{name}", start)

    def end(self, name: str, start: int) -> None:
        self.close(f"\\{name}", self.at)
        if name == "document":
            self.at = len(self.source)

    def skip(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.source, self.at):
            self.at = match.end()
        return match

    def skip_arguments(self, openers: str, gap: re.Pattern[str] = _GAP) -> None:
        while True:
            before = self.at
            self.skip(gap)
            if not self.source.startswith(tuple(openers), self.at):
                self.at = before
                return
            self.skip_group()

    def skip_group(self) -> None:
        """Pass the {…} or […] that opens here. A [ is given up at the end of its paragraph."""
        optional = self.source[self.at] == "["
        depth = 0
        for match in _BRACKETS.finditer(self.source, self.at):
            token = match[0]
            depth += (token == "{") - (token == "}")
            if optional and (depth < 0 or (not depth and token[0] in "\r\n")):
                self.at = match.start()
                return
            if not depth and token == "}]"[optional]:
                self.at = match.end()
                return
        self.at = len(self.source)

    def skip_environment(self, name: str) -> None:
        if names.VERBATIM.search(name):
            end = self.source.find(closer := f"\\end{{{name}}}", self.at)
            self.at = end + len(closer) if end >= 0 else len(self.source)
            return
        depth = 1
        for edge in _ENVIRONMENT_EDGE.finditer(self.source, self.at):
            if edge[2] == name:
                depth += 1 if edge[1] == "begin" else -1
            if not depth:
                self.at = edge.end()
                return
        self.at = len(self.source)

    def skip_conditional(self) -> None:
        """Pass what \\iffalse or \\if0 has commented out."""
        depth = 1
        for match in _CONDITIONAL.finditer(self.source, self.at):
            if word := match[1]:
                depth += word.startswith("if") - (word == "fi" or (word == "else" and depth == 1))
            if not depth:
                self.at = match.end()
                return
        self.at = len(self.source)
