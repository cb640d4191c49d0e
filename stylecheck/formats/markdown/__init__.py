"""Markdown: CommonMark, with the extensions of GitHub and of the common site generators."""

from stylecheck.formats.blocks import Prose, ProseOptions
from stylecheck.formats.markdown.extensions import ExtensionScanner
from stylecheck.formats.markdown.skeleton import markdown_skeleton
from stylecheck.formats.markdown.walker import Walker


def parse(source: str, options: ProseOptions) -> Prose:
    scanner = ExtensionScanner(source, options)
    scanner.scan()
    return Walker(markdown_skeleton(scanner), scanner, options).read()
