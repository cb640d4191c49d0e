"""A file that is nothing but text, in whatever encoding it was saved."""

from typing import NamedTuple

import chardet

from stylecheck.japanese.words.kana import has_hiragana
from stylecheck.text.errors import StylecheckError

BOM = "\ufeff"

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp932", "euc_jis_2004", "iso2022_jp_2", "iso2022_jp_ext", "iso2022_jp_2004"),
    # A project may also hold a licence or a translation in another language's encoding.
    *("cp1252", "cp1251", "koi8-r", "gb18030", "big5hkscs", "cp949", "iso2022_kr"),
)
# Japanese with one broken byte gets a weak guess such as cp1251, and must not pass as clean.
_WEAK_GUESS = 0.1
_UNCLEAR = "damaged, in mixed encodings, or too short to tell its encoding: save it as UTF-8"


class Source(NamedTuple):
    data: bytes
    encoding: str
    """This codec neither writes nor skips a BOM."""
    start: int
    """Where the text starts in `data`, after any BOM."""
    text: str


def decode(data: bytes) -> Source:
    guess = chardet.detect(
        data,
        max_bytes=max(len(data), 1),
        compat_names=False,
        include_encodings=_ENCODINGS,
    )
    if (encoding := guess["encoding"]) is None:
        raise StylecheckError("a binary file, not text")
    # Edits are spliced into the bytes, so the codec must not add a BOM of its own.
    if encoding in ("utf-16", "utf-32"):
        encoding += "-le" if data[0] == 0xFF else "-be"
    encoding = encoding.removesuffix("-sig")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise StylecheckError(_UNCLEAR) from error
    if text and guess["confidence"] <= _WEAK_GUESS and not has_hiragana(text):
        raise StylecheckError(_UNCLEAR)
    start = len(BOM.encode(encoding)) if text.startswith(BOM) else 0
    return Source(data, encoding, start, text.removeprefix(BOM))
