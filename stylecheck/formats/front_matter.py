"""The YAML or TOML that site generators read from the top of a file."""

import re

_FRONT_MATTER = re.compile(
    r"\s*(?:---[ \t]*\r?\n(?=[ \t]*[^\s:]+[ \t]*:|#)(?:.*\n)*?(?:---|\.\.\.)"
    r"|\+\+\+[ \t]*\r?\n(?:.*\n)*?\+\+\+)[ \t]*(?=\r?\n|\Z)"
)


def body_start(source: str) -> int:
    """Where a document starts, after a byte-order mark and front matter."""
    start = int(source.startswith("\ufeff"))
    front_matter = _FRONT_MATTER.match(source, start)
    return front_matter.end() if front_matter else start


def without_front_matter(source: str) -> str:
    """The source with blank lines in its place, so that offsets hold."""
    start = body_start(source)
    return "\n" * start + source[start:]
