"""Single keys from the terminal, with no wait for Enter."""

import os
import re
import select
import sys
import termios
import tty
from collections.abc import Iterator
from contextlib import contextmanager, suppress

RESIZED = "resized"
SECONDS_BETWEEN_LOOKS = 0.2  # at the terminal's size

_KEY = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|O.|[^\x1b])?|.", re.DOTALL)
_ARROWS = dict(zip("ABCD", ("up", "down", "right", "left"), strict=True))
_NAMES = {
    **{f"\x1b{mode}{letter}": name for mode in "[O" for letter, name in _ARROWS.items()},
    **{"\x1b[5~": "left", "\x1b[6~": "right", "\r": "enter", "\n": "enter", "\x7f": "u", "\x04": "q"},
}


@contextmanager
def keyboard() -> Iterator[Iterator[str]]:
    """Lower-case characters, `enter`, `up`, `down`, `left`, `right` and RESIZED, until the terminal closes.

    Where standard input holds the data they come from standard error's terminal, as a pager's do.
    Keys typed ahead of the first screen are dropped.
    """
    terminal = (sys.stdin if not sys.stdin.closed and sys.stdin.isatty() else sys.stderr).fileno()
    before = termios.tcgetattr(terminal)
    try:
        tty.setcbreak(terminal)
        modes = termios.tcgetattr(terminal)
        modes[tty.CC][termios.VSUSP] = b"\0"  # after Ctrl-Z, the shell would not give these modes back
        termios.tcsetattr(terminal, termios.TCSANOW, modes)
        yield _keys(terminal)
    finally:
        with suppress(termios.error):  # the terminal has closed
            termios.tcsetattr(terminal, termios.TCSAFLUSH, before)


def _keys(terminal: int) -> Iterator[str]:
    with suppress(OSError):
        size = os.get_terminal_size(terminal)
        while True:
            if select.select([terminal], [], [], SECONDS_BETWEEN_LOOKS)[0]:
                if not (typed := os.read(terminal, 4096).decode(errors="replace")):
                    return
                yield from (_NAMES.get(key, key.lower()) for key in _KEY.findall(typed))
            elif size != (size := os.get_terminal_size(terminal)):
                yield RESIZED
