"""Maximum entropy, fitted by generalised iterative scaling (GIS)."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import expit

from ilp.attachment.quadruple import Quadruple
from ilp.baselines.clusters import Clusters
from ilp.baselines.features import FeatureIndex, Keys, conjoin, standard_features
from ilp.baselines.system import Attachments, Flags, is_noun, noun_where

WORDS = Quadruple._fields
CLASSES = ("verb_cluster", "noun1_cluster", "prep", "noun2_cluster")
UNIGRAMS = sorted({(name,) for name in WORDS + CLASSES})
# Ratnaparkhi's n-grams are any n of the four heads, next to each other or not.
NGRAMS = sorted(
    {names for heads in (WORDS, CLASSES) for n in range(1, 5) for names in combinations(heads, n)}
)


@dataclass
class MaxEnt:
    clusters: Clusters
    ngrams: bool = False
    iterations: int = 100

    def fit(self, quadruples: Sequence[Quadruple], attachments: Sequence[str]) -> Self:
        keys = self._keys(quadruples)
        self._index = FeatureIndex(keys)
        self._weights = iterative_scaling(self._index.matrix(keys), is_noun(attachments), self.iterations)
        return self

    def predict(self, quadruples: Sequence[Quadruple]) -> Attachments:
        return noun_where(self._index.matrix(self._keys(quadruples)) @ self._weights >= 0)

    @property
    def size(self) -> int:
        return len(self._weights)

    def _keys(self, quadruples: Sequence[Quadruple]) -> Keys:
        features = standard_features(quadruples, self.clusters)
        templates = NGRAMS if self.ngrams else UNIGRAMS
        return np.column_stack(
            [conjoin(str(names), [features[name] for name in names]) for names in templates]
        )


def iterative_scaling(features: csr_array, noun: Flags, iterations: int) -> NDArray[np.float64]:
    """Each feature's weight for N less that for V. It has a weight only for an attachment it has met."""
    observed = features.T @ np.column_stack([noun, ~noun])
    most_active = features.sum(axis=1).max()
    weights = np.zeros(features.shape[1])
    for _ in range(iterations):
        odds = features @ weights
        expected = features.T @ expit(np.column_stack([odds, -odds]))
        steps = np.log(np.divide(observed, expected, out=np.ones_like(expected), where=observed > 0))
        weights += (steps[:, 0] - steps[:, 1]) / most_active
    return weights
