"""The options of every command that learns."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import wraps
from typing import Annotated, Any

from typer import Option

from ilp.deadline import time_limit
from ilp.errors import InputError
from ilp.learn.settings import EVALFNS, LEARNERS

_SETTINGS = {
    "clauselength": "The most literals in a clause, with its head.",
    "noise": "The most negative examples that a clause may cover.",
    "minacc": "The least precision of a clause.",
    "minpos": "The fewest positive examples that a clause must cover.",
    "minscore": "The least score of a clause.",
    "nodes": "The most bodies tried for one seed.",
    "seeds": "Start from a sample of this many examples.",
    "prune": "Drop each clause that saves fewer errors than this.",
    "max_rules": "Keep this many rules at most.",
}
_OPTIONS: dict[str, tuple[Any, str, str]] = {
    "learner": (str, "NAME", f"{', '.join(LEARNERS)}. Default: weighted; for a task, progol or clog."),
    "background": (str, "NAME", "For attachment: rich (the default) or paper."),
    "evalfn": (str, "NAME", f"How clauses are scored: {', '.join(EVALFNS)}."),
    **{name: (str, "N", text) for name, text in _SETTINGS.items()},
    "set": (list[str], "NAME=VALUE", "Any setting by its name, such as i=3."),
    "timeout": (float, "SECONDS", "Stop learning then, and keep the theory so far."),
    "threads": (int, "N", "Default: one for each core."),
    "scheduler": (str, "ADDRESS", "Run seeds and folds on this Dask cluster."),
}


@dataclass(frozen=True, slots=True)
class Learning:
    """`choices` are the learner, background and settings that the user named."""

    choices: dict[str, Any]
    timeout: float | None
    threads: int | None
    scheduler: str | None

    @contextmanager
    def running(self) -> Iterator[None]:
        from ilp.learn.workers import workers

        with workers(self.threads, self.scheduler), time_limit(self.timeout):
            yield


def with_learning_options(command: Callable[..., None]) -> Callable[..., None]:
    """Put the options in the place of the command's `learning` parameter."""

    @wraps(command)
    def run(**arguments: Any) -> None:
        given = {name: arguments.pop(name) for name in _OPTIONS}
        resources = [given.pop(name) for name in ("timeout", "threads", "scheduler")]
        given |= dict(map(_split, given.pop("set") or ()))
        choices = {name: _value(text) for name, text in given.items() if text is not None}
        command(**arguments, learning=Learning(choices, *resources))

    own = [each for each in inspect.signature(command).parameters.values() if each.name != "learning"]
    shared = [_parameter(name, *description) for name, description in _OPTIONS.items()]
    run.__signature__ = inspect.Signature(own + shared)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in own + shared}
    return run


def _parameter(name: str, kind: Any, metavar: str, text: str) -> inspect.Parameter:
    least = {int: 1, float: 0}.get(kind)
    option = Option(f"--{name.replace('_', '-')}", metavar=metavar, help=text, min=least, show_default=False)
    annotation = Annotated[kind | None, option]
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def _split(assignment: str) -> tuple[str, str]:
    name, sign, value = assignment.partition("=")
    if not sign:
        raise InputError(f"--set {assignment} gives no value", remedy="Write it as --set NAME=VALUE.")
    return name.strip().replace("-", "_"), value.strip()


def _value(text: str) -> float | str:
    for kind in (int, float):
        with suppress(ValueError):
            return kind(text)
    return text
