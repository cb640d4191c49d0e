"""Tells the user of each problem once, not at every keystroke."""

from collections.abc import Callable

from stylecheck_server.check import Problem


class Notices:
    def __init__(self, show: Callable[[str], None]) -> None:
        self._show = show
        self._shown: set[str] = set()

    def once(self, message: str) -> None:
        if message not in self._shown:
            self._shown.add(message)
            # VS Code would turn [a](command:b), quoted from a document, into a live link.
            self._show(f"stylecheck: {message}".replace("](", "] ("))

    def follow(self, before: Problem | None, after: Problem | None) -> None:
        """Take note of how one document fared in its last two checks."""
        # A configuration that was mended is news again when it breaks again.
        if before and before != after and not before.in_document:
            self._shown.discard(before.message)
        if after and not after.comment:
            self.once(after.message)
