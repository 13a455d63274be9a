"""Tasks in Aleph's format, and the programs that are learnt for them."""

from dataclasses import dataclass, fields
from typing import Any, Self

from ilp.deadline import time_limit
from ilp.files import PathLike, writing
from ilp.general import problem
from ilp.general import program as plain
from ilp.learn.workers import workers


@dataclass(frozen=True, slots=True, repr=False)
class Program(plain.Program):
    """The theory of a general task. `rules` has its clauses as objects, and `program` as Prolog."""

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """None of the file is run."""
        return cls.of(plain.load_program(path))

    @classmethod
    def of(cls, program: plain.Program) -> Self:
        return cls(**{each.name: getattr(program, each.name) for each in fields(plain.Program)})

    def save(self, path: PathLike) -> None:
        with writing(path) as file:
            file.write(self.program)


class Problem(problem.Problem):
    """A task in Aleph's format, loaded into a SWI-Prolog of its own, which ends with the `with` block.

    `examples` is the stem of a .f and a .n file to use in place of the task's own examples.
    """

    def learn(self, *, timeout: float | None = None, threads: int | None = None, **choices: Any) -> Program:
        """`choices` are `learner` and any settings, which override the task's own."""
        with workers(threads), time_limit(timeout):
            return Program.of(super().learn(**choices))
