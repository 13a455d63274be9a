"""Weighted clauses, whose sum is the log odds of class 0 against class 1.

The model starts with every short clause. Each round then draws examples in proportion to how wrong
the model still is about them, and searches for the clauses that best tell those it puts too low from
those it puts too high. These and their generalisations join it, and all weights are fitted again.
"""

from dataclasses import replace
from itertools import compress

import numpy as np

from ilp.deadline import time_left
from ilp.learn.bitsets import Array, bitset, flags, members
from ilp.learn.language import Candidate, Goal, Listed
from ilp.learn.logistic import Model
from ilp.learn.scoring import Criterion
from ilp.learn.task import Task
from ilp.progress import progress

DRAWS_PER_ERROR = 3.0
MOST_DRAWN = 40_000
# A search picks long clauses out of millions, so many only look good. Each test multiplies the penalty.
L2_PER_TEST = 8.0
USUAL_COVER = 20
KEPT_PER_CUT = 0.75
SMALLEST_WEIGHT = 0.0005


def weighted(task: Task, theory: list[Candidate]) -> None:
    settings, random = task.settings, np.random.default_rng(0)
    targets = (task.labels == 0).astype(float) if task.shares is None else task.shares
    model = Model(targets, flags(task.training, len(task)) * (1.0 if task.weights is None else task.weights))
    pool: list[Candidate] = []

    def add(new: Listed) -> None:
        tests = np.array([clause.tests() for clause in new.clauses], float)
        # Wide clauses have many near copies, up and down a taxonomy, which would share one penalty.
        width = (np.maximum(new.sizes, 1) / USUAL_COVER) ** settings.l2_growth
        penalties = np.column_stack((settings.l1 * tests, settings.l2 * width * L2_PER_TEST ** (tests - 1)))
        model.add(new.sizes, new.covered, penalties)
        pool.extend(new.clauses)

    def keep(kept: Array) -> None:
        model.keep(kept)
        pool[:] = compress(pool, kept.tolist())

    def fit(steps: int) -> Array:
        time_left()
        worth = model.fit(steps)
        keep(worth > 0)
        return worth[worth > 0]

    try:
        for language in task.languages:
            add(language.short_clauses(task.training))
        with progress("Rounds", settings.rounds) as advance:
            for _ in range(settings.rounds):
                fit(steps=3)
                known = set(pool)
                new = [each for each in _promising_clauses(task, model.errors(), random) if each not in known]
                covers = [members(clause.cover() & task.training).astype(np.uint32) for clause in new]
                add(
                    Listed(
                        new,
                        np.array(list(map(len, covers)), int),
                        np.concatenate([model.covered[:0], *covers]),
                    )
                )
                advance(1)
        worth = fit(steps=5)
        while len(pool) > (limit := settings.max_rules or len(pool)):
            size = max(limit, int(KEPT_PER_CUT * len(pool)))
            keep(np.argsort(np.argsort(-worth, kind="stable")) < size)
            worth = fit(steps=3 if size == limit else 1)  # a rough fit will do to choose the next cut
    finally:
        strongest = np.argsort(-np.abs(model.coefficients[: len(pool)]), kind="stable")[: settings.max_rules]
        for at, weight in zip(strongest.tolist(), model.coefficients[strongest].tolist(), strict=True):
            if abs(weight) >= SMALLEST_WEIGHT:
                label = int(weight < 0)
                theory.append(replace(pool[at], label=label, right=task.examples(label), weight=abs(weight)))


def _promising_clauses(task: Task, errors: Array, random: np.random.Generator) -> dict[Candidate, None]:
    sizes = np.abs(errors) / (1.0 if task.weights is None else task.weights.mean())
    drawn = random.random(len(task)) < sizes * min(DRAWS_PER_ERROR, MOST_DRAWN / (sizes.sum() + 1e-9))
    examples, best = bitset(drawn), dict[Candidate, None]()
    for label, side in enumerate((drawn & (errors > 0), drawn & (errors < 0))):
        if side.any():
            criterion = Criterion.of(task.settings, int(side.sum()), int(drawn.sum()))
            seeds = np.sort(random.permutation(np.flatnonzero(side))[: task.settings.seeds]).tolist()
            goal = Goal(label, bitset(side), examples, examples, criterion)
            best.update({clause: None for _, clause in task.best_clauses(seeds, goal)})
    return dict.fromkeys(general for clause in best for general in clause.generalisations())
