"""Elastic-net logistic regression over clause covers, by coordinate descent."""

import numpy as np

from ilp.learn.bitsets import Array
from ilp.learn.compiled import kernel

SWEEPS_PER_STEP = 2
RUNS = 64


class Model:
    """Clause `c` covers `covered[starts[c]:starts[c + 1]]`; an example's margin is its log odds."""

    def __init__(self, targets: Array, weights: Array) -> None:
        self.targets, self.weights, self.margins = targets, weights, np.zeros(len(targets))
        self.starts, self.covered = np.zeros(1, np.int64), np.zeros(0, np.uint32)
        self.coefficients, self.penalties = np.zeros(0), np.zeros((0, 2))

    def errors(self) -> Array:
        """By how much each example's probability falls short, times its weight."""
        return self.weights * (self.targets - self._probabilities())

    def _probabilities(self) -> Array:
        return 0.5 + 0.5 * np.tanh(self.margins / 2)

    def add(self, sizes: Array, covered: Array, penalties: Array) -> None:
        """Clauses that cover the next `sizes` of `covered`, each with its L1 and L2 penalty."""
        self.starts = np.concatenate((self.starts, self.starts[-1] + sizes.cumsum()))
        self.covered = np.concatenate((self.covered, covered), dtype=np.uint32, casting="unsafe")
        self.coefficients = np.concatenate((self.coefficients, np.zeros(len(sizes))))
        self.penalties = np.concatenate((self.penalties, penalties))

    def keep(self, kept: Array) -> None:
        _spread(self.starts, self.covered, -self.coefficients * ~kept, self.margins)
        _close_gaps(self.starts, self.covered, kept)
        self.starts = np.r_[0, np.diff(self.starts)[kept].cumsum()]
        self.covered = self.covered[: self.starts[-1]]
        self.coefficients, self.penalties = self.coefficients[kept], self.penalties[kept]

    def fit(self, steps: int) -> Array:
        """Take Newton steps, and give each clause's worth: the loss that its removal would add."""
        shuffle = np.random.default_rng(0)
        for _ in range(steps):
            p = self._probabilities()
            # The floor on the curvature damps the step where the model is sure of itself.
            slopes = np.column_stack((self.errors(), self.weights * np.maximum(p * (1 - p), 0.04)))
            before = self.coefficients.copy()
            for _ in range(SWEEPS_PER_STEP):
                order = _shuffled_in_runs(len(before), shuffle)
                curvatures = _sweep(
                    self.starts, self.covered, order, self.coefficients, self.penalties, slopes
                )
            _spread(self.starts, self.covered, self.coefficients - before, self.margins)
        return self.coefficients**2 * curvatures / 2


def _shuffled_in_runs(size: int, shuffle: np.random.Generator) -> Array:
    """A random order converges in fewer sweeps, but neighbours share examples, which stay in the cache."""
    runs = np.array_split(np.arange(size), RUNS)
    return np.concatenate([shuffle.permutation(runs[at]) for at in shuffle.permutation(RUNS)])


@kernel
def _sweep(
    starts: Array, covered: Array, order: Array, coefficients: Array, penalties: Array, slopes: Array
) -> Array:
    """Minimise the quadratic with each example's gradient and curvature `slopes`, a clause at a time."""
    curvatures = np.empty(len(coefficients))
    for clause in order:
        examples, gradient, curvature = covered[starts[clause] : starts[clause + 1]], 0.0, 0.0
        for example in examples:
            gradient += slopes[example, 0]
            curvature += slopes[example, 1]
        pull, l1 = gradient + curvature * coefficients[clause], penalties[clause, 0]
        curvatures[clause] = curvature + penalties[clause, 1] + 1e-9
        new = (pull - min(max(pull, -l1), l1)) / curvatures[clause]
        change = new - coefficients[clause]
        if change != 0:
            for example in examples:
                slopes[example, 0] -= change * slopes[example, 1]
        coefficients[clause] = new
    return curvatures


@kernel
def _spread(starts: Array, covered: Array, changes: Array, margins: Array) -> None:
    for clause in range(len(changes)):
        if changes[clause]:
            for example in covered[starts[clause] : starts[clause + 1]]:
                margins[example] += changes[clause]


@kernel
def _close_gaps(starts: Array, covered: Array, kept: Array) -> None:
    """Move the covers of the `kept` clauses to the front, in place."""
    end = 0
    for clause in np.flatnonzero(kept):
        cover, target = covered[starts[clause] : starts[clause + 1]], covered[end:]
        for at in range(len(cover)):
            target[at] = cover[at]
        end += len(cover)
