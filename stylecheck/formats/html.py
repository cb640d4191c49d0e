"""HTML, tokenised by the standard library's parser."""

import re
from collections.abc import Container
from html.parser import HTMLParser

from stylecheck.formats.blocks import HARD_BREAK, Prose, Scope
from stylecheck.formats.front_matter import without_front_matter
from stylecheck.formats.inline import ENTITY, NEWLINE, read_inline
from stylecheck.formats.reader import INLINE_ROLES, Reader, Role, by_name

_ELEMENTS = by_name(
    {
        Role.PLAIN: "abbr acronym bdi bdo data dfn font ins nobr rb ruby span time",
        Role.EMPHASIS: "b big em i mark small strong u",
        Role.LINK: "a",
        Role.HIDDEN: "rp rt rtc script style sub sup template title",
        Role.BOX: "article aside body dd details div head hgroup html li main p section tbody td "
        "tfoot th thead tr",
        Role.DISPLAY: "center figure header",
        Role.SEALED: "address blockquote caption dialog dt figcaption footer form listing nav "
        "plaintext pre summary xmp",
        Role.LIST: "dl menu ol ul",
        Role.TABLE: "table",
        Role.HEADING: "h1 h2 h3 h4 h5 h6",
    }
)
_VOID = re.compile("area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr")

# End tags may be left out: each start tag here closes these elements if they are innermost.
_CLOSES = {
    "li": ("li",),
    "dt": ("dt", "dd"),
    "dd": ("dt", "dd"),
    "td": ("td", "th"),
    "th": ("td", "th"),
    "tr": ("td", "th", "tr", "caption"),
    "tbody": ("td", "th", "tr", "thead", "caption"),
    "rt": ("rb", "rp", "rt"),
    "rp": ("rb", "rp", "rt"),
}

# What generators and style sheets call the parts that HTML has no element for.
_NOT_PROSE_CLASS = re.compile(
    r"(?i)(?:^|\s)(?:[\w-]*(?:caption|quote|blockquote|title)|attribution|bibliography"
    r"|breadcrumbs?|citation|code|epigraph|footer|headerlink|highlight|katex|literal"
    r"|literallayout|math|mermaid|navheader|navfooter|programlisting|references|screen|sr-only"
    r"|toc|twitter-tweet|verseblock|quoteblock)(?!\S)"
)
_FOOTNOTE_CLASS = re.compile(r"(?:^|\s)(?:doc-)?(?:foot|end)notes?(?!\S)")
_NOTE_MARK_CLASS = re.compile(r"noteref|footnote|backlink|headerlink")

_TEXT = re.compile(
    rf"""(?sx)(?=[\r\n&{{<])(?:{NEWLINE}|{ENTITY}
      | (?P<opaque>\{{\{{.*?(?:\}}\}}|\Z)|\{{%.*?(?:%\}}|\Z)|\{{\#.*?(?:\#\}}|\Z)|<%.*?(?:%>|\Z)))
    """
)
# A parser ends <?php at the first >, as in $a->b, and reads the rest as text.
_SERVER_CODE = re.compile(r"(?s)<\?(?:php|=).*?(?:\?>|\Z)")


def parse(source: str, unread: Container[Scope]) -> Prose:
    source = without_front_matter(source)
    parser = _Parser(source, unread)
    # Not close(), which would retry an unfinished tag from each later <, in quadratic time.
    # The standard drops such a tag. The last line break makes the parser give up its text.
    masked = _SERVER_CODE.sub(lambda code: "<?" + re.sub(".", " ", code[0][2:-1]) + ">", source)
    parser.feed(masked + "\n")
    parser.flush_text()
    return parser.reader.finish()


class _Parser(HTMLParser):
    def __init__(self, source: str, unread: Container[Scope]) -> None:
        super().__init__()
        self.reader = Reader(source, unread)
        self.line_starts = [0, 0, *(match.end() for match in re.finditer("\n", source + "\n"))]
        self.text_start: int | None = None

    def flush_text(self) -> int:
        """Read the text before the token at hand, and give the token's offset.

        The parser decodes entities, so only the next token shows where a text ends in the source.
        """
        reader, start, end = self.reader, self.text_start, self.position()
        self.text_start = None
        if start is None or not reader.place.scope:
            return end
        if reader.is_open("ruby"):
            reader.ruby(start, end, reader.source[start:end].strip())
        else:
            read_inline(reader, _TEXT, start, end)
        return end

    def position(self) -> int:
        line, column = self.getpos()
        return min(self.line_starts[line] + column, len(self.reader.source))

    def handle_data(self, data: str) -> None:
        if self.text_start is None:
            self.text_start = self.position()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        reader, start = self.reader, self.flush_text()
        if _VOID.fullmatch(tag):
            end = start + len(self.get_starttag_text() or "")
            if tag == "br":
                reader.line_break(start, end, HARD_BREAK)
            elif tag == "hr":
                reader.end_block()
            elif tag in ("img", "input", "embed"):
                reader.opaque(start, end)
            return
        role = _ELEMENTS.get(tag, Role.OPAQUE)
        if role not in INLINE_ROLES and reader.innermost == "p":
            reader.leave()
        while reader.innermost in _CLOSES.get(tag, ()):
            reader.leave()
        reader.enter(_refined(role, dict(attrs)) if attrs else role, tag, start)

    def handle_endtag(self, tag: str) -> None:
        start = self.flush_text()
        # As in a browser, </b> does not end a quotation or a listing that opened after <b>.
        is_inline = _ELEMENTS.get(tag) in (Role.PLAIN, Role.EMPHASIS, Role.LINK)
        if not (is_inline and _ELEMENTS.get(self.reader.innermost) is Role.SEALED):
            self.reader.close(tag, self.reader.source.find(">", start) + 1)

    def handle_comment(self, data: str) -> None:
        start = self.flush_text()
        self.reader.comment(
            start, min(start + len(f"<!--{data}-->"), len(self.reader.source)), data
        )

    def handle_pi(self, data: str) -> None:
        start = self.flush_text()
        self.reader.opaque(start, start + len(f"<?{data}>"))

    def handle_decl(self, decl: str) -> None:
        self.flush_text()

    def unknown_decl(self, data: str) -> None:
        self.flush_text()

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """Pass over <![…>, on which some releases of Python raise AssertionError."""
        self.flush_text()
        closer = "]]>" if self.rawdata.startswith("<![CDATA[", i) else ">"
        end = self.rawdata.find(closer, i)
        return end + len(closer) if end >= 0 else -1


def _refined(role: Role, attributes: dict[str, str | None]) -> Role:
    names = " ".join(attributes.get(key) or "" for key in ("class", "role", "epub:type"))
    inline = role in INLINE_ROLES
    if "hidden" in attributes or (role is Role.LINK and _NOTE_MARK_CLASS.search(names)):
        return Role.HIDDEN
    if role is not Role.HEADING and role is not Role.HIDDEN and _NOT_PROSE_CLASS.search(names):
        return Role.OPAQUE if inline else Role.SEALED
    if role is not Role.HIDDEN and _FOOTNOTE_CLASS.search(names):
        return Role.FOOTNOTE
    return role
