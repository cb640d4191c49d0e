"""Lets an editor stop the check of a document that it has closed. A thread cannot be killed."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event

_event: ContextVar[Event | None] = ContextVar("cancellation", default=None)


class Cancelled(BaseException):
    """It is no `Exception`, so that nothing on the way up takes it for a fault."""


@contextmanager
def cancelled_by(event: Event) -> Iterator[None]:
    """Make the work inside raise `Cancelled` soon after the event is set."""
    token = _event.set(event)
    try:
        checkpoint()
        yield
    finally:
        _event.reset(token)


def checkpoint() -> None:
    if (event := _event.get()) and event.is_set():
        raise Cancelled
