"""Writes for people, keeping whatever came from a document or a file name inert."""

import os
import re
import sys
from codecs import lookup
from functools import cache
from io import TextIOWrapper
from pathlib import Path
from typing import TextIO
from unicodedata import category, east_asian_width

import click

UNSAFE = re.compile(
    # Controls, line separators, changes of direction, and the bytes of an undecodable name.
    r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
    # CI runners obey ##[error] anywhere in a line.
    r"|(?<=##)\["
)


def printable(text: str) -> str:
    return UNSAFE.sub(_escape, text)


def _escape(match: re.Match[str]) -> str:
    code = ord(match[0])
    return f"\\x{code & 0xFF:02x}" if code < 0x100 or code >> 8 == 0xDC else f"\\u{code:04x}"


def printable_name(name: str) -> str:
    """Safe at the start of a line, where GitHub Actions would obey a file called ::error::."""
    return printable(f"./{name}" if name.lstrip().startswith("::") else name)


def printable_lines(text: str) -> list[str]:
    lines = text.replace("\r\n", "\n").removesuffix("\n").split("\n")
    return [printable(line.expandtabs(4)) for line in lines]


def width(text: str) -> int:
    """In terminal cells."""
    return sum(map(_cells, text))


@cache
def _cells(char: str) -> int:
    if category(char) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if east_asian_width(char) in "WF" else 1


def prepare_streams() -> None:
    """Make the output able to show Japanese. Whatever its encoding still lacks is escaped."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # closed, as by >&-
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            encoding = "utf-8" if _has_arbitrary_encoding(stream) else None
            stream.reconfigure(encoding=encoding, errors="backslashreplace", newline="\n")


def _has_arbitrary_encoding(stream: TextIOWrapper) -> bool:
    """Whether the stream's encoding says nothing about what its reader expects.

    ASCII only means that no locale was set. On Windows a pipe gets the system's old code page,
    though pre-commit and CI services read UTF-8.
    """
    is_windows_default = os.name == "nt" and not os.environ.get("PYTHONIOENCODING")
    return is_windows_default or lookup(stream.encoding).name == "ascii"


def show(text: str, stream: TextIO | None = None) -> None:
    """Lines that may be styled."""
    stream = stream or sys.stdout
    click.echo(text, stream, color=stream.isatty() and not os.environ.get("NO_COLOR"))


def note(text: str) -> None:
    show(text, sys.stderr)


def show_error(message: str) -> None:
    note(f"Error: {printable(message)}")


def exit_on_errors(errors: list[str]) -> None:
    for error in errors:
        show_error(error)
    if errors:
        sys.exit(2)


def write_bytes(data: bytes, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    stream.flush()
    # An unbuffered stream may take only a part at a time.
    rest = memoryview(data)
    while rest:
        rest = rest[stream.buffer.write(rest) :]
    stream.buffer.flush()
