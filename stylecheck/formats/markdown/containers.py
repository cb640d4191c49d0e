"""The boxes that extensions add to Markdown: ::: containers, directives, admonitions, callouts."""

import re

from stylecheck.formats import sphinx
from stylecheck.formats.blocks import ProseOptions
from stylecheck.formats.lines import line_end, margin_before
from stylecheck.formats.masking import Mark, Marks, Meaning
from stylecheck.formats.roles import Role, configured, suggested_role

# MyST writes {note}, Pandoc {.note #id}, R Markdown {theorem, name="…"} and the others just note.
_NAMES = r"[ \t]*+(?:\{(?P<braced>[^{}\r\n]*)\}|(?P<bare>[^\s\[{:]+))"
_CONTAINER_OPENER = re.compile(rf"(?::++|/++|`++|~++){_NAMES}[ \t]*+(?:\[|\| *)?")
_PANDOC_NAME = re.compile(r"(?<![^\s])[.#]([\w-]+)")
_DIRECTIVE_NAME = re.compile(r"[\w:-]+")
_OPTION_LINES = r"(?:\r?\n[ \t]*+:[\w-]+:.*+(?:\n[ \t]*+[ ]{2}(?!:)\S.*+)*+)++"
_YAML_OPTIONS = r"\r?\n[ \t]*+---\r?(?:\n(?![ \t]*+---).*\S.*+)*+\n[ \t]*+---"
_OPTIONS = re.compile(f"{_OPTION_LINES}|{_YAML_OPTIONS}")
_TITLE_END = re.compile(r"""(?:["\]](?:\{[^{}]*\})?|[ \t]:{3,})[ \t]*\Z""")
_INDENTED_OPENER = re.compile(
    r"""(?:!!!|\?\?\?)\+?[ ]*(?P<name>\w[\w-]*)(?:[ ][a-z-]+)*[ ]*"?|===[!+]?[ ]\""""
)
_CALLOUT = re.compile(r"\[!(?P<name>[\w-]+)(?:\|[^\]\r\n]*)?\][-+]?")
# R Markdown and Quarto put the language of a chunk where MyST puts the name of a directive.
_LANGUAGES = re.compile(
    "(?i)r|python|julia|ojs|bash|sh|zsh|sql|js|css|html|dot|stan|rcpp|c|cpp|ruby|perl|cat|yaml|text"
)


