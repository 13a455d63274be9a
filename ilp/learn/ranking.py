"""Weighs the clauses of competing classes, so that the strongest one that holds can decide."""

import heapq
from collections.abc import Sequence
from dataclasses import replace
from math import inf, log

import numpy as np

from ilp.learn.bitsets import Array, Bitset, few_members, flags
from ilp.learn.language import Candidate

PRIOR_EXAMPLES = 2.5
EXCEPTION_GAIN = 4
LEAST_LEAD = 0.002  # weights are stored in thousandths


def ranked(
    clauses: Sequence[Candidate], examples: Bitset, labels: Array, literal_cost: float
) -> list[Candidate]:
    """Strongest first. A weight is the log odds on the examples that no stronger clause takes.

    Over all its examples, a clause would get credit for easy ones that it never decides. Each test
    after the first counts as some errors, since long clauses are picked out of many more.
    """
    covers = [few_members(clause.cover() & examples) for clause in clauses]
    doubts = [2 * literal_cost * max(clause.tests() - 1, 0) for clause in clauses]
    remaining, weights, ceiling = flags(examples, len(labels)).copy(), {}, inf
    deciding_weights, is_right = np.zeros(len(labels)), np.zeros(len(labels), bool)

    def weight(at: int) -> float:
        covered = covers[at][remaining[covers[at]]]
        right = np.count_nonzero(labels[covered] == clauses[at].label)
        return log((right + PRIOR_EXAMPLES) / (len(covered) - right + doubts[at] + PRIOR_EXAMPLES))

    def decide(at: int, covered: Array, strength: float) -> None:
        weights[at] = deciding_weights[covered] = strength
        is_right[covered], remaining[covered] = labels[covered] == clauses[at].label, False

    heap = sorted((-weight(at), at) for at in range(len(clauses)))
    while heap:
        at = heapq.heappop(heap)[1]
        now = weight(at)
        if heap and now < -heap[0][0]:
            heapq.heappush(heap, (-now, at))
        else:
            ceiling = min(ceiling, now)
            decide(at, covers[at][remaining[covers[at]]], ceiling)

    # A wide clause has high odds in spite of its exceptions, so a clause that corrects it is lifted above it.
    for at in list(weights):
        right, before = labels[covers[at]] == clauses[at].label, is_right[covers[at]]
        if right.sum() - before.sum() >= EXCEPTION_GAIN + doubts[at]:
            strength = float(deciding_weights[covers[at][right & ~before]].max()) + LEAST_LEAD
            decide(at, covers[at][deciding_weights[covers[at]] < strength], strength)
    return [replace(clauses[at], weight=weights[at]) for at in sorted(weights, key=lambda at: -weights[at])]
