"""Which files are documents, and which container each is opened with."""

import re
from contextlib import suppress
from pathlib import PurePath

from stylecheck.containers.container import Container
from stylecheck.containers.plain import Source, decode
from stylecheck.containers.text_file import TextFile
from stylecheck.formats import FORMATS, Format, format_of
from stylecheck.text.errors import StylecheckError

# These two parse what a container has taken out of a file, and never a file as it stands.
WORD = Format("word", (".docx",), (), "{}")
NOTEBOOK = Format("notebook", (".ipynb",), (), "<!-- {} -->")

FILE_FORMATS = (*FORMATS, NOTEBOOK, WORD)

_CHARSET = re.compile(rb'"Content-Type: text/plain; *charset=([\w-]+)')


def format_of_file(path: PurePath) -> Format | None:
    suffix = path.suffix.lower()
    return format_of(path) or next((f for f in (NOTEBOOK, WORD) if suffix in f.suffixes), None)


def is_lock_file(path: PurePath) -> bool:
    """While Word has a document open, it keeps its user's name beside it in a ~$….docx."""
    return path.name.startswith("~$") and path.suffix.lower() in (".docx", ".doc")


def open_container(data: bytes, format: Format) -> Container:
    # Windows creates a new Word document as an empty file.
    if format is WORD and data:
        from stylecheck.containers.word.file import WordFile  # lxml is slow to import.

        return WordFile(data)
    if format is NOTEBOOK:
        from stylecheck.containers.notebook import Notebook  # It loads all of Markdown.

        return Notebook(decode(data))
    return TextFile(_decode_catalog(data) if format.name == "gettext" else decode(data))


def _decode_catalog(data: bytes) -> Source:
    """A project's other translations may be in encodings that only their headers can tell."""
    try:
        return decode(data)
    except StylecheckError:
        if charset := _CHARSET.search(data):
            with suppress(LookupError, ValueError):
                encoding = charset[1].decode()
                return Source(data, encoding, 0, data.decode(encoding))
        raise
