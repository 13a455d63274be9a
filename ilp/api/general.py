"""Tasks in Aleph's format, and the programs that are learnt for them."""

from dataclasses import dataclass, field
from typing import Any, Self

from ilp.api.extending import extended
from ilp.deadline import time_limit
from ilp.files import PathLike, writing
from ilp.general import problem
from ilp.general import program as plain
from ilp.learn.workers import workers
from ilp.report.page import fragment, page
from wordnet_bk import Lexicon, load_lexicon


@dataclass(frozen=True, slots=True, repr=False)
class Program(plain.Program):
    """The theory of a general task. `rules` has its clauses as objects, and `program` as Prolog."""

    lexicon: Lexicon | None = field(default=None, compare=False)

    @classmethod
    def load(cls, path: PathLike, *, wordnet: PathLike | None = None) -> Self:
        """None of the file is run."""
        return extended(cls, plain.load_program(path), lexicon=load_lexicon(wordnet))

    def save(self, path: PathLike) -> None:
        with writing(path) as file:
            file.write(self.program)

    def html(self) -> str:
        """The page of `ilp show --html`."""
        return page(self, self.lexicon)

    def _repr_html_(self) -> str:
        return fragment(self, self.lexicon)


class Problem(problem.Problem):
    """A task in Aleph's format, loaded into a SWI-Prolog of its own, which ends with the `with` block.

    `examples` is the stem of a .f and a .n file to use in place of the task's own examples.
    """

    def learn(self, *, timeout: float | None = None, threads: int | None = None, **choices: Any) -> Program:
        """`choices` are `learner` and any settings, which override the task's own."""
        with workers(threads), time_limit(timeout):
            return extended(Program, super().learn(**choices), lexicon=self.lexicon)
