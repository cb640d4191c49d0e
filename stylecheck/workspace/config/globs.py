"""Patterns that choose files, with the meaning that they have in .gitignore, and with {a,b}."""

import re
from collections.abc import Iterator
from itertools import product
from math import prod
from unicodedata import normalize

from stylecheck.text.errors import StylecheckError

_CHOICES = re.compile(r"\{([^{},]*,[^{}]*)\}")
_MOST_CHOICES = 1000


class Globs:
    def __init__(self, patterns: list[str]) -> None:
        from pathspec import GitIgnoreSpec

        lines = [line for glob in patterns for line in _expanded(glob)]
        try:
            self._spec = GitIgnoreSpec.from_lines(lines)
        except (ValueError, re.error) as error:
            raise StylecheckError(f"wrong pattern: {error}") from error

    def match(self, relative_path: str) -> bool:
        return self._spec.match_file(relative_path)


def _expanded(glob: str) -> Iterator[str]:
    # ./drafts is what people type, though git would match nothing with it.
    parts = _CHOICES.split(normalize("NFC", re.sub(r"^(!?)\./", r"\1/", glob)))
    choices = [part.split(",") if index % 2 else [part] for index, part in enumerate(parts)]
    if prod(map(len, choices)) > _MOST_CHOICES:
        raise StylecheckError(f"{glob!r} stands for more than {_MOST_CHOICES} patterns")
    return map("".join, product(*choices))
