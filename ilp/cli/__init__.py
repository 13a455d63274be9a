"""The `ilp` command. Each subcommand is a module that imports its machinery only when it runs."""

import gc
import os
import signal
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from ilp.cli.terminal import speak_on_stderr
from ilp.deadline import OutOfTime
from ilp.errors import DualityError
from ilp.progress import log

COMMANDS = (
    *("reproduce", "learn", "show", "predict", "evaluate", "explain"),
    *("tag", "score", "train", "annotate", "extract", "export", "teach", "compare"),
)

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
for name in COMMANDS:
    command = import_module(f"ilp.cli.{name}").command
    app.command(name, short_help=command.__doc__.partition("\n")[0])(command)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"Duality {version('duality-ilp')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Learn readable Prolog rules from examples, attach prepositional phrases, and tag word senses."""
    speak_on_stderr()


def main() -> None:
    gc.set_threshold(200_000)  # rules and rows are many and hold no cycles; the default scans them often
    # Unwinding, unlike dying, removes draft files and stops child processes.
    for ending in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(ending) != signal.SIG_IGN:  # as nohup leaves it
            signal.signal(ending, lambda number, frame: sys.exit(128 + number))
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115 (the shell may have closed it)
    sys.stdout.reconfigure(encoding="utf-8", newline="")  # type: ignore[union-attr]
    try:
        try:
            app(prog_name="ilp")
        finally:
            sys.stdout.flush()
            if "torch" not in sys.modules:  # its triton would report frozen objects as leaks
                gc.freeze()  # or Python scans every object again on its way out
    except DualityError as error:
        log.error("ilp: %s", error)
        sys.exit(2)
    except OutOfTime:
        log.error("ilp: the time ran out before there was a result. Give a longer --timeout.")
        sys.exit(2)
    except MemoryError:
        log.error("ilp: the memory ran out. Give fewer rows at once, or a smaller search.")
        sys.exit(2)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python flushes it again
        if not isinstance(error, BrokenPipeError):
            log.error("ilp: %s: %s.", error.filename or "standard output", error.strerror)
        sys.exit(1 if isinstance(error, BrokenPipeError) else 2)
