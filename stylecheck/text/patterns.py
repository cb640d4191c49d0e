"""Users' strings and /patterns/, as `allow` and options like it list them."""

import re
from functools import cache

from stylecheck.text.errors import StylecheckError


@cache
def allowed_pattern(entry: str) -> re.Pattern[str]:
    """Compile an entry of `allow`: a string, or a /pattern/ that i, m, s or u may follow."""
    written = re.fullmatch(r"(?s)/(.+)/([imsu]*)", entry)
    try:
        return re.compile(f"(?u{written[2]}){written[1]}" if written else re.escape(entry))
    except (re.error, RecursionError, OverflowError) as error:
        raise StylecheckError(f"allow: {entry!r:.60} is not a valid pattern: {error}") from error


def allowed_offsets(text: str, allow: tuple[str, ...]) -> frozenset[int]:
    """Return the offsets of the characters of a sentence that an entry of `allow` covers."""
    matches = (match for entry in allow for match in allowed_pattern(entry).finditer(text))
    return frozenset(offset for match in matches for offset in range(*match.span()))
