"""The one place where offsets become lines and columns."""

import re
from bisect import bisect_right

# Not str.splitlines, which also breaks at U+2028, form feed and others that editors do not.
LINE_BREAK = re.compile(r"\r\n|\r|\n")


class LineIndex:
    """Lines and columns of one text, both counted from 0, in code points."""

    def __init__(self, text: str) -> None:
        self.text = text
        # This keeps every offset, and leaves one character to search for, which is much quicker.
        breaks = text.replace("\r\n", " \n").replace("\r", "\n")
        self.starts = [0, *[match.end() for match in re.finditer("\n", breaks)]]

    def position(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self.starts, offset) - 1
        return line, offset - self.starts[line]

    def bounds(self, line: int) -> tuple[int, int]:
        """The offsets of a line's start and of its end, before the line break."""
        start = self.starts[line]
        if line + 1 == len(self.starts):
            return start, len(self.text)
        end = self.starts[line + 1]
        return start, end - (2 if self.text.endswith("\r\n", start, end) else 1)
