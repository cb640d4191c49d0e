"""Regular expressions that cost nothing until they are used.

Each character class with Japanese in it takes a fifth of a millisecond to compile, and a check of
one file needs few of them.
"""

import re
from typing import Any, cast


class _LazyPattern:
    def __init__(self, source: str) -> None:
        self._source = source

    def __getattr__(self, name: str) -> Any:
        attribute = getattr(re.compile(self._source), name)
        setattr(self, name, attribute)
        return attribute


def pattern(source: str) -> re.Pattern[str]:
    return cast(re.Pattern[str], _LazyPattern(source))
