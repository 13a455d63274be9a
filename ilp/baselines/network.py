"""Søgaard's Bayesian network over the standard features and all their pairs (his section 4.1)."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import gammaln

from ilp.attachment.quadruple import Quadruple
from ilp.baselines.clusters import Clusters
from ilp.baselines.features import FeatureIndex, Keys, conjoin, standard_features
from ilp.baselines.hill_climbing import climb
from ilp.baselines.swarm import maximise
from ilp.baselines.system import Attachments, Flags, is_noun, noun_where

LABEL = "attachment"
PRIOR = 0.5  # added to every count, in scoring a graph and in its tables
type Variables = Mapping[str, Keys]


@dataclass
class BayesianNetwork:
    """After `fit`, `parents` is the graph, and `weights` scales each node that bears on the attachment."""

    clusters: Clusters
    max_parents: int = 1
    generations: int = 40
    particles: int = 6
    seed: int = 0

    def fit(self, quadruples: Sequence[Quadruple], attachments: Sequence[str]) -> Self:
        noun, features = is_noun(attachments), self._variables(quadruples)
        variables = _labelled(features, noun)
        sizes = {name: len(np.unique(values)) for name, values in features.items()} | {LABEL: 2}
        naive_bayes = {name: frozenset({LABEL} - {name}) for name in variables}
        self.parents = climb(naive_bayes, partial(bayes_score, variables, sizes), self.max_parents)
        self._tables = {
            node: _Table(variables, node, parents, sizes[node])
            for node, parents in self.parents.items()
            if LABEL in {node, *parents}
        }

        # Each example is judged without its own counts, or the rarest pairs would look infallible.
        evidence = self._evidence(features, counted_as_noun=noun)
        weights = maximise(
            lambda weights: float(np.mean((evidence @ weights >= 0) == noun)),
            len(self._tables),
            particles=self.particles,
            generations=self.generations,
            seed=self.seed,
        )
        self.weights = dict(zip(self._tables, weights.tolist(), strict=True))
        return self

    def predict(self, quadruples: Sequence[Quadruple]) -> Attachments:
        return noun_where(self._evidence(self._variables(quadruples)) @ list(self.weights.values()) >= 0)

    @property
    def size(self) -> int:
        return sum(len(table.families.index) for table in self._tables.values())

    def graph(self) -> list[dict[str, Any]]:
        """Each node with its parents, and its weight if it bears on the attachment."""
        return [
            {"node": node, "parents": sorted(parents), "weight": self.weights.get(node)}
            for node, parents in self.parents.items()
        ]

    def _variables(self, quadruples: Sequence[Quadruple]) -> Variables:
        features = standard_features(quadruples, self.clusters)
        return features | {"*".join(pair): _joint(features, pair) for pair in combinations(features, 2)}

    def _evidence(self, features: Variables, counted_as_noun: Flags | None = None) -> NDArray[np.float64]:
        """For each row and table, the log of how much likelier N makes the row than V does."""
        likelihoods = []
        for noun in (True, False):
            variables = _labelled(features, np.full(len(features["prep"]), noun))
            own = None if counted_as_noun is None else counted_as_noun == noun
            likelihoods.append([table.log_probability(variables, own) for table in self._tables.values()])
        return (np.array(likelihoods[0]) - likelihoods[1]).T


class _Counts:
    def __init__(self, variables: Variables, names: Iterable[str]) -> None:
        self._names = sorted(names)
        keys = _joint(variables, self._names)
        self.index = FeatureIndex(keys)
        self._counts = np.bincount(self.index.numbers(keys), minlength=len(self.index) + 1)

    def of(self, variables: Variables, own: Flags | None) -> NDArray[np.int64]:
        """How many training rows match each row. Training rows say if the label is their `own`."""
        counts = self._counts[self.index.numbers(_joint(variables, self._names))]
        return counts if own is None else counts - (own | (LABEL not in self._names))


class _Table:
    """P(node | parents), for a node with `size` values."""

    def __init__(self, variables: Variables, node: str, parents: frozenset[str], size: int) -> None:
        self.families, self._parents = _Counts(variables, {node, *parents}), _Counts(variables, parents)
        self._size = size

    def log_probability(self, variables: Variables, own: Flags | None) -> NDArray[np.float64]:
        matches = self.families.of(variables, own) + PRIOR
        return np.log(matches / (self._parents.of(variables, own) + PRIOR * self._size))


def bayes_score(variables: Variables, sizes: Mapping[str, int], node: str, parents: frozenset[str]) -> float:
    """The log likelihood of a node's values given its parents', under a symmetric Dirichlet prior."""

    def log_rising(names: Iterable[str], start: float) -> float:
        counts = np.unique(_joint(variables, sorted(names)), return_counts=True)[1]
        return float(np.sum(gammaln(counts + start) - gammaln(start)))

    return log_rising({node, *parents}, PRIOR) - log_rising(parents, PRIOR * sizes[node])


def _labelled(features: Variables, noun: Flags) -> Variables:
    return {LABEL: noun.astype(np.uint64), **features}


def _joint(variables: Variables, names: Sequence[str]) -> Keys:
    rows = len(next(iter(variables.values())))
    return np.broadcast_to(conjoin("", [variables[name] for name in names]), rows)
