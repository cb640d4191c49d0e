"""Reads LaTeX as it is written, without expanding macros."""

import re
from functools import partial

from stylecheck.formats.blocks import HARD_BREAK, Prose, ProseOptions, Scope
from stylecheck.formats.latex import names, tokens
from stylecheck.formats.latex.cursor import (
    ENVIRONMENT_NAME,
    GAP,
    OVERLAY,
    SIMPLE_GROUP,
    SPACES,
    Cursor,
)
from stylecheck.formats.lines import ends_line
from stylecheck.formats.reader import CITATION
from stylecheck.formats.roles import (
    SEALING_ROLES,
    Role,
    names_an_abstract,
    names_thanks,
    suggested_role,
)

# A float or a quotation may stand in the middle of a sentence, which then goes on after it.
_INSET_ROLES = (Role.QUOTATION, Role.CAPTION, Role.LABEL)
_FLOATS = (r"\figure", r"\figure*", r"\table", r"\table*")
_GROUP = "{"
_NAMED_ARGUMENT = "argument"
"""This is an argument of a command that `[prose] read` names, and another may follow it."""


class Scanner(Cursor):
    def __init__(self, source: str, options: ProseOptions) -> None:
        super().__init__(source, options)
        self.defined = names.defined_environments(source)
        self.has_short_verbatim = tokens.SHORT_VERBATIM_SETUP.search(source) is not None
        self.in_twocolumn = False

    def read(self) -> Prose:
        self.read_preamble()
        while self.read_token():
            pass
        self.text(self.at, len(self.source))
        self.pass_over_unclosed("{}")
        return self.finish()

    def read_preamble(self) -> None:
        """Macro definitions need not be balanced, so only comments and abstracts are taken."""
        body = tokens.CLASS.match(self.source, self.at) and tokens.BODY.search(self.source)
        if not body:
            return
        while match := tokens.PREAMBLE.search(self.source, self.at, body.start()):
            self.at, name = match.end(), match["command"]
            if match["comment"]:
                self.comment(*match.span(), match[0].lstrip("%"))
            elif name and (name in self.options.read or names_an_abstract(name)):
                self.command(name, match.start())
                while self.elements and self.at < body.start() and self.read_token():
                    pass
                self.unwind(0, self.at)
                self.end_block()
        self.at = max(self.at, body.start())

    def read_token(self) -> bool:
        """Read up to and including the next token, and say whether there was one."""
        match = tokens.TOKEN.search(self.source, self.at)
        if match is None:
            return False
        start, token = match.start(), match[0]
        self.text(self.at, start)
        self.at = match.end()
        if token[0] in "\r\n":
            self.newlines(start, self.at)
        elif token == "{":
            self.enter(Role.EMPHASIS, _GROUP)
        elif token == "}":
            self.end_group()
        elif token[0] == "%":
            self.comment(start, self.at, token.lstrip("%"))
            self.skip(tokens.NEXT_LINE)
        elif token in tokens.MATH:
            self.math(token, start)
        elif token in tokens.STAND_INS:
            self.stand_in(start, self.at, tokens.STAND_INS[token])
        elif token == "&":
            self.end_cell(start)
        elif token == "|":
            self.vertical_bar(start)
        elif token == r"\|" and self.place.scope and self.skip(tokens.REST_OF_VERBATIM):
            self.stand_in(start, self.at)
        else:
            self.command(token[1:], start)
        return True

    def math(self, opener: str, start: int) -> None:
        formula = self.skip(tokens.MATH[opener])
        assert formula
        if not formula["closer"]:
            self.pass_over(opener, start, self.at, unclosed=True)
        (self.stand_in if opener in ("$", "\\(") else self.opaque)(start, self.at)

    def vertical_bar(self, start: int) -> None:
        end = tokens.short_verbatim_end(self.source, start, declared=self.has_short_verbatim)
        if end is None:
            self.text(start, self.at)
        else:
            self.at = end
            self.stand_in(start, end)

    def end_group(self) -> None:
        while self.innermost == "typewriter":
            self.leave(self.at)
        name = self.innermost
        if name in (_GROUP, _NAMED_ARGUMENT):
            self.leave(self.at)
        if self.innermost == "apart":
            self.leave(self.at)
        if name == _NAMED_ARGUMENT and self.source.startswith("{", self.at):
            self.at += 1
            self.end_block()
            self.enter(Role.PLAIN, _NAMED_ARGUMENT)

    def end_cell(self, start: int) -> None:
        if self.innermost == "typewriter":
            self.leave(start)
        if self.place.scope is Scope.TABLE:
            self.end_block()
        else:
            self.line_break(start, self.at, HARD_BREAK)

    def command(self, name: str, start: int) -> None:
        if name in self.options.skip:
            self.skip_arguments("[{")
            self.opaque(start, self.at)
        elif name in names.COMMANDS:
            self.prose_argument(name, start)
        elif name in ("begin", "end"):
            if environment := self.skip(ENVIRONMENT_NAME):
                (self.begin if name == "begin" else self.end)(environment[1], start)
        elif name == "par":
            self.end_block()
        elif name == "item":
            self.start_item()
            self.skip(OVERLAY)
            self.titles("[", gap=GAP)
        elif name in ("\\", "newline", "tabularnewline"):
            self.skip(SPACES)
            self.skip_arguments("[", gap=OVERLAY)
            self.end_cell(start)
        elif name in ("ruby", "jruby", "furigana"):
            self.ruby_command(start)
        elif name in ("tt", "ttfamily"):
            self.enter(Role.OPAQUE, "typewriter", start)
        elif name == "endinput":
            self.at = len(self.source)
        elif tokens.FALSE.match(self.source, start):
            self.skip_false_branch(start)
        elif name in ("verb", "Verb", "lstinline", "mintinline", "url", "path"):
            self.verbatim_command(name, start)
        elif name == "twocolumn":
            # The title and the abstract stand in this argument.
            self.in_twocolumn = self.skip(tokens.OPENING_BRACKET) is not None
        elif name in names.TRACELESS and name not in self.options.read:
            self.skip_leading_arguments(names.TRACELESS[name])
        elif names.DECLARATIONS.fullmatch(name):
            self.skip(SPACES)
        elif names_thanks(name) and ends_line(self.source, self.at):
            # Many thesis classes print the heading 謝辞 for a bare \acknowledgments.
            self.whole(Role.HEADING, start, self.at, partial(self.stand_in, text="謝辞"))
        elif name in self.options.read or names.command_role(name) is Role.BOX:
            self.prose_argument(name, start)
        else:
            self.unread_command(name, start)

    def verbatim_command(self, name: str, start: int) -> None:
        self.skip(SPACES)
        if name != "verb":
            self.skip_arguments("[", gap=OVERLAY)
        if name == "mintinline":
            self.skip(SIMPLE_GROUP)
        self.skip(tokens.VERBATIM_ARGUMENT)
        self.stand_in(start, self.at)

    def unread_command(self, name: str, start: int) -> None:
        self.at += self.source.startswith("*", self.at)
        if names.CITATIONS.fullmatch(name):
            self.skip_arguments("[{", gap=OVERLAY)
            self.stand_in(start, self.at, CITATION)
            return
        is_definition = names.DEFINITIONS.fullmatch(name)
        if is_definition:
            self.skip(tokens.DEFINED_NAME)
        name_end = self.at
        self.is_under_picture |= name == "includegraphics"
        self.skip_arguments("[{")
        if self.at > name_end and not is_definition and _may_hold_prose(name):
            self.pass_over(name, name_end, self.at)
        if self.source[self.at - 1].isalpha():
            self.skip(SPACES)  # Without the space, \LaTeX です would be another command.
        self.opaque(start, self.at)

    def prose_argument(self, name: str, start: int) -> None:
        self.skip_leading_arguments(names.LEADING_ARGUMENTS.get(name, 0))
        self.skip(GAP)
        if not self.source.startswith("{", self.at):
            return
        self.at += 1
        role = names.command_role(name)
        if role is Role.UNKNOWN:
            self.enter(Role.PLAIN, _NAMED_ARGUMENT)
            return
        if name.endswith(("chapter", "section")):
            # A float whose \end was lost must not turn the rest of the file into its caption.
            for environment in _FLOATS:
                self.close(environment, start)
        if role in _INSET_ROLES:
            self.enter(Role.INSET, "apart", start)
        self.enter(self.configured(role, name), _GROUP, start)

    def ruby_command(self, start: int) -> None:
        self.skip_arguments("[")
        base = self.skip(tokens.RUBY_BASE)
        self.skip_arguments("{", gap=OVERLAY)
        if base:
            self.ruby(start, self.at, base[1].replace("|", ""))
        else:
            self.stand_in(start, self.at)

    def begin(self, name: str, start: int) -> None:
        known_role = self.defined.get(name) or names.environment_role(name)
        role = self.configured(known_role, name, name.rstrip("*"))
        if role in SEALING_ROLES:
            self.unread_environment(name, role, start)
            return
        if known_role in _INSET_ROLES and not name.endswith("table"):
            self.enter(Role.INSET, f"\\{name}", start)
            self.enter(role, f"\\begin{{{name}}}", start)
        else:
            self.enter(role, f"\\{name}", start)
        self.skip(OVERLAY)
        self.titles("[{", gap=SPACES)

    def unread_environment(self, name: str, role: Role, start: int) -> None:
        is_verbatim = names.VERBATIM.search(name) or self.defined.get(name) is Role.SEALED
        if is_verbatim:
            self.skip_verbatim(name)
        else:
            self.skip_environment(start)
        if role is Role.UNKNOWN:
            self.pass_over(name, start, self.at)
        self.opaque(start, self.at)

    def titles(self, openers: str, gap: re.Pattern[str]) -> None:
        """Pass the arguments of an environment or an item, and read any in Japanese as labels."""
        while argument := self.next_argument(openers, gap):
            start, end = argument
            if tokens.DECLARING_GROUP.match(self.source, start):
                self.at = start  # This is no argument but the content: {\small 本稿では…。}
                return
            if title := tokens.SIMPLE_TITLE.fullmatch(self.source, start, end):
                self.whole(Role.LABEL, *title.span(1), self.text)

    def end(self, name: str, start: int) -> None:
        self.close(f"\\{name}", self.at)
        if name == "document":
            self.at = len(self.source)
        elif self.in_twocolumn and self.skip(tokens.CLOSING_BRACKET):
            self.in_twocolumn = False


def _may_hold_prose(command: str) -> bool:
    is_known = names.NOT_PROSE.fullmatch(command)
    return not is_known and suggested_role(command) in (Role.UNKNOWN, Role.BOX)
