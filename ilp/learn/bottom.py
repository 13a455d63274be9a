"""The bottom clause of a seed, and the bodies that can be drawn from it."""

from typing import NamedTuple

import numpy as np

from ilp.errors import InputError
from ilp.learn.background import NumberedLiteral
from ilp.learn.bitsets import Array
from ilp.learn.compiled import kernel
from ilp.learn.language import Head
from ilp.learn.modes import CONSTANT, INPUT, Mode

MOST_BODIES = 5_000_000


class Bottom(NamedTuple):
    """Literal `l` has the mode `modes[l]` and `widths[l]` arguments: variables from 0, constants as `~value`.

    The head's variables come first, numbered by their places. Bit `p` of `inputs[l]` is set if place `p`
    is an input. A body takes literals in the order of their `ranks`, and only the first `size` by itself.
    """

    modes: Array
    widths: Array
    arguments: Array
    inputs: Array
    ranks: Array
    size: int
    variables: int
    head_inputs: Array

    @classmethod
    def of(
        cls, head: Head, seed_values: list[int], ground: list[NumberedLiteral], modes: list[Mode]
    ) -> Bottom:
        """Equal terms of one type become one variable."""
        places = list(zip(head.mode.places, seed_values, head.pattern, strict=True))
        numbers = {(kind, value): entry for (_, kind), value, entry in places if entry >= 0}
        spare = len(places) - len(numbers)
        literals = dict.fromkeys(
            (
                mode,
                *[
                    ~value if role == CONSTANT else numbers.setdefault((kind, value), len(numbers) + spare)
                    for (role, kind), value in zip(modes[mode].places, values, strict=True)
                ],
            )
            for mode, values in ground
        )
        width = 1 + max((len(mode.places) for mode in modes), default=0)
        table = np.array([row + (0,) * (width - len(row)) for row in literals], np.int64).reshape(-1, width)
        used = table[:, 0].copy()
        widths = np.array([len(mode.places) for mode in modes], np.int64)
        inputs = np.array([mode.input_bits for mode in modes], np.int64)
        given = np.array([entry for (role, _), _, entry in places if role == INPUT], np.int64)
        size, variables = len(table), len(numbers) + spare
        return cls(
            used, widths[used], table[:, 1:].copy(), inputs[used], np.arange(size), size, variables, given
        )

    def literal(self, number: int) -> NumberedLiteral:
        return int(self.modes[number]), tuple(self.arguments[number, : self.widths[number]].tolist())

    def with_variants(self, originals: Array, arguments: Array) -> Bottom:
        """With more literals, which stand in the places of the `originals` with other arguments."""
        columns = self.modes, self.widths, self.arguments, self.inputs, self.ranks
        longer = [np.concatenate((column, column[originals])) for column in columns]
        longer[2][len(self.modes) :] = arguments
        return Bottom._make((*longer, *self[len(columns) :]))

    def refinements(self, bodies: Array, most: int) -> tuple[Array, Array]:
        """The first `most` bodies that are one of `bodies` and a literal, and the index of that one."""
        parents, added = _refinements(self, bodies, min(most, MOST_BODIES + 1, len(bodies) * self.size))
        if len(parents) > MOST_BODIES:
            cause = f"a seed has more than {MOST_BODIES:,} clauses of one length"
            raise InputError(cause, remedy="Lower nodes or clauselength.")
        return np.column_stack((bodies[parents], added)), parents


@kernel
def _refinements(bottom: Bottom, bodies: Array, most: int) -> tuple[Array, Array]:
    parents, added, size = np.empty(most, np.int64), np.empty(most, np.int64), 0
    bound_in = np.full(bottom.variables, -1, np.int64)  # the last body in which each variable is bound
    for parent in range(len(bodies)):
        first = 0
        for variable in bottom.head_inputs:
            bound_in[variable] = parent
        for literal in bodies[parent]:
            first = bottom.ranks[literal] + 1
            for place in range(bottom.widths[literal]):
                if bottom.arguments[literal, place] >= 0:
                    bound_in[bottom.arguments[literal, place]] = parent
        for literal in range(first, bottom.size):
            ready = size < most
            for place in range(bottom.widths[literal]):
                if (
                    bottom.inputs[literal] >> place & 1
                    and bound_in[bottom.arguments[literal, place]] != parent
                ):
                    ready = False
            if ready:
                parents[size], added[size] = parent, literal
                size += 1
        if size == most:
            break
    return parents[:size], added[:size]
