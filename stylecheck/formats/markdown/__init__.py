"""Markdown: GFM with front matter, footnotes, math, admonitions, alerts and HTML."""

from collections.abc import Container

from stylecheck.formats.blocks import Prose, Scope
from stylecheck.formats.markdown.extensions import mask_extensions, without_tables
from stylecheck.formats.markdown.walker import Walker


def parse(source: str, unread: Container[Scope]) -> Prose:
    masked = mask_extensions(source)
    return Walker(without_tables(masked) if Scope.TABLE in unread else masked, unread).walk()
