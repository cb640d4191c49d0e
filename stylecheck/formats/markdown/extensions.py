"""Finds the syntax that site generators and editors add to Markdown, outside code."""

import re
from collections.abc import Callable

from stylecheck.formats import templates
from stylecheck.formats.front_matter import body_start
from stylecheck.formats.html.elements import canonical_name, role_of
from stylecheck.formats.html.reader import TAG
from stylecheck.formats.lines import (
    ends_line,
    has_blank_line,
    line_end,
    starts_line,
)
from stylecheck.formats.markdown.code import (
    ESCAPE,
    SIMPLE_CODE_BLOCK,
    SIMPLE_CODE_SPAN,
    CodeScanner,
)
from stylecheck.formats.masking import Mark, Meaning
from stylecheck.formats.roles import TEXT_ROLES, Role
from stylecheck.formats.unread import count_sentences, crosses_sentences, starts_with_particle

SIGNS: dict[str, tuple[str, ...]] = {
    "literal": (SIMPLE_CODE_SPAN, SIMPLE_CODE_BLOCK, ESCAPE),
    "backticks": (r"``*+",),
    "tildes": (r"~~~++",),
    "colon_fence": (r":(?<![^\s>\ufeff]:):++", r"/(?<![^\s>\ufeff]/)//++"),
    "indented_container": (r"!!!", r"\?\?\?", r"===[!+]? \""),
    "callout": (r"\[!",),
    "math": (r"\$\$",),
    "tex_math": (r"\\begin\{[a-z]+\*?\}", r"\\\[(?=[ \t]*\r?\n)"),
    "obsidian_comment": (r"%%",),
    "line_of_metadata": (r"\*\[", r"%(?<![^\n\ufeff]%)[ ]", r"\((?<![^\n\ufeff]\()"),
    "table_caption": (r":(?<![^\n]:)[ ]", r":(?<=\nTable:)[ ]"),
    "image_size": (r"=(?<=[ ]=)\d*+x\d*+(?=\))",),
    "wiki_link": (r"\[\[",),
    "inline_footnote": (r"\^\[",),
    "html_comment": (r"<!--",),
    "raw_html": (r"<(?:script|style|pre|textarea)\b",),
    "component": (r"</?(?=[A-Z][a-z])",),
    "tex_index": (r"\\(?:index|label)\{(?:[^{}\r\n]|\{[^{}\r\n]*+\})*+\}",),
    "template": templates.OPENERS,
    "braces": (r"\{(?=:|--|>>|/\*|[a-z][\w:-]*+\}`)", r"\{(?<=[])`]\{)"),
}
"""How each construct starts, by the name of the method that takes it from there."""


def sign_pattern(signs: dict[str, tuple[str, ...]]) -> re.Pattern[str]:
    """Each branch begins with a fixed character, which lets the search pass the rest quickly.

    A group at the start of a branch would prevent that, so an empty one at its end names it.
    """
    branches = (
        f"{branch}(?P<{name}{number}>)"
        for name, sign in signs.items()
        for number, branch in enumerate(sign)
    )
    return re.compile("|".join(branches))


_METADATA = re.compile(
    # These are the definition of an abbreviation, and a comment and a target of MyST.
    r"\*\[[^\]\r\n]+\]:.*|% .*|\([^()\r\n]+\)=(?![^\r\n])"
)
_MATH_ENVIRONMENT = re.compile(r"\[|align|array|cases|equation|gather|math|matrix|multline")
_TAG = re.compile(TAG)
_WIKI_LINK = re.compile(r"\[\[[^\[\]\r\n]++\]\](?![(\[])")
_INLINE_FOOTNOTE = re.compile(r"\^\[(?:[^\[\]\r\n]|\[[^\[\]\r\n]*+\])++\](?![(\[])")
_MYST_ROLE = r"\{[a-z][\w:-]*+\}(?=`)"
# Pandoc, MkDocs and kramdown write attributes in braces: ![](a.png){fig-alt="…"}.
_ATTRIBUTES = r"(?<=[])`])\{ *(?:[.#]|[a-z-]+=)[^{}]*+\}|\{:[^{}\r\n]*+\}"
_CRITIC_MARKUP = r"\{--[^{}]*?--\}|\{>>[^{}]*?<<\}"
_TRACELESS_BRACES = re.compile(f"{_MYST_ROLE}|{_ATTRIBUTES}|{_CRITIC_MARKUP}")
# The first is kramdown's. The second is MDX's, which some sites also use in .md files.
_BRACED_COMMENT = re.compile(
    r"(?s)\{::comment\}((?:(?!\{:).)*+)\{:/(?:comment)?\}|\{/\*((?:(?!\{/\*|\*/).)*+)\*/\}"
)


