"""Elastic-net logistic regression over clause covers, by coordinate descent."""

from dataclasses import dataclass

import numpy as np

from ilp.learn.bitsets import Array
from ilp.learn.compiled import kernel

SWEEPS_PER_STEP = 2


@dataclass(slots=True)
class Model:
    """Clause `c` covers `covered[starts[c]:starts[c + 1]]`; an example's margin is its log odds."""

    starts: Array
    covered: Array
    coefficients: Array
    margins: Array

    @classmethod
    def empty(cls, examples: int) -> "Model":
        return cls(np.zeros(1, np.int64), np.zeros(0, np.uint32), np.zeros(0), np.zeros(examples))

    def probabilities(self) -> Array:
        return 0.5 + 0.5 * np.tanh(self.margins / 2)

    def add(self, covers: list[Array]) -> None:
        sizes = np.array([len(cover) for cover in covers], np.int64)
        self.starts = np.concatenate((self.starts, self.starts[-1] + sizes.cumsum()))
        self.covered = np.concatenate((self.covered, *covers), dtype=np.uint32, casting="unsafe")
        self.coefficients = np.concatenate((self.coefficients, np.zeros(len(covers))))

    def keep(self, kept: Array) -> None:
        sizes = np.diff(self.starts)
        staying = np.repeat(kept, sizes)
        lost = np.repeat(self.coefficients[~kept], sizes[~kept])
        self.margins -= np.bincount(self.covered[~staying], lost, minlength=len(self.margins))
        self.starts = np.concatenate(([0], sizes[kept].cumsum()))
        self.covered, self.coefficients = self.covered[staying], self.coefficients[kept]

    def fit(self, targets: Array, weights: Array, *, l1: float, l2: float, steps: int) -> Array:
        """Take Newton steps, and give each clause's worth: the loss that its removal would add."""
        shuffle = np.random.default_rng(0)
        for _ in range(steps):
            p = self.probabilities()
            # The floor on the curvature damps the step where the model is sure of itself.
            slopes = np.column_stack((weights * (targets - p), weights * np.maximum(p * (1 - p), 0.04)))
            before = self.coefficients.copy()
            for _ in range(SWEEPS_PER_STEP):
                order = shuffle.permutation(len(before))
                curvatures = _sweep(self.starts, self.covered, order, self.coefficients, slopes, l1, l2)
            _spread(self.starts, self.covered, self.coefficients - before, self.margins)
        return self.coefficients**2 * (curvatures + l2) / 2


@kernel
def _sweep(
    starts: Array, covered: Array, order: Array, coefficients: Array, slopes: Array, l1: float, l2: float
) -> Array:
    """Minimise the quadratic with each example's gradient and curvature `slopes`, a clause at a time."""
    curvatures = np.empty(len(coefficients))
    for clause in order:
        examples, gradient, curvature = covered[starts[clause] : starts[clause + 1]], 0.0, 0.0
        for example in examples:
            gradient += slopes[example, 0]
            curvature += slopes[example, 1]
        pull = gradient + curvature * coefficients[clause]
        new = (pull - min(max(pull, -l1), l1)) / (curvature + l2 + 1e-9)
        change = new - coefficients[clause]
        if change != 0:
            for example in examples:
                slopes[example, 0] -= change * slopes[example, 1]
        coefficients[clause], curvatures[clause] = new, curvature
    return curvatures


@kernel
def _spread(starts: Array, covered: Array, changes: Array, margins: Array) -> None:
    for clause in range(len(changes)):
        if changes[clause]:
            for example in covered[starts[clause] : starts[clause + 1]]:
                margins[example] += changes[clause]
