"""Weighs the clauses of competing classes, so that the strongest one that holds can decide."""

import heapq
from collections.abc import Sequence
from dataclasses import replace
from math import inf, log

from ilp.learn.bitsets import Bitset, count
from ilp.learn.language import Candidate

PRIOR_EXAMPLES = 2.5


def ranked(clauses: Sequence[Candidate], examples: Bitset, literal_cost: float) -> list[Candidate]:
    """Strongest first. A weight is the log odds on the examples that no stronger clause takes.

    Over all its examples, a clause would get credit for easy ones that it never decides. Each test
    after the first counts as some errors, since long clauses are picked out of many more.
    """
    remaining, result, ceiling = examples.copy(), [], inf

    def weight(clause: Candidate) -> float:
        covered = clause.cover() & remaining
        right = count(covered & clause.right)
        wrong = count(covered) - right + 2 * literal_cost * max(clause.tests() - 1, 0)
        return log((right + PRIOR_EXAMPLES) / (wrong + PRIOR_EXAMPLES))

    heap = sorted((-weight(clause), at) for at, clause in enumerate(clauses))
    while heap:
        at = heapq.heappop(heap)[1]
        now = weight(clauses[at])
        if heap and now < -heap[0][0]:
            heapq.heappush(heap, (-now, at))
        else:
            ceiling = min(ceiling, now)
            result.append(replace(clauses[at], weight=ceiling))
            remaining &= ~clauses[at].cover()
    return result
