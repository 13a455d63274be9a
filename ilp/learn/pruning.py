"""Cuts a theory down to the literals and the clauses that earn their place."""

import heapq
from collections.abc import Sequence

import numpy as np

from ilp.learn.bitsets import Array, Bitset, count, few_members, members
from ilp.learn.language import Candidate
from ilp.learn.scoring import would_accept
from ilp.learn.task import Task


def with_generalisations(task: Task, clauses: Sequence[Candidate]) -> list[Candidate]:
    """Each clause, and those made of some of its parts that the settings would accept.

    The search specialises a clause to shut out every example of another class. Once that class's own
    clauses take those examples first, a shorter clause often does as well, and holds for more new ones.
    """

    def is_acceptable(clause: Candidate) -> bool:
        cover = clause.cover() & task.training
        right = count(cover & clause.right)
        return would_accept(task.criterion(clause.label), right, count(cover) - right, len(clause.parts))

    known = {(clause, clause.label) for clause in clauses}
    general = dict.fromkeys((each, each.label) for clause in clauses for each in clause.generalisations())
    return [
        *clauses,
        *(each for each, label in general if (each, label) not in known and is_acceptable(each)),
    ]


def prune(
    clauses: Sequence[Candidate], examples: Bitset, default_right: Bitset, *, worth: int, most: int | None
) -> list[Candidate]:
    """Remove the clause whose loss costs the fewest errors, while that is under `worth` errors or
    there are more than `most` clauses. An example that none covers is right if in `default_right`.
    """
    total, size = 64 * len(examples), len(clauses)
    covers = [few_members(clause.cover() & examples) for clause in clauses] + [members(examples)]
    rights = [*(clause.right for clause in clauses), default_right]
    owner, right, first = _by_example(covers, rights, total)
    alive = np.ones(size + 1, bool)

    def next_alive(at: Array) -> Array:
        while len(dead := np.flatnonzero(~alive[owner[at]])):
            at[dead] += 1
        return at

    def cost(clause: int) -> int:
        deciding = first[covers[clause]] = next_alive(first[covers[clause]])
        deciding = deciding[owner[deciding] == clause]
        return int(right[deciding].sum() - right[next_alive(deciding + 1)].sum())

    removed = True
    while removed:  # a removal can lower the cost of others, which the heap does not see
        heap, removed = sorted((cost(at), -at) for at in np.flatnonzero(alive[:-1]).tolist()), False
        while heap and (heap[0][0] < worth or len(heap) > (most or size)):
            known, key = heapq.heappop(heap)
            if (now := cost(-key)) > known:
                heapq.heappush(heap, (now, key))
            else:
                alive[-key], removed = False, True
    return [clause for clause, kept in zip(clauses, alive, strict=False) if kept]


def _by_example(covers: Sequence[Array], rights: Sequence[Bitset], total: int) -> tuple[Array, Array, Array]:
    """Each example's covering clauses in order, whether each is right, and where the example's begin."""
    sizes = np.zeros(total, np.int64)
    for cover in covers:
        sizes[cover] += 1
    first = np.cumsum(sizes) - sizes
    owner, right, free = np.empty(sizes.sum(), np.int32), np.empty(sizes.sum(), bool), first.copy()
    for clause, (cover, answered) in enumerate(zip(covers, rights, strict=True)):
        places = free[cover]
        owner[places], free[cover] = clause, places + 1
        right[places] = answered.view(np.uint8)[cover >> 3] >> (cover & 7) & 1
    return owner, right, first
