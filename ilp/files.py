"""Where the shipped files are, and how every other file is read and written."""

import io
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import TextIO

from ilp.errors import InputError

DATA_FOLDER = Path(import_module("ilp.data").__path__[0])
PROLOG_FOLDER = Path(import_module("ilp.prolog").__path__[0])

PathLike = str | os.PathLike[str]


@contextmanager
def reading(path: PathLike) -> Iterator[TextIO]:
    """Open UTF-8 text with its line ends as they are; `-` is standard input."""
    try:
        binary = sys.stdin.buffer if path == "-" else Path(path).open("rb")  # noqa: SIM115
    except OSError as error:
        raise InputError(f"cannot be read ({error.strerror})", str(path), remedy="Check the path.") from None
    try:
        with io.TextIOWrapper(binary, encoding="utf-8-sig", newline="") as file:
            yield file
    except UnicodeDecodeError:
        raise InputError("is not UTF-8 text", str(path), remedy="Save it as UTF-8.") from None


def check_output(path: PathLike | None, inputs: Iterable[PathLike | None] = ()) -> None:
    """Refuse, before the work starts, an output that is an input or cannot be written."""
    if path is None or path == "-":
        return
    target = Path(path)
    if target.is_file() and any(each and Path(each).exists() and target.samefile(each) for each in inputs):
        raise InputError("is also an input", str(path), remedy="Name another output file.")
    if target.is_dir():
        raise InputError("is a folder", str(path), remedy="Name a file.")
    if not target.parent.is_dir():
        raise InputError("is in a folder that does not exist", str(path), remedy="Make the folder first.")


@contextmanager
def writing(path: PathLike | None, inputs: Iterable[PathLike | None] = ()) -> Iterator[TextIO]:
    """Write UTF-8 text that replaces `path` whole or not at all; None and `-` are standard output."""
    if path is None or path == "-":
        yield sys.stdout
        return
    check_output(path, inputs)
    try:
        with _replacing(Path(path)) as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot be written ({error.strerror})", str(path), 0, "It is unchanged.") from None


@contextmanager
def _replacing(target: Path) -> Iterator[TextIO]:
    if target.exists() and not target.is_file():  # a device or a pipe has to stay one
        with target.open("w", encoding="utf-8", newline="") as file:
            yield file
        return
    target = target.resolve()
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.part")
    try:
        with draft.open("x", encoding="utf-8", newline="") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
