"""Documents in an unknown markup, which a run must not pass over in silence."""

import re
from pathlib import Path

from stylecheck.containers.plain import decode
from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.files.reading import read_bytes

OLD_WORD = ".doc"

# Source code and data hold Japanese too, but nobody expects them to be checked.
OTHER_MARKUPS = frozenset(
    f".{suffix}"
    for listed in (
        "doc org textile wiki mediawiki creole pod rd rdoc hiki texi texinfo t2t dj djot gmi man",
        "xml dita sgml dbk docbook rnw saty satyh lyx mdoc markdoc mdc mdwn mkdn mdtxt svx",
        "astro ejs erb haml hbs j2 jinja jinja2 liquid njk pug shtml slim twig eml srt vtt",
    )
    for suffix in listed.split()
)

_SENTENCE_END = re.compile("[ぁ-ん][。．！？]")
# Settings in XML, such as RedPen's in the template of many a book, have sentences only in comments.
_COMMENT = re.compile("(?s)<!--(?:(?!<!--|-->).)*+-->")


def sentences_in(path: Path) -> int:
    """Count a file's Japanese sentences by their full stops, since its markup is unknown."""
    try:
        return len(_SENTENCE_END.findall(_COMMENT.sub("", decode(read_bytes(path)).text)))
    except StylecheckError:
        return 0
