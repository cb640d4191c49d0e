"""Reads the word lists that a rule keeps in the words.toml of its package."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def _lists_of(package: str) -> dict[str, str]:
    return tomllib.loads((Path(__file__).parent / package / "words.toml").read_text("utf-8"))


@cache
def word_list(package: str, name: str) -> tuple[str, ...]:
    return tuple(_lists_of(package)[name].split())
