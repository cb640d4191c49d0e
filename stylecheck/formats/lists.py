"""Lists whose markers, not their indentation, give the level: `*`, then `**`."""

from stylecheck.formats.reader import Reader
from stylecheck.formats.roles import Role


class MarkedLists:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.depths: dict[str, int] = {}
        """The markers of the open lists, from the outermost to the innermost."""

    def __bool__(self) -> bool:
        return bool(self.depths)

    def item(self, marker: str) -> None:
        """A marker in use goes back to its list; a new one opens a sublist."""
        self.reader.start_item()
        if marker in self.depths:
            self.close(self.depths[marker])
        else:
            self.depths[marker] = len(self.depths) + 1
            self.reader.enter(Role.LIST)

    def close(self, depth: int = 0) -> None:
        while len(self.depths) > depth:
            self.depths.popitem()
            self.reader.leave()
