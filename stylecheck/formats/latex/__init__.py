"""LaTeX: whole documents, and the chapters that they include."""

from stylecheck.formats.blocks import Prose, ProseOptions
from stylecheck.formats.latex.scanner import Scanner


def parse(source: str, options: ProseOptions) -> Prose:
    return Scanner(source, options).read()
