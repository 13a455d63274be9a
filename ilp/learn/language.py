"""The clauses that one head mode allows, and what a search among them is asked and answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import combinations
from typing import NamedTuple, Protocol

import numpy as np

from ilp.learn.bitsets import Array, Bitset, bitset
from ilp.learn.modes import CONSTANT, Mode
from ilp.learn.scoring import Criterion
from ilp.learn.settings import Settings
from ilp.logic.terms import Clause, Term, Var, rewrite


@cache
def head_variable(position: int) -> Var:
    return Var(f"H{position}")


class Goal(NamedTuple):
    """Find a clause for the class `label`, whose examples are `right`.

    It gains by each of `gains` that it gets right, and loses by each of `losses` that it gets wrong.
    """

    label: int
    right: Bitset
    gains: Bitset
    losses: Bitset
    criterion: Criterion


class Part(Protocol):
    """Body literals that share no variable with the rest of the body, but for the head's."""

    def restrict(self, examples: Bitset) -> Bitset:
        """Those of `examples` for which the part holds."""

    def literals(self) -> tuple[Term, ...]:
        """Over `head_variable`s, and variables that no other part uses."""

    def is_equality(self) -> bool:
        """Whether it only fixes an argument of the head."""


@dataclass(frozen=True, slots=True, eq=False)
class Head:
    """A head mode filled with variables and constants, and the examples that match it.

    `pattern` has the same in numbers: a variable's position, or `~value` for a constant.
    """

    mode: Mode
    arguments: tuple[Term, ...]
    pattern: tuple[int, ...]
    answers: tuple[int, ...]
    cover: Bitset


@dataclass(frozen=True, slots=True)
class Candidate:
    """A clause. Of the examples that it covers, it gives those in `right` their answer."""

    head: Head
    parts: tuple[Part, ...]
    label: int = field(compare=False)
    right: Bitset = field(compare=False)
    score: float = field(compare=False, default=0.0)
    weight: float | None = field(compare=False, default=None)

    def cover(self) -> Bitset:
        examples = self.head.cover
        for part in self.parts:
            examples = part.restrict(examples)
        return examples

    def tests(self) -> int:
        return sum(not part.is_equality() for part in self.parts)

    def generalisations(self) -> Iterator[Candidate]:
        """The clauses made of some of this one's parts, itself among them."""
        for size in range(len(self.parts) + 1):
            for parts in combinations(self.parts, size):
                yield replace(self, parts=parts)

    def clause(self) -> Clause:
        body = tuple([literal for part in self.parts for literal in part.literals()])
        bound: dict[Term, Term] = {
            head_variable(at): argument
            for at, argument in enumerate(self.head.arguments)
            if argument != head_variable(at)
        }
        if bound:
            body = tuple([rewrite(literal, bound.get) for literal in body])
        return Clause(self.head.mode.literal(self.head.arguments), body)


class Listed(NamedTuple):
    """Clauses with their examples: each covers the next `sizes` of `covered`."""

    clauses: list[Candidate]
    sizes: Array
    covered: Array


class Language(ABC):
    """`values[example, place]` numbers what stands in each place of the head; `term` spells a number.

    Only the `matching` examples are of this head. The `answers` places say an example's class:
    a decision list gives them, and does not test them.
    """

    def __init__(
        self,
        mode: Mode,
        values: Array,
        matching: Array,
        term: Callable[[int], Term],
        settings: Settings,
        answers: Sequence[int] = (),
    ) -> None:
        self.mode, self.values, self.matching, self.term = mode, values, matching, term
        self.settings, self.answers = settings, tuple(answers)
        self._heads: dict[tuple[int, ...], Head] = {}

    @abstractmethod
    def best_clauses(self, seeds: Sequence[int], goal: Goal) -> Iterator[tuple[int, Candidate]]:
        """Each seed that has an acceptable clause, with its best one."""

    def short_clauses(self, among: Bitset) -> Listed:
        """Every clause with one test at most, where they can be listed without a search."""
        return Listed([], np.zeros(0, int), np.zeros(0, np.uint32))

    def head(self, seed: int, *, open_answers: bool = False) -> Head:
        """The seed's head. Equal terms of one type share a variable, unless `splitvars` is set."""
        values, variables = self.values[seed].tolist(), dict[object, int]()
        pattern = [~value for value in values]
        for at in sorted(range(len(values)), key=self.answers.__contains__):
            role, kind = self.mode.places[at]
            if role != CONSTANT and (open_answers or at not in self.answers):
                pattern[at] = variables.setdefault(at if self.settings.splitvars else (values[at], kind), at)
        return self._head(tuple(pattern))

    def fact(self, seed: int) -> Head:
        return self._head(tuple((~self.values[seed]).tolist()))

    def fitting(self, pattern: tuple[int, ...], places: Iterable[int]) -> Bitset:
        """The examples that agree with a head's pattern in `places`."""
        fits = self.matching.copy()
        for at in places:
            fits &= self.values[:, at] == (~pattern[at] if pattern[at] < 0 else self.values[:, pattern[at]])
        return bitset(fits)

    def _head(self, pattern: tuple[int, ...]) -> Head:
        if pattern not in self._heads:
            arguments = tuple(self.term(~entry) if entry < 0 else head_variable(entry) for entry in pattern)
            tested = (at for at in range(len(pattern)) if at not in self.answers)
            self._heads[pattern] = Head(
                self.mode, arguments, pattern, self.answers, self.fitting(pattern, tested)
            )
        return self._heads[pattern]
