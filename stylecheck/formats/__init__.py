"""One adapter per markup: a module whose `parse(source, options)` returns its `Prose`."""

import re
from importlib import import_module
from pathlib import PurePath
from types import ModuleType
from typing import NamedTuple

from stylecheck.formats.blocks import Prose, ProseOptions
from stylecheck.formats.comments import fill, slot_above
from stylecheck.text.errors import unknown_name

# Editors end a line at a lone carriage return, and not every parser does.
_LONE_CR = re.compile(r"\r(?!\n)")


class Format(NamedTuple):
    name: str
    """The format's name, which is also the name of its adapter's module."""
    suffixes: tuple[str, ...]
    language_ids: tuple[str, ...]
    """What editors call the format."""
    comment: str
    """How to write a comment on a line of its own, with {} for the text."""

    def parse(self, source: str, options: ProseOptions | None = None) -> Prose:
        source = _LONE_CR.sub("\n", source) if "\r" in source else source
        prose: Prose = self._adapter().parse(source, options or ProseOptions())
        return prose

    def comment_above(self, source: str, offset: int, text: str) -> tuple[int, str] | None:
        """Where a comment about the line at `offset` can go, and the text to insert there."""
        slot = getattr(self._adapter(), "comment_slot", slot_above)(source, offset)
        return (slot.offset, fill(source, slot, self.comment.replace("{}", text))) if slot else None

    def _adapter(self) -> ModuleType:
        return import_module(f"{__name__}.{self.name}")


FORMATS = (
    Format(
        "markdown",
        (".md", ".markdown", ".mdown", ".mkd", ".qmd", ".rmd", ".rmarkdown"),
        ("markdown", "quarto", "rmd"),
        "<!-- {} -->",
    ),
    Format("mdx", (".mdx",), ("mdx", "markdown.mdx"), "{/* {} */}"),
    Format("latex", (".tex", ".ltx"), ("latex", "tex", "plaintex"), "% {}"),
    Format("typst", (".typ",), ("typst",), "// {}"),
    Format("rst", (".rst", ".rest"), ("restructuredtext", "rst"), ".. {}"),
    Format("asciidoc", (".adoc", ".asciidoc", ".asc"), ("asciidoc", "asciidoctor"), "// {}"),
    Format("review", (".re",), ("review",), "#@# {}"),
    Format("html", (".html", ".htm", ".xhtml"), ("html", "xhtml"), "<!-- {} -->"),
    Format("gettext", (".po",), ("po", "gettext"), "# {}"),
    Format("vimhelp", (".jax",), ("help", "vim-help"), "<!-- {} -->"),
    Format("text", (".txt", ".text"), ("plaintext", "text"), "<!-- {} -->"),
)
_BY_SUFFIX = {suffix: format for format in FORMATS for suffix in format.suffixes}


def format_named(name: str) -> Format:
    for format in FORMATS:
        if format.name == name:
            return format
    raise unknown_name("format", name, (format.name for format in FORMATS))


def format_of(path: str | PurePath) -> Format | None:
    """Sphinx publishes a page's source as x.rst.txt, so a suffix before .txt decides."""
    path = PurePath(path) if isinstance(path, str) else path
    format = _BY_SUFFIX.get(path.suffix.lower())
    if format and format.name == "text":
        return _BY_SUFFIX.get(PurePath(path.stem).suffix.lower()) or format
    return format
