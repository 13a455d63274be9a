"""How long jobs speak: notes go to the `ilp` logger, and bars to whatever display is installed."""

import logging
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar

type Advance = Callable[[int], None]
type Display = Callable[[str, int], AbstractContextManager[Advance]]

log = logging.getLogger("ilp")
display: ContextVar[Display | None] = ContextVar("display", default=None)


@contextmanager
def progress(title: str, total: int) -> Iterator[Advance]:
    """A bar of `total` steps; call what it yields with the number of steps just done."""
    show = display.get()
    with show(title, total) if show else nullcontext(lambda steps: None) as advance:
        yield advance
