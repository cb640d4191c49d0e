"""Comments that switch rules off or set a document's style, ours and textlint's."""

import re
from bisect import bisect_right
from collections.abc import Iterable

from stylecheck.formats.blocks import Comment
from stylecheck.japanese.styles import Style, parse_style
from stylecheck.rules import RULE_NAMES, rule_name
from stylecheck.text.errors import StylecheckError
from stylecheck.text.positions import LineIndex

_SWITCH = r"(?s)(stylecheck|textlint)-(disable-next-line|disable-line|disable|enable)(?:\s+(.*))?"
_SETTING = r"(?s)stylecheck\s*:\s*style\s*=\s*(.*)"
_TEXTLINT_RULE = (
    r"(?:(?:preset-)?(?:ja-technical-writing|japanese)/)?no-mix-dearu-desumasu"
    r"|(?:preset-)?jtf-style/1\.1\.(?:1\.本文|3\.箇条書き)"
)


class Directives:
    def __init__(self, text: str, comments: Iterable[Comment]) -> None:
        self.style: Style | None = None
        self.style_comment: Comment | None = None
        self._switches: dict[str, list[tuple[int, bool]]] = {}
        self._lines: set[tuple[str, int]] = set()
        comments = [c for c in comments if "stylecheck" in c.text or "textlint" in c.text]
        self._index = LineIndex(text if comments else "")
        for comment in sorted(comments):
            try:
                self._read(comment)
            except StylecheckError as error:
                line, _ = self._index.position(comment.start)
                raise StylecheckError(f"line {line + 1}: {error}") from error

    def _read(self, comment: Comment) -> None:
        text = re.split(r"\s--(?:\s|$)", comment.text)[0].strip()
        if setting := re.fullmatch(_SETTING, text):
            self.style, self.style_comment = parse_style(setting[1]), comment
        elif switch := re.fullmatch(_SWITCH, text):
            tool, action, names = switch.groups("")
            for rule in _rules(tool, names.replace(",", " ").split()):
                if action == "disable-line":
                    self._lines.add((rule, self._index.position(comment.start)[0]))
                elif action == "disable-next-line":
                    first = self._next_line(comment)
                    last = max(first, self._index.position(comment.reach)[0])
                    self._lines.update((rule, line) for line in range(first, last + 1))
                else:
                    self._switches.setdefault(rule, []).append((comment.end, action == "disable"))

    def _next_line(self, comment: Comment) -> int:
        """The next line with anything on it, since formatters put a blank one after a comment."""
        index = self._index
        line, _ = index.position(comment.end - 1)
        following = re.compile(r"[^\s>]").search(index.text, index.bounds(line)[1])
        return index.position(following.start())[0] if following else line

    def __bool__(self) -> bool:
        """Whether anything is switched off."""
        return bool(self._switches or self._lines)

    def disables(self, rule: str, start: int, end: int) -> bool:
        switches = self._switches.get(rule, [])
        passed = bisect_right(switches, start, key=lambda switch: switch[0])
        if passed and switches[passed - 1][1]:
            return True
        if not self._lines:
            return False
        first, last = self._index.position(start)[0], self._index.position(end)[0]
        return any((rule, line) in self._lines for line in range(first, last + 1))


def _rules(tool: str, names: list[str]) -> Iterable[str]:
    if not names:
        return RULE_NAMES
    if tool == "stylecheck":
        return [rule_name(name) for name in names]
    ours = any(re.fullmatch(_TEXTLINT_RULE, name) for name in names)
    return ("mixed-style", "mixed-copula") if ours else ()
