"""Markdown: GFM with front matter, footnotes, math, admonitions, alerts and HTML."""

from collections.abc import Container

from stylecheck.formats.blocks import Prose, Scope
from stylecheck.formats.markdown.extensions import mask_extensions
from stylecheck.formats.markdown.walker import Walker


def parse(source: str, unread: Container[Scope]) -> Prose:
    return Walker(mask_extensions(source), unread).walk()
