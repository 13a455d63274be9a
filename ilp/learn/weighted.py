"""Weighted clauses, whose sum is the log odds of class 0 against class 1.

Each round draws examples in proportion to how wrong the model still is about them, and searches
for the clauses that best tell those it puts too low from those it puts too high. These and their
generalisations join the model, and all weights are fitted again.
"""

from dataclasses import replace
from itertools import compress

import numpy as np

from ilp.deadline import time_left
from ilp.learn.bitsets import Array, bitset, flags, members
from ilp.learn.language import Candidate, Goal
from ilp.learn.logistic import Model
from ilp.learn.scoring import Criterion
from ilp.learn.task import Task
from ilp.progress import progress

DRAW = 3.0
MOST_DRAWN = 40_000
KEPT_PER_CUT = 0.8
SMALLEST_WEIGHT = 0.0005


def weighted(task: Task, theory: list[Candidate]) -> None:
    settings, random = task.settings, np.random.default_rng(0)
    targets = (task.labels == 0).astype(float) if task.shares is None else task.shares
    weights = flags(task.training, len(task)) * (1.0 if task.weights is None else task.weights)
    model, pool = Model.empty(len(task)), list[Candidate]()

    def fit(steps: int) -> Array:
        time_left()
        return model.fit(targets, weights, l1=settings.l1, l2=settings.l2, steps=steps)

    def keep(kept: Array) -> None:
        model.keep(kept)
        pool[:] = compress(pool, kept.tolist())

    try:
        with progress("Rounds", settings.rounds) as advance:
            for _ in range(settings.rounds):
                found = _promising_clauses(task, weights * (targets - model.probabilities()), random)
                known = set(pool)
                new = [clause for clause in found if clause not in known]
                model.add([members(clause.cover() & task.training).astype(np.uint32) for clause in new])
                pool += new
                fit(steps=3)
                keep(model.coefficients != 0)
                advance(1)
        worth = fit(steps=6)
        while len(pool) > (limit := settings.max_rules or len(pool)):
            size = max(limit, int(KEPT_PER_CUT * len(pool)))
            keep(np.argsort(np.argsort(-worth, kind="stable")) < size)
            worth = fit(steps=4)
    finally:
        strongest = np.argsort(-np.abs(model.coefficients[: len(pool)]), kind="stable")[: settings.max_rules]
        for at, weight in zip(strongest.tolist(), model.coefficients[strongest].tolist(), strict=True):
            if abs(weight) >= SMALLEST_WEIGHT:
                label = int(weight < 0)
                theory.append(replace(pool[at], label=label, right=task.examples(label), weight=abs(weight)))


def _promising_clauses(task: Task, errors: Array, random: np.random.Generator) -> dict[Candidate, None]:
    sizes = np.abs(errors) / (1.0 if task.weights is None else task.weights.mean())
    drawn = random.random(len(task)) < sizes * min(DRAW, MOST_DRAWN / (sizes.sum() + 1e-9))
    examples, best = bitset(drawn), {}
    for label, side in enumerate((drawn & (errors > 0), drawn & (errors < 0))):
        if side.any():
            criterion = Criterion.of(task.settings, int(side.sum()), int(drawn.sum()))
            seeds = np.sort(random.permutation(np.flatnonzero(side))[: task.settings.seeds]).tolist()
            goal = Goal(label, bitset(side), examples, examples, criterion)
            best.update({clause: None for _, clause in task.best_clauses(seeds, goal)})
    return dict.fromkeys(general for clause in best for general in clause.generalisations())
