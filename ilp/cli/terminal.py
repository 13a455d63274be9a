"""Messages and progress bars on standard error."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from ilp.progress import Advance, display, log
from ilp.report.text import printable


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # Looked up at each note: a running bar swaps the stream to keep itself below the text.
        print(printable(record.getMessage()), file=sys.stderr)


@contextmanager
def _bar(title: str, total: int) -> Iterator[Advance]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bars:
        task = bars.add_task(escape(printable(title)), total=total)
        yield lambda steps: bars.advance(task, steps)


def speak_on_stderr() -> None:
    log.handlers = [_Notes()]
    log.setLevel(logging.INFO)
    log.propagate = False
    display.set(_bar if sys.stderr.isatty() else None)