class ContainerScanner(Marks):
    """Each method marks what starts at an offset and gives its end, or None if it is only text."""

    def __init__(self, source: str, options: ProseOptions) -> None:
        super().__init__(source)
        self.options = options
        self.unknown: list[tuple[str, int, int]] = []
        """The name and range of each directive that was hidden because it is unknown."""
        self._unknown_names: dict[int, str] = {}

    def colon_fence(self, start: int, end: int) -> int | None:
        """A line that opens or closes a container with :::, or with /// as MkDocs also does."""
        if margin_before(self.source, start) is None:
            return None
        # Nuxt writes its components with two colons, and a line of prose may start with ::before.
        name = self.source[start:end][:3]
        stop = line_end(self.source, end)
        if not self.source[end:stop].strip():
            opened = self.close(Mark(start, stop, Meaning.CLOSE, True, name))
            if opened and opened.role is Role.UNKNOWN:
                self.unknown.append((self._unknown_names[opened.start], opened.start, start))
            return stop
        opener = _CONTAINER_OPENER.match(self.source, start, stop)
        if opener is None or (name == "::" and not _is_nuxt_opener(self.source[end:stop])):
            return None
        role = self._role_of(opener)
        if role is Role.UNKNOWN and _DIRECTIVE_NAME.match(opener["braced"] or ""):
            # A directive may hold anything, while other containers hold Markdown.
            self._unknown_names[start] = names_of(opener)[0]
        elif role is Role.UNKNOWN or (role is Role.BOX and name == "::"):
            role = Role.PANEL
        return self.open_container(opener, name, role)

    def directive(self, start: int) -> tuple[re.Match[str], Role] | None:
        """The opening line and the role of a code fence that is really a directive: ```{note}."""
        opener = _CONTAINER_OPENER.match(self.source, start)
        name = _DIRECTIVE_NAME.match(opener["braced"] or "") if opener else None
        if opener is None or name is None or _LANGUAGES.fullmatch(name[0]):
            return None
        role = self._role_of(opener)
        return None if role is Role.SEALED else (opener, role)

    def _role_of(self, opener: re.Match[str]) -> Role:
        if opener["bare"]:
            return configured(self.options, _role_of_box(opener["bare"]), opener["bare"])
        names = names_of(opener)
        is_directive = _DIRECTIVE_NAME.match(opener["braced"])
        roles = map(sphinx.directive_role if is_directive else _role_of_box, names)
        role = next((role for role in roles if role is not Role.UNKNOWN), Role.UNKNOWN)
        return configured(self.options, role, *names)

    def open_container(self, opener: re.Match[str], name: str, role: Role) -> int:
        start, stop = opener.start(), line_end(self.source, opener.end())
        kind = opener["braced"]
        # The first line of a MyST admonition is its text, and that of a figure is a file's name.
        is_text = kind in sphinx.ADMONITIONS or kind in sphinx.VERSION_NOTES
        end = (
            stop if kind == "figure" or self.source[opener.end() : stop].isascii() else opener.end()
        )
        self.open(
            Mark(start, end, Meaning.OPEN, True, name, role, Role.PANEL if is_text else Role.LABEL)
        )
        if end < stop:
            self._hide_end_of_title(end, stop)
        if kind and (options := _OPTIONS.match(self.source, stop)):
            first = options.end() - len(options[0].lstrip())
            self.found.append(
                Mark(first, line_end(self.source, options.end() - 1), Meaning.NOTHING, True)
            )
            return options.end()
        return stop

    def _hide_end_of_title(self, start: int, end: int) -> None:
        if closer := _TITLE_END.search(self.source, max(start, end - 200), end):
            self.found.append(Mark(closer.start(), end, Meaning.NOTHING))

    def indented_container(self, start: int, end: int) -> int | None:
        """An admonition or a tab of MkDocs, which holds what is indented under it."""
        opener = _INDENTED_OPENER.match(self.source, start)
        if (
            opener is None
            or len(opener[0]) < len("!!! x")
            or margin_before(self.source, start) is None
        ):
            return None
        stop = line_end(self.source, end)
        has_title = opener[0].endswith((" ", '"'))
        self._open_box(start, opener.end() if has_title else stop, opener["name"] or "tab")
        self._hide_end_of_title(self.found[-1].end, stop)
        return stop

    def callout(self, start: int, end: int) -> int | None:
        """An alert of GitHub or a callout of Obsidian, which is written as a block quote."""
        opener = _CALLOUT.match(self.source, start)
        if opener is None or not (margin_before(self.source, start) or "").rstrip().endswith(">"):
            return None
        self._open_box(start, opener.end(), opener["name"].lower())
        return opener.end()

    def _open_box(self, start: int, end: int, name: str) -> None:
        role = Role.QUOTATION if _role_of_box(name) is Role.QUOTATION else Role.BOX
        role = configured(self.options, role, name)
        self.found.append(Mark(start, end, Meaning.OPEN_CONTAINER, True, role=role))


def names_of(opener: re.Match[str]) -> list[str]:
    """The names in an opener's braces."""
    directive = _DIRECTIVE_NAME.match(opener["braced"])
    return [directive[0]] if directive else _PANDOC_NAME.findall(opener["braced"])


def _role_of_box(name: str) -> Role:
    """A box that is called error, or that holds tabs of code, still has prose for its text."""
    if name in sphinx.ADMONITIONS or name in ("highlight", "content-hidden"):
        return Role.BOX
    return suggested_role(name)


def _is_nuxt_opener(rest_of_line: str) -> bool:
    return re.fullmatch(r"[a-z][\w-]*+(?:\{.*\})?\s*", rest_of_line, re.ASCII) is not None