class ExtensionScanner(CodeScanner):
    SIGN = sign_pattern(SIGNS)

    def scan(self) -> None:
        at = body_start(self.source)
        while sign := self.SIGN.search(self.source, at):
            take: Callable[[int, int], int | None] = getattr(self, (sign.lastgroup or "")[:-1])
            at = take(*sign.span()) or sign.end()

    def math(self, start: int, end: int) -> int:
        closer = self.find("$$", end)
        if closer < 0 or not self._is_formula(start, closer):
            return end
        is_block = starts_line(self.source, start) and ends_line(self.source, end)
        self.found.append(
            Mark(start, closer + 2, Meaning.NOUN, is_block and ends_line(self.source, closer + 2))
        )
        return closer + 2

    def _is_formula(self, start: int, closer: int) -> bool:
        """Tell a pair of $$ from a stray one, which would take the opener of the next formula."""
        source = self.source
        content = source[start + 2 : closer]
        if not starts_line(source, start):
            return closer < self.paragraph_end(start) and (
                "\\" in content or not crosses_sentences(f"{content}$")
            )
        if not count_sentences(content):
            return "```" not in content
        if not has_blank_line(source, start, closer):
            return "\\" in content or ends_line(source, closer + 2)
        # Paragraphs of prose are in a formula only if its closer cannot be taken for an opener.
        is_last = (
            self.paragraph_end(closer) <= line_end(source, closer)
            or not source[closer + 2 : closer + 9].strip()
        )
        return starts_line(source, closer) and ends_line(source, closer + 2) and is_last

    def tex_math(self, start: int, end: int) -> int | None:
        opener = self.source[start:end]
        closer = "\\]" if opener == "\\[" else opener.replace("begin", "end", 1)
        at = self.find(closer, end) if starts_line(self.source, start) else -1
        if at < 0 or not _MATH_ENVIRONMENT.search(opener):
            return None
        self.hide(start, at + len(closer))
        return at + len(closer)

    def obsidian_comment(self, start: int, end: int) -> int | None:
        source, closer = self.source, self.find("%%", end)
        # These are signs in 100%% and in %%timeit, and a comment of several paragraphs is set off.
        if closer < 0 or re.match(r"[0-9A-Za-z]", source[max(start - 1, 0) : start]):
            return None
        is_set_off = ends_line(source, closer + 2)
        if not is_set_off and (
            closer > self.paragraph_end(end) or starts_with_particle(source[end:closer])
        ):
            return None
        self.comment(start, closer + 2, source[end:closer])
        return closer + 2

    def line_of_metadata(self, start: int, end: int) -> int | None:
        line = _METADATA.match(self.source, start) if starts_line(self.source, start) else None
        if line is None:
            return None
        stop = line_end(self.source, line.end() - 1)
        self.comment(start, stop, self.source[start + 1 : stop])
        return stop

    def table_caption(self, start: int, end: int) -> int | None:
        """Pandoc takes a line that starts with a colon for a caption, if a table is beside it."""
        source, stop = self.source, line_end(self.source, end)
        start = source.rfind("\n", 0, start) + 1
        above, below = source[max(start - 8, 0) : start].rstrip(), source[stop : stop + 8].lstrip()
        if source[start] == ":" and not (above.endswith(("|", "-+")) or below.startswith("|")):
            return None
        self.found.append(Mark(start, end, Meaning.NOTHING, is_line=True, title=Role.CAPTION))
        return end

    def image_size(self, start: int, end: int) -> int:
        """Zenn writes ![](a.png =250x), which is an image once the size is part of the address."""
        self.found.append(Mark(start - 1, end, Meaning.NOTHING))
        return end

    def wiki_link(self, start: int, end: int) -> int | None:
        """The text of [[a link]] is the name of a page, which an edit would break."""
        if link := _WIKI_LINK.match(self.source, start):
            start -= self.source.endswith("!", 0, start)
            self.found.append(Mark(start, link.end(), Meaning.NOUN))
            return link.end()
        return None

    def inline_footnote(self, start: int, end: int) -> int | None:
        footnote = _INLINE_FOOTNOTE.match(self.source, start)
        if footnote is None or footnote[0].isascii():
            return None
        self.found.append(Mark(start, end, Meaning.OPEN, name="^[", role=Role.FOOTNOTE))
        self.found.append(Mark(footnote.end() - 1, footnote.end(), Meaning.CLOSE, name="^["))
        return footnote.end()

    def html_comment(self, start: int, end: int) -> int:
        """A comment that is never closed hides its paragraph, and not the rest of the file."""
        closer = self.find("-->", end)
        if closer >= 0 and (starts_line(self.source, start) or closer < self.paragraph_end(end)):
            return closer + 3
        if not starts_line(self.source, start):
            return end
        self.hide(start, self.paragraph_end(end), Meaning.NOTHING)
        return self.paragraph_end(end)

    def raw_html(self, start: int, end: int) -> int | None:
        """CommonMark would let a line that only mentions <script> take the rest of the file."""
        if not starts_line(self.source, start):
            return None
        closer = self.find(f"</{self.source[start + 1 : end]}", end)
        if closer >= 0 and not re.match(r">[ \t]*[^\x00-\x7f]", self.source[end : end + 8]):
            return closer
        if closer < 0 or closer > self.paragraph_end(end):
            self.found.append(Mark(start, end + self.source.startswith(">", end), Meaning.NOUN))
        return None

    def component(self, start: int, end: int) -> int | None:
        """What follows a component's line is Markdown, where CommonMark would see raw HTML."""
        tag = _TAG.match(self.source, start) if starts_line(self.source, start) else None
        if tag is None or not ends_line(self.source, tag.end()):
            return None
        if role_of(canonical_name(tag["name"])) in TEXT_ROLES:
            return None
        self.found.append(Mark(start, tag.end(), Meaning.TAG, is_line=True))
        return tag.end()

    def tex_index(self, start: int, end: int) -> int:
        """Books that Pandoc sets with LaTeX have its index entries in their sentences."""
        self.found.append(Mark(start, end, Meaning.NOTHING))
        return end

    def template(self, start: int, end: int) -> int | None:
        return templates.mark_template(self, start, self.options) or self.braces(start, end)

    def braces(self, start: int, end: int) -> int | None:
        if comment := _BRACED_COMMENT.match(self.source, start):
            self.comment(*comment.span(), comment[comment.lastindex or 0])
            return comment.end()
        if traceless := _TRACELESS_BRACES.match(self.source, start):
            self.hide(*traceless.span(), Meaning.NOTHING)
            return traceless.end()
        return None
