"""What the tests of every container ask, in the way that the commands go about it."""

from pathlib import Path

from stylecheck.containers.opening import format_of_file, open_container
from stylecheck.document.document import Document
from stylecheck.document.settings import Settings
from stylecheck.engine.converting import convert_text
from stylecheck.engine.inspection import Inspection
from stylecheck.japanese.styles import parse_style

POLITE = "同期は毎時始まります。対象は変更分だけです。結果は画面に出ます。"


def opened(suffix, data):
    format = format_of_file(Path(f"a{suffix}"))
    return open_container(data.encode() if isinstance(data, str) else data, format), format


def sentences(suffix, data, **settings):
    """The sentences, joined by |, each with its scope unless that is the body."""
    container, format = opened(suffix, data)
    return "|".join(
        f"{sentence.scope}:{sentence.text.strip()}".removeprefix("body:")
        for sentence in Document(container.text, format, Settings(**settings)).sentences
    )


def findings(suffix, data, select="mixed-style"):
    container, format = opened(suffix, data)
    return Inspection(container.text, format, Settings(select=frozenset([select]))).findings


def flagged(suffix, data):
    return [finding.sentence for finding in findings(suffix, data)]


def converted(suffix, data, to):
    container, format = opened(suffix, data)
    edits = convert_text(container.text, format, Settings(), parse_style(to)).edits
    return container.edited(edits).data
