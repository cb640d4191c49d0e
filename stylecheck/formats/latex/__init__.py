"""LaTeX: whole documents, and the chapters that they include."""

from collections.abc import Container

from stylecheck.formats.blocks import Prose, Scope
from stylecheck.formats.latex.scanner import Scanner


def parse(source: str, unread: Container[Scope]) -> Prose:
    return Scanner(source, unread).read()
