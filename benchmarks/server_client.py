"""A bare LSP client for `stylecheck server`, shared by the benchmark and the tests.

It uses nothing of pygls, so that it adds little to a timing and shares no mistake with the server.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from itertools import count
from queue import SimpleQueue
from threading import Thread
from typing import Any, Self

Json = dict[str, Any]

SERVER = (sys.executable, "-m", "stylecheck", "server")
_PATIENCE_SECONDS = 60


class Client:
    def __init__(
        self, capabilities: Json | None = None, *, command: Sequence[str] = SERVER, **params: Any
    ) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.settings: Callable[[str], object] = lambda uri: None
        """Answers the server's workspace/configuration."""
        self.shown: list[str] = []
        self._inbox: SimpleQueue[Json | None] = SimpleQueue()
        self._ids = count()
        self._versions: dict[str, int] = {}
        Thread(target=self._read, daemon=True).start()
        params = {"processId": os.getpid(), "capabilities": capabilities or {}, **params}
        self.capabilities = self.request("initialize", params)["capabilities"]
        self.notify("initialized", {})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        assert self.process.stdin
        self.process.stdin.close()
        self.process.wait(_PATIENCE_SECONDS)

    def _read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as stream:
            while header := stream.readline():
                while stream.readline().strip():
                    pass
                self._inbox.put(json.loads(stream.read(int(header.partition(b":")[2]))))
        self._inbox.put(None)

    def send_bytes(self, body: bytes) -> None:
        assert self.process.stdin
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()

    def _send(self, **message: Any) -> None:
        self.send_bytes(json.dumps({"jsonrpc": "2.0", **message}).encode())

    def notify(self, method: str, params: object) -> None:
        self._send(method=method, params=params)

    def wait_for(self, wanted: Callable[[Json], bool]) -> Json:
        while message := self._inbox.get(timeout=_PATIENCE_SECONDS):
            method = message.get("method")
            if method == "window/showMessage":
                self.shown.append(message["params"]["message"])
            elif method == "workspace/configuration":
                answers = [self.settings(item["scopeUri"]) for item in message["params"]["items"]]
                self._send(id=message["id"], result=answers)
            elif method and "id" in message:
                self._send(id=message["id"], result=None)
            if wanted(message):
                return message
        raise EOFError("the server has exited")

    def ask(self, method: str, params: object) -> int:
        """Send a request without waiting for its answer."""
        self._send(id=(number := next(self._ids)), method=method, params=params)
        return number

    def answer(self, number: int) -> Json:
        return self.wait_for(lambda m: m.get("id") == number and "method" not in m)

    def request(self, method: str, params: object) -> Any:
        return self.answer(self.ask(method, params))["result"]

    def open(self, uri: str, text: str, language: str = "markdown") -> None:
        self._versions[uri] = 0
        item = {"uri": uri, "languageId": language, "version": 0, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": item})

    def change(self, uri: str, *changes: Json) -> None:
        self._versions[uri] += 1
        document = {"uri": uri, "version": self._versions[uri]}
        self.notify("textDocument/didChange", {"textDocument": document, "contentChanges": changes})

    def close(self, uri: str) -> None:
        self.notify("textDocument/didClose", {"textDocument": {"uri": uri}})

    def diagnostics(self, uri: str) -> list[Json]:
        """The next that the server publishes for the newest version."""
        wanted = {"uri": uri, "version": self._versions[uri]}.items()
        message = self.wait_for(
            lambda m: (
                m.get("method") == "textDocument/publishDiagnostics"
                and wanted <= m["params"].items()
            )
        )
        diagnostics: list[Json] = message["params"]["diagnostics"]
        return diagnostics
