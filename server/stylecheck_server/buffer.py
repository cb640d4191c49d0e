"""The server's copy of one version of an open document."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self
from urllib.parse import unquote, urlsplit

from lsprotocol import types
from pygls.uris import to_fs_path

from stylecheck.formats import FORMATS, Format, format_of
from stylecheck_server.client import Client
from stylecheck_server.lines import Lines, column_of

_LONE_CR = re.compile(r"\r(?!\n)")
_AFTER_BREAK = re.compile(r"(?<=\n)|(?<=\r)(?!\n)")
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True, eq=False)
class Buffer:
    """Never changes, so that the worker can read it while the next version arrives."""

    client: Client
    uri: str
    language_id: str
    version: int
    text: str
    in_step: bool = True
    """False once the client may count lines otherwise. An edit could then hit the wrong text."""

    @classmethod
    def opened(cls, client: Client, item: types.TextDocumentItem) -> Self:
        return cls(client, item.uri, item.language_id, item.version, "").holding(item.text)

    @cached_property
    def lines(self) -> Lines:
        text = self.text.replace("\r", " ") if self._keeps_cr_in_lines else self.text
        return Lines(text, self.client.encoding)

    @property
    def _keeps_cr_in_lines(self) -> bool:
        return self.client.is_neovim and "\n" in self.text

    @property
    def is_cell(self) -> bool:
        """VS Code opens each cell of a notebook as a document, under the notebook's own path."""
        return self.uri.startswith("vscode-notebook-cell:")

    @property
    def path(self) -> Path | None:
        """This is None for a buffer that is no file, such as one that was never saved."""
        path = to_fs_path(f"file:{urlsplit(self.uri).path}" if self.is_cell else self.uri)
        return Path(path) if path and Path(path).is_absolute() else None

    @property
    def name(self) -> str:
        return unquote(self.uri).rpartition("/")[2]

    @property
    def format(self) -> Format | None:
        """By suffix, as on the command line, and otherwise by the editor's language."""
        path = self.path
        by_suffix = format_of(path) if path and not self.is_cell else None
        if by_suffix and by_suffix.name != "text":
            return by_suffix
        by_language = next((f for f in FORMATS if self.language_id in f.language_ids), None)
        # Editors call whatever they do not know plain text: data.csv is no prose.
        if by_language is None or (by_language.name == "text" and path and path.suffix):
            return by_suffix
        return by_language

    def holding(self, text: str) -> Self:
        """Return the buffer with a whole text from the client, which brings it back in step."""
        return replace(self, text=_encodable(text), in_step=True)._checked(text)

    def out_of_step(self) -> Self:
        return replace(self, in_step=False)

    def changed(
        self, version: int, changes: Iterable[types.TextDocumentContentChangeEvent]
    ) -> Self:
        """Each change touches only its own lines, so that thousands of them take no longer."""
        buffer = replace(self, version=version)
        lines = buffer._split(buffer.text)
        for change in changes:
            if isinstance(change, types.TextDocumentContentChangeWholeDocument):
                buffer = buffer.holding(change.text)
                lines = buffer._split(buffer.text)
                continue
            first, start = self._place(lines, change.range.start)
            last, end = max((first, start), self._place(lines, change.range.end))
            text = lines[first][:start] + _encodable(change.text) + lines[last][end:]
            # A line feed that comes to stand after a lone CR makes one break with it.
            if first and lines[first - 1].endswith("\r"):
                first, text = first - 1, lines[first - 1] + text
            # Only the document's last line lacks a break, and so leaves nothing after it.
            new_lines = buffer._split(text)
            lines[first : last + 1] = new_lines if last == len(lines) - 1 else new_lines[:-1]
            buffer = buffer._checked(text)
        return replace(buffer, text="".join(lines))

    def _split(self, text: str) -> list[str]:
        """Return the lines with their breaks, and last whatever follows the last break."""
        if self._keeps_cr_in_lines or not _LONE_CR.search(text):
            *whole, rest = text.split("\n")
            return [*(f"{line}\n" for line in whole), rest]
        return _AFTER_BREAK.split(text)

    def _place(self, lines: list[str], position: types.Position) -> tuple[int, int]:
        """A position past the end of its line, or of the text, means that end."""
        if position.line >= len(lines):
            return len(lines) - 1, len(lines[-1])
        line = lines[position.line].removesuffix("\n")
        if not self._keeps_cr_in_lines:
            line = line.removesuffix("\r")
        return position.line, column_of(line, position.character, self.client.encoding)

    def _checked(self, new_text: str) -> Self:
        # The protocol ends a line at a lone CR, and editors do not all follow it.
        if _LONE_CR.search(new_text) and not self._keeps_cr_in_lines:
            return self.out_of_step()
        return self


def _encodable(text: str) -> str:
    """Half of an emoji cannot be encoded. U+FFFD has the same length in every encoding."""
    return _SURROGATE.sub("\ufffd", text)
