"""The text format of Aozora Bunko, and its catalogue of works."""

import csv
import re
from collections.abc import Iterator, Mapping
from io import BytesIO, TextIOWrapper
from pathlib import PurePosixPath
from zipfile import ZipFile

MISSING_CHARACTER = "※"
"""This mark stands where Shift_JIS lacks a character of the book."""

_RULER = re.compile(r"^-{20,}\s*$", re.MULTILINE)
_COLOPHON = re.compile(r"^底本[：:]", re.MULTILINE)
_NOTE = re.compile(r"［＃[^［］]*］")
_RUBY = re.compile(r"《[^《》]*》|｜")
_HEADING = re.compile(r"［＃[^［］]*見出し")


def paragraphs_of(work: str) -> Iterator[str]:
    """The prose of a work, without its ruby, notes, headings and colophon."""
    # The title and a key to the notation come before the second ruler, where there is one.
    body = _COLOPHON.split(_RULER.split(work, 2)[-1])[0]
    for line in body.splitlines():
        if not _HEADING.search(line):
            # A note can hold another note, so they are removed twice.
            yield _RUBY.sub("", _NOTE.sub("", _NOTE.sub("", line)))


def free_works(catalogue: bytes, select: Mapping[str, str]) -> set[str]:
    """The file stems of the works in modern spelling that are out of copyright and selected.

    The catalogue has a row for each author and translator of a work, and all of them must pass.
    """
    wanted = {"作品著作権フラグ": "なし", "人物著作権フラグ": "なし", "文字遣い種別": "新字新仮名"}
    wanted |= select
    passes: dict[str, bool] = {}
    with ZipFile(BytesIO(catalogue)) as archive, archive.open(archive.namelist()[0]) as table:
        for row in csv.DictReader(TextIOWrapper(table, encoding="utf-8-sig")):
            stem = PurePosixPath(row["テキストファイルURL"]).stem
            fits = all(re.match(pattern, row[column]) for column, pattern in wanted.items())
            passes[stem] = fits and passes.get(stem, True)
    return {stem for stem, passed in passes.items() if passed}
