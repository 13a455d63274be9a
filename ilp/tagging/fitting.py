"""Weights for the cues and the sense rules, by penalised maximum likelihood."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.optimize import minimize

from ilp.progress import progress
from ilp.tagging.ranking import softmax
from ilp.tagging.sense_rules import CUES
from wordnet_bk.ragged import Floats, Indices

CUE_PENALTY = 1
STEPS = 50


@dataclass(frozen=True, slots=True)
class Examples:
    """A row for each choice. Those of one of the `words` are together, and at least one is `right`."""

    words: Indices
    right: Floats
    cues: Floats
    rules: sparse.csr_array  # 1 where the rule holds


def fit(examples: Examples, penalty: float) -> tuple[Floats, Floats]:
    """The weights of the cues and of the rules. With little data they stay near frequency alone."""
    words, right, cues, rules = examples.words, examples.right, examples.cues, examples.rules
    size = cues.shape[1]
    start = np.r_[np.resize(np.array(CUES) == "log_share", size), np.zeros(rules.shape[1])]
    penalties = np.r_[np.full(size, CUE_PENALTY), np.full(rules.shape[1], penalty)]
    # Steps in units of each weight's curvature get there several times sooner.
    scale = 1 / np.sqrt(penalties + 0.1 * np.r_[np.square(cues).sum(axis=0), rules.sum(axis=0)])

    def loss(steps: Floats) -> tuple[float, Floats]:
        moved = steps * scale
        weights = start + moved
        probabilities = softmax(cues @ weights[:size] + rules @ weights[size:].astype(np.float32), words)
        of_right = np.bincount(words, probabilities * right) + np.finfo(float).tiny
        errors = probabilities * (1 - right / of_right[words])
        slope = np.r_[errors @ cues, errors.astype(np.float32) @ rules] + penalties * moved
        advance(1)
        return penalties @ moved**2 / 2 - np.log(of_right).sum(), slope * scale

    with progress("Weighting the sense rules", STEPS) as advance:
        found = minimize(loss, np.zeros_like(start), jac=True, method="L-BFGS-B", options={"maxfun": STEPS})
    weights = (start + found.x * scale).round(3) + 0.0  # no negative zero
    return weights[:size], weights[size:]
