"""Typst: markup, and the content that it passes to functions whose meaning is known."""

from collections.abc import Container

from stylecheck.formats.blocks import Prose, Scope
from stylecheck.formats.typst.scanner import Scanner


def parse(source: str, unread: Container[Scope]) -> Prose:
    return Scanner(source, unread).read()
