"""The failures that are the user's to mend."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class StylecheckError(Exception):
    """Bad input or settings. The message is one line that names the cause."""


def unknown_name(kind: str, name: str, known: Iterable[str]) -> StylecheckError:
    """An error for a name that does not exist, suggesting the nearest one that does."""
    names = list(known)
    close = get_close_matches(name, names, n=1)
    advice = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(names)}"
    return StylecheckError(f"unknown {kind} {name!r}: {advice}")


@contextmanager
def within(place: object) -> Iterator[None]:
    """Put the place before an error, as in `stylecheck.toml: scopes: unknown scope …`."""
    try:
        yield
    except StylecheckError as error:
        raise StylecheckError(f"{place}: {error}") from error
