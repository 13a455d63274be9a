"""Cross-validation: which fold each example is in, and the figures over all folds."""

from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Any

import numpy as np

from ilp.errors import InputError
from ilp.learn.bitsets import Array


def fold_numbers(labels: Array, folds: int) -> Array:
    """A fixed shuffle, which shares each class evenly among the folds."""
    if not 2 <= folds <= len(labels):
        raise InputError(
            f"{len(labels)} examples cannot make {folds} folds", remedy="Ask for fewer, and 2 at least."
        )
    order = np.lexsort((np.random.PCG64(1).random_raw(len(labels)), labels))
    return np.argsort(order) % folds


def over_folds(results: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """The pooled accuracy, its standard error between folds, and the mean number of rules."""
    right, examples = (sum(result[key] for result in results) for key in ("right", "examples"))
    accuracies = [result["accuracy"] for result in results]
    return {
        "accuracy": right / examples,
        "standard_error": stdev(accuracies) / len(results) ** 0.5,
        "right": right,
        "examples": examples,
        "rules": round(fmean(result["rules"] for result in results)),
        "folds": accuracies,
    }
