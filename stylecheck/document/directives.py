"""The comments that switch rules off or set a document's style, ours and textlint's.

They are only parsed here. The engine knows the rules, so it works out what their names mean.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple

from stylecheck.formats.blocks import Comment
from stylecheck.japanese.styles import Style, parse_style
from stylecheck.text.errors import StylecheckError
from stylecheck.text.positions import LineIndex

_SWITCH = re.compile(
    r"(?s)(stylecheck|textlint)-(disable-next-line|disable-line|disable|enable)(?:\s+(.*))?"
)
_SETTING = re.compile(r"(?s)stylecheck\s*:\s*style\s*=\s*(.*)")
_REASON = re.compile(r"\s--(?:\s|$)")
_TEXT = re.compile(r"[^\s>]")


class CommentError(StylecheckError):
    def __init__(self, message: str, comment: Comment) -> None:
        super().__init__(message)
        self.comment = comment


class Switch(NamedTuple):
    """A comment that switches rules off or on."""

    comment: Comment
    tool: str
    """The comment is addressed to this tool, stylecheck or textlint, and uses its rule names."""
    names: tuple[str, ...]
    """The rules that it names. With none, it is for every rule."""
    disables: bool
    lines: range
    """The lines that it is for, counted from 0. With none, it holds from where it stands."""


class Directives:
    def __init__(self, text: str, comments: Iterable[Comment]) -> None:
        self.style: Style | None = None
        self.style_comment: Comment | None = None
        """The comment that sets the style. If it says auto, `style` is None all the same."""
        self.switches: list[Switch] = []
        self._text = text
        self._next_lines: dict[int, int] = {}
        for comment in sorted(comments):
            if "stylecheck" in comment.text or "textlint" in comment.text:
                with self.blaming(comment):
                    self._read(comment)

    @cached_property
    def _lines(self) -> LineIndex:
        return LineIndex(self._text)

    def line_of(self, offset: int) -> int:
        return self._lines.position(offset)[0]

    @contextmanager
    def blaming(self, comment: Comment) -> Iterator[None]:
        """Say that any error raised inside is a fault of this comment."""
        try:
            yield
        except StylecheckError as error:
            raise CommentError(
                f"line {self.line_of(comment.start) + 1}: {error}", comment
            ) from error

    def _read(self, comment: Comment) -> None:
        text = _REASON.split(comment.text)[0].strip()
        if setting := _SETTING.fullmatch(text):
            self.style, self.style_comment = parse_style(setting[1]), comment
        elif switch := _SWITCH.fullmatch(text):
            tool, action, listed = switch.groups("")
            names = tuple(listed.replace(",", " ").split())
            lines = self._lines_of(comment, action)
            self.switches.append(Switch(comment, tool, names, action != "enable", lines))

    def _lines_of(self, comment: Comment, action: str) -> range:
        if action == "disable-line":
            line = self.line_of(comment.start)
            return range(line, line + 1)
        if action == "disable-next-line":
            line = self._next_line(comment)
            return range(line, max(line, self.line_of(comment.reach)) + 1)
        return range(0)

    def _next_line(self, comment: Comment) -> int:
        """Return the next line with text, since formatters put a blank one after a comment."""
        line = self.line_of(comment.end - 1)
        if line not in self._next_lines:
            following = _TEXT.search(self._text, self._lines.bounds(line)[1])
            self._next_lines[line] = self.line_of(following.start()) if following else line
        return self._next_lines[line]
