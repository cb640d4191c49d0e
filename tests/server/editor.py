"""An editor's side of a document, with positions worked out the slow and obvious way."""

import re

from benchmarks.server_client import Client

UNITS = {
    "utf-8": lambda text: len(text.encode()),
    "utf-16": lambda text: len(text.encode("utf-16-le")) // 2,
    "utf-32": len,
}
POLITE = "同期は毎時始まります。対象は変更分だけです。\n\n"
MIXED = POLITE + "𠮷田さん😀は専用の回線を使う。\n"
FIXED = POLITE + "𠮷田さん😀は専用の回線を使います。\n"


def connect(encoding="utf-16", *, workspace=None, text_document=None, **params):
    capabilities = {
        "general": {"positionEncodings": [encoding]},
        "workspace": {"workspaceEdit": {"documentChanges": True}, **(workspace or {})},
        "textDocument": {
            "codeAction": {"resolveSupport": {"properties": ["edit"]}},
            "hover": {"contentFormat": ["markdown"]},
            **(text_document or {}),
        },
    }
    return Client(capabilities, **params)


class Buffer:
    def __init__(self, client, uri, text, language="markdown", line_break=r"\r\n|\r|\n"):
        self.client, self.uri, self.text = client, uri, text
        self.id = {"textDocument": {"uri": uri}}
        self._line_break = line_break
        self._units = UNITS[client.capabilities["positionEncoding"]]
        client.open(uri, text, language)

    def position(self, offset):
        lines = re.split(self._line_break, self.text[:offset])
        return {"line": len(lines) - 1, "character": self._units(lines[-1])}

    def range(self, start, end):
        return {"start": self.position(start), "end": self.position(end)}

    def offset(self, position):
        starts = [0, *(match.end() for match in re.finditer(self._line_break, self.text))]
        offset, units = starts[position["line"]], position["character"]
        while units > 0:
            units -= self._units(self.text[offset])
            offset += 1
        assert units == 0, "a position inside a character"
        return offset

    def span(self, range):
        return self.offset(range["start"]), self.offset(range["end"])

    def edit(self, *edits):
        """Each of (start, end, text) applies to the result of the one before."""
        changes = []
        for start, end, text in edits:
            changes.append({"range": self.range(start, end), "text": text})
            self.text = self.text[:start] + text + self.text[end:]
        self.client.change(self.uri, *changes)

    def append(self, text):
        self.edit((len(self.text), len(self.text), text))

    def underlined(self):
        """The text under each of the next diagnostics."""
        return [self.text[slice(*self.span(d["range"]))] for d in self.client.diagnostics(self.uri)]

    def actions(self, at="", *, only=None, select=False, trigger=1):
        start = self.text.index(at)
        context = {"diagnostics": [], "triggerKind": trigger, **({"only": [only]} if only else {})}
        range = self.range(start, start + len(at) * select)
        params = {**self.id, "range": range, "context": context}
        return self.client.request("textDocument/codeAction", params)

    def apply(self, action):
        if "edit" not in action:
            action = self.client.request("codeAction/resolve", action)
        [change] = action["edit"]["documentChanges"]
        self.edit(*[(*self.span(e["range"]), e["newText"]) for e in reversed(change["edits"])])
        return self.text

    def hover(self, at):
        params = {**self.id, "position": self.position(self.text.index(at))}
        return self.client.request("textDocument/hover", params)
