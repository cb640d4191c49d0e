"""Markdown: GFM with front matter, footnotes, math, admonitions, alerts and HTML."""

from stylecheck.formats.blocks import Prose
from stylecheck.formats.markdown.extensions import mask_extensions
from stylecheck.formats.markdown.walker import Walker


def parse(source: str) -> Prose:
    return Walker(mask_extensions(source)).walk()
