"""Reads the values of a TOML or JSON table, with a one-line error for each way to get it wrong."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path

from stylecheck.text.errors import StylecheckError, unknown_name

Table = Mapping[str, object]


def read_utf8(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise StylecheckError(error.strerror) from error
    except UnicodeDecodeError as error:
        raise StylecheckError("not UTF-8: save it again in that encoding") from error


def check_keys(table: Table, known: Collection[str], kind: str = "key") -> None:
    for key in table:
        if key not in known:
            raise unknown_name(kind, key, known)


def check_version(table: Table, supported: int) -> None:
    version = table.get("version", 1)
    if type(version) is not int or version < 1:
        raise _wrong_type("version", version, f"a number, such as {supported}")
    if version > supported:
        raise StylecheckError(f"version {version} is newer than this release: upgrade stylecheck")


def string(table: Table, key: str) -> str:
    value = table[key]
    if not isinstance(value, str):
        raise _wrong_type(key, value, "a string")
    return value


def path(table: Table, key: str) -> Path:
    value = string(table, key)
    if "\0" in value:
        raise _wrong_type(key, value, "a path")
    # Unlike Path.expanduser, this leaves the name of a user who does not exist as it is.
    return Path(os.path.expanduser(value))  # noqa: PTH111


def strings(table: Table, key: str) -> list[str]:
    value = table.get(key, [])
    if isinstance(value, str):
        raise StylecheckError(f'{key} must be a list: write {key} = ["{value}"]')
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise _wrong_type(key, value, "a list of strings")
    return value


def subtable(table: Table, key: str) -> Table:
    value = table.get(key, {})
    if not isinstance(value, dict):
        raise _wrong_type(key, value, "a table")
    return value


def subtables(table: Table, key: str) -> list[Table]:
    value = table.get(key, [])
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise StylecheckError(f"{key} must be a list of tables: start each with [[{key}]]")
    return value


def _wrong_type(key: str, value: object, expected: str) -> StylecheckError:
    return StylecheckError(f"{key} must be {expected}, not {value!r:.60}")
