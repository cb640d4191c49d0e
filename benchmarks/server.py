"""The language server as an editor meets it, with every rule on."""

import random
import re
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import psutil

from benchmarks.measuring import STYLECHECK, markdown_table
from benchmarks.server_client import Client, Json
from benchmarks.textlint import measure_textlint
from benchmarks.workspace import Workspace
from stylecheck import convert
from stylecheck.engine.registry import RULE_NAMES

_URI = "untitled:benchmark"
_TIMED_EDITS = 300
_MEMORY_EDITS = 1_000
_TYPED = "{}番目の設定では、転送に専用の回線を使う。"
_HOMOGRAPH = "{}番目の試験は、予備の回線で行った。"


class Typist:
    """Types sentences, a letter to an edit, each at the start of some paragraph."""

    def __init__(self, text: str) -> None:
        started = perf_counter()
        self.client = Client(
            {"textDocument": {"codeAction": {"resolveSupport": {"properties": ["edit"]}}}},
            command=[STYLECHECK, "server"],
            initializationOptions={"select": RULE_NAMES},
        )
        self.client.open(_URI, text)
        self.findings = self.client.diagnostics(_URI)
        self.first_seconds = perf_counter() - started
        lines = enumerate(text.split("\n"))
        self._lines = [n for n, line in lines if re.match(r"[ぁ-ヿ一-鿿].*。", line)] or [0]
        self._random = random.Random(0)

    def type(self, edits: int) -> list[float]:
        """The seconds from each edit to its diagnostics. The text ends up as it began."""
        seconds: list[float] = []
        while len(seconds) < edits:
            line = self._random.choice(self._lines)
            sentence = _TYPED.format(self._random.randrange(10**6))
            steps = [(n, n, letter) for n, letter in enumerate(sentence)] + [(0, len(sentence), "")]
            for start, end, text in steps:
                started = perf_counter()
                self.client.change(_URI, {"range": _range(line, start, end), "text": text})
                self.client.diagnostics(_URI)
                seconds.append(perf_counter() - started)
        return seconds

    def time_actions(self, only: list[str]) -> float:
        context = {"diagnostics": [], "only": only}
        params = {"textDocument": {"uri": _URI}, "range": self.findings[-1]["range"]}
        started = perf_counter()
        self.client.request("textDocument/codeAction", {**params, "context": context})
        return perf_counter() - started

    @property
    def memory(self) -> str:
        return f"{psutil.Process(self.client.process.pid).memory_info().rss / 1e6:.0f} MB"


def table(workspace: Workspace) -> str:
    texts = [(workspace.folder / path).read_text("utf-8") for path in workspace.restore()]
    medium = _with_slips(_joined(texts, 100_000), 20)
    large = _with_slips(_joined(texts, 1_000_000), 1000)
    rows = [*_medium(workspace, medium), *_large(large)]
    return markdown_table(["Document", "Measure", "Result", "Against textlint"], rows)


def _medium(workspace: Workspace, text: str) -> list[list[str]]:
    (workspace.folder / "medium.md").write_text(text, "utf-8")
    textlint = measure_textlint(workspace, Path("medium.md")).seconds
    starts = []
    for _ in range(workspace.runs):
        typist = Typist(text)
        with typist.client:
            starts.append(typist.first_seconds)
    typist = Typist(text)
    with typist.client:
        edits = typist.type(_TIMED_EDITS)
        memory = [typist.memory]
        for _ in range(2):
            typist.type(_MEMORY_EDITS // 2)
            memory.append(typist.memory)
    timings = {
        "start to first diagnostics": median(starts),
        "edit to diagnostics, median": median(edits),
        "edit to diagnostics, 95th percentile": quantiles(edits, n=20)[-1],
    }
    return [
        [f"100 KB, {len(typist.findings)} findings", "textlint checks it", _ms(textlint), ""],
        *(["", name, _ms(time), f"{textlint / time:.1f}×"] for name, time in timings.items()),
        ["", f"memory before, amid and after {_MEMORY_EDITS:,} edits", ", ".join(memory), ""],
    ]


def _large(text: str) -> list[list[str]]:
    typist = Typist(text)
    with typist.client:
        timings = {
            "edit to diagnostics, median": median(typist.type(30)),
            "the menu of actions": typist.time_actions([]),
            "fix all": typist.time_actions(["source.fixAll"]),
        }
        name = f"1 MB, {len(typist.findings):,} findings"
        return [
            [name, "start to first diagnostics", _ms(typist.first_seconds), ""],
            *(["", name, _ms(time), ""] for name, time in timings.items()),
            ["", "memory", typist.memory, ""],
        ]


def _with_slips(text: str, count: int) -> str:
    """Polite throughout but for `count` sentences, half of which need the predictor."""
    paragraphs = convert(text, to="polite").split("\n\n")
    prose = [n for n, paragraph in enumerate(paragraphs) if re.fullmatch(r"\w.*。", paragraph)]
    for number, place, slip in zip(range(count), cycle(prose), cycle([_TYPED, _HOMOGRAPH])):
        paragraphs[place] += slip.format(number)
    return "\n\n".join(paragraphs)


def _joined(texts: list[str], size: int) -> str:
    """Whole files, one after another, cut at a line's end."""
    joined = bytearray()
    for text in cycle(texts):
        joined += f"{text}\n\n".encode()
        if len(joined) >= size:
            break
    return joined[: joined.rindex(b"\n", 0, size) + 1].decode()


def _range(line: int, start: int, end: int) -> Json:
    return {"start": {"line": line, "character": start}, "end": {"line": line, "character": end}}


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.{1 if seconds < 0.1 else 0}f} ms"
