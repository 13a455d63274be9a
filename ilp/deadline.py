"""A time limit that long jobs look at between their steps."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_deadline: ContextVar[float | None] = ContextVar("deadline", default=None)


class OutOfTime(Exception):
    """The time limit has passed."""


@contextmanager
def time_limit(seconds: float | None) -> Iterator[None]:
    token = _deadline.set(_deadline.get() if seconds is None else time.monotonic() + seconds)
    try:
        yield
    finally:
        _deadline.reset(token)


def time_left() -> float | None:
    """The seconds that remain, or None without a limit. Raises OutOfTime when there are none."""
    if (deadline := _deadline.get()) is None:
        return None
    if (left := deadline - time.monotonic()) <= 0:
        raise OutOfTime
    return left
