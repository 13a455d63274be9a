"""CLOG: a first-order decision list, grown upwards from the general to the specific."""

from math import inf, nextafter

import numpy as np

from ilp.learn.bitsets import Bitset, count, has
from ilp.learn.language import Candidate
from ilp.learn.scoring import flawless_score
from ilp.learn.task import Task
from ilp.progress import progress

MAJORITY = nextafter(0.5, 1)
FAILURES_PER_BAR = 200
LOWEST_BAR = 4


def clog(task: Task, theory: list[Candidate]) -> None:
    """Prepend a pending example's best generalisation, and put back what that breaks.

    A clause must solve more pending examples than it breaks solved ones. So the solved grow with
    each clause, and the list ends even where examples contradict each other. Clauses that gain much
    have to lie below their exceptions, so a gain must pass a bar that starts high and is halved.
    """
    solved = task.right_by_default()
    bars = [
        LOWEST_BAR << halvings for halvings in range((count(task.training) // 16 // LOWEST_BAR).bit_length())
    ]
    with progress("Gains", len(bars) + 1) as advance:
        for bar in [*reversed(bars), None]:
            solved = _solve(task, theory, solved, bar)
            advance(1)


def _solve(task: Task, theory: list[Candidate], solved: Bitset, bar: int | None) -> Bitset:
    fruitless: set[int] = set()
    failures, patience = 0, FAILURES_PER_BAR if bar else task.settings.patience
    while seeds := [seed for seed in task.seeds(task.training & ~solved) if seed not in fruitless]:
        for seed in seeds:
            if has(solved, seed):
                continue
            if clause := _best_generalisation(task, seed, solved, bar):
                theory.insert(0, clause)
                covered = clause.cover() & task.training
                solved, failures = np.bitwise_or(solved & ~covered, covered & clause.right), 0
            else:
                fruitless.add(seed)
                failures += 1
            if failures == patience:
                return solved
    return solved


def _best_generalisation(task: Task, seed: int, solved: Bitset, bar: int | None) -> Candidate | None:
    pending = task.training & ~solved
    goal = task.goal(int(task.labels[seed]), gains=pending, losses=solved)
    criterion = goal.criterion._replace(
        minacc=max(goal.criterion.minacc, MAJORITY),
        floor=max(goal.criterion.floor, flawless_score(goal.criterion, bar, 0) if bar else -inf),
    )
    if clause := task.best_clause(seed, goal._replace(criterion=criterion)):
        return clause
    if not bar and (fact := task.fact(seed)):
        covered = fact.cover()
        return fact if count(covered & pending & fact.right) > count(covered & solved & ~fact.right) else None
    return None
