"""Trains systems on one table, tests them on another, and gives the figures."""

import time
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from ilp.attachment.table import Table
from ilp.baselines.catalogue import PUBLISHED_SETS, QUOTED, SHIPPED, TOUTANOVA, Entry
from ilp.baselines.network import BayesianNetwork
from ilp.baselines.significance import chi_squared, interval, mcnemar
from ilp.baselines.system import Flags, System
from ilp.progress import progress


class _Trial(NamedTuple):
    right: Flags
    seconds: float


def compare(entries: Mapping[str, Entry], training: Table, test: Table) -> dict[str, Any]:
    """Published and quoted figures are given only on the sets that they were measured on."""
    for table in (training, test):
        for row, weight in enumerate(table.weights()):
            if weight != 1:
                raise table.error(row, "the comparison counts each row once", "Remove the weight column.")
    trials = {}
    with progress("Systems", len(entries)) as advance:
        for name, entry in entries.items():
            trials[name] = _trial(entry.system, training, test)
            advance(1)

    as_published = (training.source, test.source) == PUBLISHED_SETS
    counts = {name: int(trial.right.sum()) for name, trial in trials.items()}
    best = max(trials, key=lambda name: (name != SHIPPED, counts[name]))
    reference = round(QUOTED[TOUTANOVA] * len(test)) if as_published else counts[best]
    not_of = np.array([prep.lower() != "of" for prep in test.columns["prep"]])

    def figures(name: str) -> dict[str, Any]:
        (system, published), (right, seconds) = entries[name], trials[name]
        return {
            "name": name,
            "accuracy": counts[name] / len(test),
            "published": published if as_published else None,
            "interval": interval(counts[name], len(test)),
            "without_of": float(right[not_of].mean()) if not_of.any() else None,
            "chi_squared_p": chi_squared(counts[name], reference, len(test)),
            "mcnemar_p": mcnemar(right, trials[best].right),
            "seconds": None if name == SHIPPED else seconds,
            "size": system.size,
            "teacher": name == SHIPPED,
        } | ({"graph": system.graph()} if isinstance(system, BayesianNetwork) else {})

    return {
        "train": training.source,
        "test": test.source,
        "examples": len(test),
        "best": best,
        "chi_squared_against": TOUTANOVA if as_published else best,
        "systems": list(map(figures, entries)),
        "quoted": [{"name": name, "published": figure} for name, figure in QUOTED.items() if as_published],
    }


def _trial(system: System, training: Table, test: Table) -> _Trial:
    quadruples, attachments, answers = training.quadruples(), training.attachments(), test.attachments()
    start = time.process_time()
    system.fit(quadruples, attachments)
    seconds = time.process_time() - start
    return _Trial(system.predict(test.quadruples()) == np.array(answers), seconds)
