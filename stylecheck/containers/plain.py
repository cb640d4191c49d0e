"""Bytes to text."""

import re
import sys
from pathlib import Path
from typing import NamedTuple

from stylecheck.text.errors import StylecheckError

MAX_BYTES = 64 * 1024 * 1024
BOM = "\ufeff"

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp932", "euc_jis_2004", "iso2022_jp_2", "iso2022_jp_ext", "iso2022_jp_2004"),
    "iso2022_kr",  # Its control bytes would be taken for a binary file's.
)
_COMMON_ENDINGS = ("です", "ます", "する", "した", "ある", "だ。", "る。", "た。", "い。", "う。")
_HIRAGANA = re.compile("[ぁ-ん]")


class Source(NamedTuple):
    data: bytes
    encoding: str
    """A codec that neither writes nor skips a BOM."""
    start: int
    """Where the text starts in `data`, after any BOM."""
    text: str
    """Empty if the file is in another language's encoding."""


def read_bytes(path: Path | None) -> bytes:
    """Of a file, or of standard input for None."""
    try:
        if path is None:
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            # A pipe has no size, and asking for the limit would allocate it for every file.
            size = path.stat().st_size
            _check_size(size)
            with path.open("rb") as file:
                data = file.read(-1 if size else MAX_BYTES + 1)
    except OSError as error:
        raise StylecheckError(f"cannot read: {error.strerror}") from error
    _check_size(len(data))
    return data


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise StylecheckError(f"larger than the limit of {MAX_BYTES >> 20} MB")


def decode(data: bytes) -> Source:
    from chardet import EncodingEra

    # This is chardet.detect without its last step, which unpacks 23 MB of models to name the
    # language and would double the time of a short run. It is private, so chardet is pinned.
    from chardet.pipeline.orchestrator import _run_pipeline_core

    encoding = _run_pipeline_core(
        data,
        EncodingEra.ALL,
        max_bytes=len(data),
        include_encodings=frozenset(_ENCODINGS),
        # chardet rules out both cp932 and EUC-JP for a line with hardly any kanji.
        no_match_encoding="cp932",
    )[0].encoding
    if encoding is None:
        raise StylecheckError("a binary file, not text")
    if encoding in ("utf-16", "utf-32"):
        encoding += "-le" if data[0] == 0xFF else "-be"
    encoding = encoding.removesuffix("-sig")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = ""
    # EUC-JP can pass for the half-width katakana of cp932.
    unread = not text or (encoding == "cp932" and not _HIRAGANA.search(text))
    if unread and _holds_japanese(data):
        raise StylecheckError(
            "damaged, in mixed encodings, or too short to tell its encoding: save it as UTF-8"
        )
    start = len(BOM.encode(encoding)) if text.startswith(BOM) else 0
    return Source(data, encoding, start, text.removeprefix(BOM))


def _holds_japanese(data: bytes) -> bool:
    """French in Latin-1 is clean, but a manual with one broken byte must not pass unread."""
    return any(
        ending.encode(encoding).removeprefix(b"\x1b$B").removesuffix(b"\x1b(B") in data
        for encoding in ("utf-8", "utf-16-le", "utf-16-be", "cp932", "euc_jp", "iso2022_jp")
        for ending in _COMMON_ENDINGS
    )
