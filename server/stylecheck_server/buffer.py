"""The server's copy of one version of an open document."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self
from urllib.parse import unquote

from lsprotocol import types
from pygls.uris import to_fs_path

from stylecheck.formats import FORMATS, Format, format_of
from stylecheck.text.edits import Edit, apply_edits
from stylecheck_server.client import Client
from stylecheck_server.lines import Lines

_LONE_CR = re.compile(r"\r(?!\n)")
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
    def path(self) -> Path | None:
        """None for a buffer that is no file, such as one that was never saved."""
        path = to_fs_path(self.uri)
        return Path(path) if path else None

    @property
    def name(self) -> str:
        return unquote(self.uri).rpartition("/")[2]

    @property
    def format(self) -> Format | None:
        """By suffix, as on the command line, and otherwise by the editor's language."""
        path = self.path
        by_suffix = format_of(path) if path else None
        if by_suffix and by_suffix.name != "text":
            return by_suffix
        by_language = next((f for f in FORMATS if self.language_id in f.language_ids), None)
        # Editors call whatever they do not know plain text: data.csv is no prose.
        if by_language is None or (by_language.name == "text" and path and path.suffix):
            return by_suffix
        return by_language

    def holding(self, text: str) -> Self:
        """With a whole text from the client, which brings the copy back in step."""
        return replace(self, text="", in_step=True)._edited([Edit(0, 0, text)])

    def out_of_step(self) -> Self:
        return replace(self, in_step=False)

    def changed(
        self, version: int, changes: Iterable[types.TextDocumentContentChangeEvent]
    ) -> Self:
        buffer = replace(self, version=version)
        lines = self.lines
        # Changes that run backward through the text, as those of "fix all" do, leave each
        # other's positions alone, so that they can share one index of the lines.
        edits: list[Edit] = []
        for change in changes:
            if isinstance(change, types.TextDocumentContentChangeWholeDocument):
                buffer, edits = buffer.holding(change.text), []
                lines = buffer.lines
                continue
            if edits and lines.offset(change.range.end) >= edits[-1].start:
                buffer, edits = buffer._edited(edits), []
                lines = buffer.lines
            start, end = lines.offset(change.range.start), lines.offset(change.range.end)
            edits.append(Edit(start, end, change.text))
        return buffer._edited(edits)

    def _edited(self, edits: list[Edit]) -> Self:
        # Half an emoji cannot be encoded. U+FFFD has its length in every encoding.
        edits = [edit._replace(text=_SURROGATE.sub("\ufffd", edit.text)) for edit in edits]
        buffer = replace(self, text=apply_edits(self.text, edits))
        # The protocol ends a line at a lone CR, and editors do not all follow it.
        if not buffer._keeps_cr_in_lines and _LONE_CR.search(buffer.text):
            return buffer.out_of_step()
        return buffer
