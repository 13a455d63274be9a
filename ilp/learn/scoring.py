"""When a clause is acceptable, and which of two is better."""

from math import inf, nextafter, sqrt
from typing import NamedTuple

import numpy as np

from ilp.learn.bitsets import Array
from ilp.learn.compiled import helper, kernel
from ilp.learn.settings import EVALFNS, Settings

COVERAGE, COMPRESSION, ACCURACY, LAPLACE, MESTIMATE, AUTO_M, WRACC, CONTRAST = range(len(EVALFNS))
UNLIMITED = 1 << 60

# Combining parts whose covers are known costs far less than the proofs that `nodes` was made to ration.
COMBINATIONS_PER_NODE = 200


class Criterion(NamedTuple):
    """The settings as a kernel reads them. An acceptable clause scores above `floor`."""

    evalfn: int
    m: float
    literal_cost: float
    prior: float
    total: int
    noise: int
    minacc: float
    minpos: int
    floor: float
    max_length: int
    effort: int

    @classmethod
    def of(cls, settings: Settings, positives: int, total: int) -> Criterion:
        evalfn = EVALFNS.index(settings.evalfn)
        return cls(
            evalfn=AUTO_M if evalfn == MESTIMATE and settings.m is None else evalfn,
            m=float(settings.m or 0),
            literal_cost=float(settings.literal_cost),
            prior=positives / total,
            total=total,
            noise=UNLIMITED if settings.noise is None else settings.noise,
            minacc=float(settings.minacc),
            minpos=max(settings.minpos, 1),
            floor=-inf if settings.minscore is None else nextafter(settings.minscore, -inf),
            max_length=settings.clauselength - 1,
            effort=UNLIMITED if settings.nodes is None else settings.nodes * COMBINATIONS_PER_NODE,
        )


@helper
def score(criterion: Criterion, right: int, wrong: int, length: int) -> float:
    """The evaluation function, for a body of `length` literals.

    None of them falls with `right`, or rises with `wrong` or `length`. All pruning rests on that.
    """
    evalfn, errors = criterion.evalfn, wrong + criterion.literal_cost * length
    covered = right + errors
    if evalfn == COVERAGE:
        return right - errors
    if evalfn == COMPRESSION:
        return right - errors - length
    if evalfn == ACCURACY:
        return right / covered + 1e-12 * right  # of equally accurate clauses, the wider
    if evalfn == LAPLACE:
        return (right + 1) / (covered + 2)
    if evalfn == WRACC:
        return (right - criterion.prior * covered) / criterion.total
    if evalfn == CONTRAST:
        return (right - errors) / sqrt(covered + criterion.m)
    m = criterion.m if evalfn == MESTIMATE else sqrt(covered)
    return (right + m * criterion.prior) / (covered + m)


@helper
def acceptable(criterion: Criterion, right: int, wrong: int) -> bool:
    accurate = right / (right + wrong) >= criterion.minacc
    return right >= criterion.minpos and wrong <= criterion.noise and accurate


@helper
def least_right(criterion: Criterion, best: float) -> int:
    """The fewest right examples with which a clause could still reach the score `best`."""
    low, high = criterion.minpos, criterion.total + 1
    while low < high:
        middle = (low + high) // 2
        if score(criterion, middle, 0, 0) >= best:
            high = middle
        else:
            low = middle + 1
    return low


@kernel
def flawless_score(criterion: Criterion, right: int, length: int) -> float:
    """The score of a clause that gets nothing wrong."""
    return score(criterion, right, 0, length)


@kernel
def would_accept(criterion: Criterion, right: int, wrong: int, length: int) -> bool:
    return acceptable(criterion, right, wrong) and score(criterion, right, wrong, length) > criterion.floor


@kernel
def scores(criterion: Criterion, rights: Array, wrongs: Array, length: int) -> tuple[Array, Array]:
    """The score of each of many clauses, and the same with -inf for those that are not acceptable."""
    values, allowed = np.full(len(rights), -np.inf), np.full(len(rights), -np.inf)
    for at in range(len(rights)):
        if rights[at] > 0:
            values[at] = score(criterion, rights[at], wrongs[at], length)
            if acceptable(criterion, rights[at], wrongs[at]):
                allowed[at] = values[at]
    return values, allowed
