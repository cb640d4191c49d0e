"""Moves through LaTeX, past the arguments, environments and conditionals that are not read."""

import re
from functools import cached_property

from stylecheck.formats.blocks import ProseOptions
from stylecheck.formats.lines import BLANK_LINE, paragraph_end
from stylecheck.formats.masking import pair_up
from stylecheck.formats.reader import Reader

COMMENT = r"%[^\r\n]*+"
SPACES = re.compile(r"\*?[ \t]*")
GAP = re.compile(rf"\*?(?:[ \t]|{COMMENT}|(?!{BLANK_LINE})[\r\n])*+")
"""This may stand between a command and its argument."""
OVERLAY = re.compile(r"(?:<[-+\d,.| ]*>)?")
"""Beamer writes this after a command to say which slides show it."""
SIMPLE_GROUP = re.compile(r"\{[^{}\r\n]*\}")
ENVIRONMENT_NAME = re.compile(r"[ \t]*\{([^{}\\\r\n]+)\}")

_ESCAPE_OR_COMMENT = re.compile(rf"\\[\\%]|{COMMENT}")
_BRACKETS = re.compile(rf"\\.|{COMMENT}|\{{|\}}|\[|\]|{BLANK_LINE}")
_ENVIRONMENT_EDGE = re.compile(rf"\\(begin|end){ENVIRONMENT_NAME.pattern}|\\.|{COMMENT}")
_CONDITIONAL = re.compile(
    r"\\newif\s*\\(?P<declared>[A-Za-z@]+)"
    r"|\\(?P<word>fi|else|if[A-Za-z@]*+)(?![A-Za-z@])(?P<argument>(?=\s*\{))?"
    rf"|\\.|{COMMENT}"
)
# These take their branches as arguments, and so have no \fi. \iff is a sign in math.
_MACROS_NAMED_IF = ("iff", "ifdef", "ifundef", "ifdefempty", "ifdefstring")


class Cursor(Reader):
    def __init__(self, source: str, options: ProseOptions) -> None:
        super().__init__(source, options)
        self.at = int(source.startswith("\ufeff"))
        self._unclosed_braces: set[int] = set()

    def without_comments(self, start: int, end: int) -> str:
        return _ESCAPE_OR_COMMENT.sub("", self.source[start:end])

    def skip(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.source, self.at):
            self.at = match.end()
        return match

    def next_argument(self, openers: str, gap: re.Pattern[str] = GAP) -> tuple[int, int] | None:
        """Pass an argument that starts with one of `openers`, and give its range."""
        before = self.at
        self.skip(gap)
        start = self.at
        if not self.source.startswith(tuple(openers), start):
            self.at = before
            return None
        self.skip_group()
        return start, self.at

    def skip_arguments(self, openers: str, gap: re.Pattern[str] = GAP) -> None:
        while self.next_argument(openers, gap):
            pass

    def skip_leading_arguments(self, count: int) -> None:
        """Pass any optional arguments, and then a number of others."""
        self.skip(OVERLAY)
        self.skip_arguments("[", gap=SPACES)
        for _ in range(count):
            self.skip(GAP)
            # The % in \href{https://a/%20} starts no comment.
            if self.source.startswith("{", self.at) and not self.skip(SIMPLE_GROUP):
                self.skip_group()

    def skip_group(self) -> None:
        """Pass the {…} or […] that opens here. One that is never closed ends with its paragraph."""
        start = self.at
        is_optional = self.source[start] == "["
        braces: list[int] = []
        for match in (
            () if start in self._unclosed_braces else _BRACKETS.finditer(self.source, start)
        ):
            token = match[0]
            if is_optional and not braces and token[0] in "}]\r\n":
                self.at = match.end() if token == "]" else match.start()
                return
            if token == "{":
                braces.append(match.start())
            elif token == "}":
                braces.pop()
                if not braces and not is_optional:
                    self.at = match.end()
                    return
        self._unclosed_braces.update(braces)
        self.at = paragraph_end(self.source, start)

    def skip_environment(self, start: int) -> None:
        """Pass an environment's content. One that is never closed ends with its paragraph."""
        closer = self.environment_ends.get(start)
        if closer is None:
            self.at = paragraph_end(self.source, self.at)
        else:
            self.at = self.source.index("}", closer) + 1

    def skip_verbatim(self, name: str) -> None:
        end = self.source.find(closer := f"\\end{{{name}}}", self.at)
        if end < 0:
            self.pass_over(f"\\begin{{{name}}}", self.at, len(self.source), unclosed=True)
        self.at = end + len(closer) if end >= 0 else len(self.source)

    @cached_property
    def environment_ends(self) -> dict[int, int]:
        """Where the \\end starts, for each \\begin that has one."""
        edges = (edge for edge in _ENVIRONMENT_EDGE.finditer(self.source) if edge[1])
        return pair_up((edge[2], edge.start(), edge[1] == "end") for edge in edges)

    def skip_false_branch(self, start: int) -> None:
        """Pass what \\iffalse or \\if0 has commented out. With no \\fi, that is one paragraph."""
        self.at = self._branch_ends.get(start) or paragraph_end(self.source, self.at)

    @cached_property
    def _branch_ends(self) -> dict[int, int]:
        """Where the first branch of each conditional ends, after its \\else or \\fi."""
        ends: dict[int, int] = {}
        conditionals: list[int] = []
        declared = {"iftrue", "iffalse"}
        for match in _CONDITIONAL.finditer(self.source):
            word = match["word"] or ""
            if match["declared"]:
                declared.add(match["declared"])
            elif word.startswith("if"):
                # One with an argument is a macro too, unless it is known: \iftoggle{draft}{…}{…}.
                is_macro = word in _MACROS_NAMED_IF or match["argument"] is not None
                if word in declared or not is_macro:
                    conditionals.append(match.start())
            elif word and conditionals:
                ends.setdefault(
                    conditionals.pop() if word == "fi" else conditionals[-1], match.end()
                )
        return ends
