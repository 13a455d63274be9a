"""The one way to SWI-Prolog: a child process that answers goals, a batch of work at a time."""

import os
import select
import shutil
import signal
import subprocess
import sys
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ilp.deadline import time_left
from ilp.errors import PrologError
from ilp.files import PROLOG_FOLDER
from ilp.logic.reader import read_term
from ilp.logic.terms import List, Struct, Term
from ilp.logic.writer import format_atom
from ilp.progress import log

_HOW_TO_INSTALL = "Install it with `sudo apt install swi-prolog-nox` or `brew install swi-prolog`."


def require_swipl() -> None:
    if not shutil.which("swipl"):
        raise PrologError("this needs SWI-Prolog, and there is no swipl on the PATH", remedy=_HOW_TO_INSTALL)


class Prolog:
    """A Prolog of its own, with the given `modules` of prolog/ loaded. It ends with the `with` block.

    A running goal can call back for one of the `services`, which gives it a goal to run. It can
    also leave `notes` for the user.
    """

    def __init__(self, *modules: str) -> None:
        require_swipl()
        self.services: dict[str, Callable[..., str]] = {}
        self.notes: list[str] = []
        child = Path(__file__).with_name("swipl_child.py")
        self._process = subprocess.Popen(
            [sys.executable, "-P", child, PROLOG_FOLDER / "server.pl", str(os.getpid())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"LC_ALL": "C.UTF-8"},
            start_new_session=True,  # Ctrl-C is ours to handle, and what the program starts ends with it
        )
        self.close = weakref.finalize(self, _stop, self._process)
        for module in modules:
            self.run(f"use_module({format_atom(str(PROLOG_FOLDER / module))}, [])")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def load(self, name: str, text: str, module: str = "user") -> None:
        """Load `text` as if it were the file `name`."""
        self.run(f"server:load_text({module}:{format_atom(name)}, {format_atom(text)})")

    def run(self, goal: str) -> None:
        self._exchange(f"true-({goal})")

    def ask(self, goal: str) -> Term:
        """What the first proof of `goal` binds `Reply` to."""
        return read_term(self._exchange(f"Reply-({goal})"))

    def items(self, goal: str) -> tuple[Term, ...]:
        """The same for a `Reply` that is a list."""
        reply = self.ask(goal)
        assert isinstance(reply, List)
        return reply.items

    def numbers(self, goal: str) -> NDArray[np.int64]:
        """The same for a `Reply` that is a list of integers, which is read far faster."""
        return np.fromstring(self._exchange(f"Reply-({goal})").strip("[]\n"), np.int64, sep=",")

    def _exchange(self, request: str) -> str:
        if not self.close.alive:
            raise PrologError("this SWI-Prolog has been closed", remedy="Use it within its `with` block.")
        try:
            reply = self._round_trip(request)
            while reply.startswith("calling("):
                reply = self._round_trip(self._serve(read_term(reply)))
        except BaseException:  # it is in the middle of a goal, and of no further use
            self.close()
            raise
        if reply == "missing\n":
            raise PrologError("pyswip cannot load SWI-Prolog's library", remedy=_HOW_TO_INSTALL)
        if not reply.endswith("\n"):
            self.close()
            raise PrologError(f"SWI-Prolog ended unexpectedly, with status {self._process.returncode}")
        if reply.startswith("refused("):
            match read_term(reply):
                case Struct(_, (str(cause), str(file), int(line))):
                    raise PrologError(cause.rstrip("."), as_typed(file), line)
        return reply

    def _round_trip(self, request: str) -> str:
        assert self._process.stdin and self._process.stdout
        with suppress(BrokenPipeError):  # the reply, or the lack of one, says more
            self._process.stdin.write(f"{request}.\n".encode())
            self._process.stdin.flush()
        while not select.select([self._process.stdout], [], [], time_left())[0]:
            pass
        return self._process.stdout.readline().decode()

    def _serve(self, call: Term) -> str:
        match call:
            case Struct(_, (Struct("note", (str(text), str(file), int(line))),)):
                self.notes.append(str(PrologError(text, as_typed(file), line)))
                log.warning("%s", self.notes[-1])
            case Struct(_, (Struct(name, arguments),)):
                return self.services[name](*arguments)
        return "true"


def as_typed(file: str) -> str:
    """Prolog knows files by their whole path."""
    return file.removeprefix(f"{Path.cwd()}/")


def _stop(process: subprocess.Popen[Any]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    with suppress(BrokenPipeError), process:
        pass
