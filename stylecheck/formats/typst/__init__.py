"""Typst: markup, and the content that it passes to functions whose meaning is known."""

from stylecheck.formats.blocks import Prose, ProseOptions
from stylecheck.formats.typst.scanner import Scanner


def parse(source: str, options: ProseOptions) -> Prose:
    return Scanner(source, options).read()
