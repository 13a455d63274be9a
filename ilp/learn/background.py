"""What a relational search asks of the background. Terms, modes and examples go by their numbers."""

from collections.abc import Sequence
from typing import Literal, Protocol

from ilp.learn.bitsets import Array
from ilp.learn.modes import Mode
from ilp.logic.terms import Term

type Effort = Literal["all", "cheap", "if_cheap"]
type Typed = tuple[str, int]
type NumberedLiteral = tuple[int, tuple[int, ...]]  # a mode, and for each place a value or a pattern's entry


class Background(Protocol):
    modes: Sequence[Mode]

    def terms(self, numbers: Sequence[int]) -> list[Term]: ...

    def saturate(
        self, seed: int, inputs: Sequence[Typed], outputs: Sequence[Typed], modes: Sequence[int], layers: int
    ) -> list[NumberedLiteral]:
        """The ground literals that follow from the `inputs`; the `outputs` are tried in output places too."""

    def table(self, mode: int) -> Array | None:
        """All the mode's answers, a row each, if its predicate is only ground facts."""

    def answers(self, mode: int, bound: Array, calls: Array, effort: Effort) -> tuple[Array, Array, Array]:
        """For calls that fill the `bound` places: how many answers each gave, and 1 if it may have more.

        Last come the answers' values for the other places. With `cheap`, a call that has any answer gives
        one at least. With `if_cheap`, it gives all its answers or none.
        """

    def is_pure(self, mode: int) -> bool:
        """Whether binding an argument does no more than filter the answers."""

    def is_recursive(self, mode: int) -> bool: ...

    def is_lazy(self, mode: int) -> bool: ...

    def try_clause(self, clause: Sequence[NumberedLiteral], examples: Array) -> tuple[Array, bool]:
        """Which examples a recursive clause proves, and whether any proof was cut short."""

    def lazy_constants(self, clause: Sequence[NumberedLiteral], positives: Array, negatives: Array) -> Array:
        """The constants that the last literal chooses for itself, a row for each choice."""
