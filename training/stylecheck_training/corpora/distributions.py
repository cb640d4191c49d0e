"""Public text as it is distributed, and a user's documents, read into sentences."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from stylecheck.containers.plain import decode
from stylecheck.document.settings import Settings
from stylecheck.engine.inspection import targets_of
from stylecheck.formats import format_of
from stylecheck.japanese.sentences.endings import Ending
from stylecheck.japanese.sentences.passages import read_passage
from stylecheck.japanese.words.normalize import normalized_text
from stylecheck.text.errors import StylecheckError
from stylecheck.workspace.files.reading import read_bytes
from stylecheck.workspace.files.walking import documents_in
from stylecheck_training.corpora.aozora import MISSING_CHARACTER, paragraphs_of
from stylecheck_training.corpora.sources import read_lines

Sentences = Iterator[tuple[str, Ending | None]]


def read(kind: str, path: Path, on_error: Callable[[str], object]) -> Sentences:
    """The sentences of a file, or of every file of that kind in a folder."""
    for file in _files(kind, path, on_error) if path.is_dir() else [path]:
        try:
            yield from _READERS[kind](file)
        except StylecheckError as error:
            on_error(str(error) if str(file) in str(error) else f"{file}: {error}")


def _files(kind: str, folder: Path, on_error: Callable[[str], object]) -> list[Path]:
    if kind == "documents":
        return documents_in(folder, on_error)
    names = {"aozora": ("*.txt", "*.zip"), "wikipedia": ("wiki_*",), "tsv": ("*.tsv", "*.tsv.*")}
    patterns = names.get(kind, ("*.txt", "*.txt.*"))
    return sorted(path for each in patterns for path in folder.rglob(each) if path.is_file())


def _document(path: Path) -> Sentences:
    format = format_of(path)
    if format is None:
        raise StylecheckError("not a kind of document that stylecheck reads: see --kind")
    targets = targets_of(decode(read_bytes(path)).text, format, Settings())
    return ((sentence.text, sentence.ending) for sentence in targets.styled)


def _aozora(path: Path) -> Sentences:
    for data in _texts_in_zip(path) if path.suffix == ".zip" else [read_bytes(path)]:
        sentences = _paragraphs(paragraphs_of(decode(data).text))
        yield from (each for each in sentences if MISSING_CHARACTER not in each[0])


def _texts_in_zip(path: Path) -> list[bytes]:
    try:
        with ZipFile(path) as archive:
            return [archive.read(name) for name in archive.namelist() if name.endswith(".txt")]
    except (OSError, BadZipFile) as error:
        raise StylecheckError(f"cannot read: {error}") from error


def _wikipedia(path: Path) -> Sentences:
    """WikiExtractor writes articles between <doc> tags, or with --json an object on each line."""
    for line in read_lines(path):
        if line.startswith('{"'):
            try:
                yield from _paragraphs(json.loads(line)["text"].splitlines())
            except (ValueError, KeyError, AttributeError) as error:
                raise StylecheckError("an article is not JSON with a text") from error
        elif not line.startswith(("<doc ", "</doc>")):
            yield from _paragraphs([line])


def _tsv(path: Path) -> Sentences:
    return _paragraphs(cell for line in read_lines(path) for cell in line.split("\t"))


def _paragraphs(paragraphs: Iterable[str]) -> Sentences:
    for paragraph in paragraphs:
        if not paragraph.isascii():
            for span, ending in read_passage(paragraph):
                yield normalized_text(paragraph[span.start : span.end]), ending


_READERS: dict[str, Callable[[Path], Sentences]] = {
    "documents": _document,
    "aozora": _aozora,
    "wikipedia": _wikipedia,
    "tsv": _tsv,
    "lines": lambda path: _paragraphs(read_lines(path)),
}
