"""Tells a task in Aleph's format from a table of quadruples."""

import re
from collections.abc import Sequence
from pathlib import Path

from ilp.errors import InputError
from ilp.files import PathLike

_TASK_DIRECTIVE = re.compile(rb":-\s*(?:mode[hb]?\s*\(|determination\s*\(|begin_(?:bg|in_pos)\b)")


def task_file(source: PathLike) -> Path | None:
    """The file with the modes, if `source` names a task: task.b, task.f, its stem, or a one-file task."""
    path = Path(source)
    if path.suffix.lower() == ".b":
        return path
    stem = path.with_suffix("") if path.suffix in (".f", ".n") else None if path.exists() else path
    if stem and (beside := Path(f"{stem}.b")).is_file():
        return beside
    if path.suffix.lower() in (".pl", ".pro", ".prolog", ".yap") and path.is_file():
        return path if _TASK_DIRECTIVE.search(path.read_bytes()) else None  # old tasks are often Latin-1
    return None


def task_among(sources: Sequence[PathLike]) -> Path | None:
    tasks = {task_file(source) for source in sources}
    if len(tasks) > 1:
        raise InputError("a task in Aleph's format is learnt alone", remedy="Name only its .b or .pl file.")
    return tasks.pop()
