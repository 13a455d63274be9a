"""Where the shipped files are, and how every other file is read and written."""

import io
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from stat import S_ISREG
from typing import TextIO

from ilp.errors import InputError

DATA_FOLDER = Path(import_module("ilp.data").__path__[0])
PROLOG_FOLDER = Path(import_module("ilp.prolog").__path__[0])
STDIN, STDOUT = 0, 1
MAX_WHOLE_FILE = 200_000_000

type PathLike = str | os.PathLike[str]


def is_standard(path: PathLike | None) -> bool:
    """Whether it stands for standard input or output."""
    return path is None or str(path) == "-"


@contextmanager
def reading(path: PathLike) -> Iterator[TextIO]:
    """Open UTF-8 text with its line ends as they are; `-` is standard input."""
    if is_standard(path) and (not sys.stdin or sys.stdin.closed):
        raise InputError("standard input can be read only once", remedy="Name a file in place of `-`.")
    try:
        binary = sys.stdin.buffer if is_standard(path) else Path(path).open("rb")  # noqa: SIM115
    except OSError as error:
        raise InputError(f"cannot be read ({error.strerror})", str(path), remedy="Check the path.") from None
    try:
        with io.TextIOWrapper(binary, encoding="utf-8-sig", newline="") as file:
            yield file
    except UnicodeDecodeError:
        raise InputError("is not UTF-8 text", str(path), remedy="Save it as UTF-8.") from None


def read_text(path: PathLike) -> str:
    """A file that is of use only whole, such as a theory."""
    with reading(path) as file:
        text = file.read(MAX_WHOLE_FILE + 1)
    if len(text) > MAX_WHOLE_FILE:
        raise InputError(f"has over {MAX_WHOLE_FILE:,} characters", str(path), remedy="Check the path.")
    return text


def check_output(path: PathLike | None, inputs: Iterable[PathLike | None] = ()) -> None:
    """Refuse, before the work starts, an output that is an input or cannot be written.

    An input that is a folder stands for the files in it.
    """
    sources = [each for each in inputs if each]
    sources += [file for each in sources if os.path.isdir(each) for file in Path(each).iterdir()]  # noqa: PTH112
    if (identity := _identity(path, STDOUT)) and identity in (_identity(each, STDIN) for each in sources):
        name = "standard output" if is_standard(path) else str(path)
        raise InputError("is also an input", name, remedy="Name another output file.")
    if path is None or _is_stdout(path):
        return
    target = Path(path)
    if target.is_dir():
        raise InputError("is a folder", str(path), remedy="Name a file.")
    if not target.parent.is_dir():
        raise InputError("is in a folder that does not exist", str(path), remedy="Make the folder first.")
    changed = [target] * target.exists() + [Path(os.path.realpath(target)).parent] * (not _is_device(target))
    if not all(os.access(each, os.W_OK) for each in changed):
        raise InputError("is read-only, or its folder is", str(path), remedy="Name another output file.")


def _identity(path: PathLike | None, stream: int) -> tuple[int, int] | None:
    """What all the names of one plain file share. `-` is the file that the shell gave to `stream`."""
    try:
        status = os.stat(stream if path is None or is_standard(path) else path)  # noqa: PTH116
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if S_ISREG(status.st_mode) else None


def _is_stdout(path: PathLike | None) -> bool:
    """To replace /dev/stdout would be to replace the file that the shell appends to."""
    return is_standard(path) or str(path) == "/dev/stdout"


def _is_device(target: Path) -> bool:
    return target.exists() and not target.is_file()


@contextmanager
def writing(path: PathLike | None, inputs: Iterable[PathLike | None] = ()) -> Iterator[TextIO]:
    """Write UTF-8 text that replaces `path` whole or not at all; None and `-` are standard output."""
    check_output(path, inputs)
    if path is None or _is_stdout(path):
        yield sys.stdout
        return
    try:
        with _replacing(Path(path)) as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot be written ({error.strerror})", str(path), 0, "It is unchanged.") from None


@contextmanager
def _replacing(target: Path) -> Iterator[TextIO]:
    if _is_device(target):  # a device or a pipe has to stay one
        with target.open("w", encoding="utf-8", newline="") as file:
            yield file
        return
    target = Path(os.path.realpath(target))
    draft = target.with_name(f".{target.name[:50]}.{os.urandom(4).hex()}.part")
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
