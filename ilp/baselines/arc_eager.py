"""Nivre's arc-eager parser, with MaltParser's features and its quadratic support vector machine.

All sentences have four words, so those in the same configuration move together. Each configuration has a
classifier of its own, and needs none if training always left it by the same transition.
"""

import warnings
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement
from typing import Self

import numpy as np
from scipy.sparse import csr_array
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import LinearSVC

from ilp.attachment.quadruple import Quadruple
from ilp.baselines.clusters import Clusters
from ilp.baselines.features import FeatureIndex, Keys, conjoin, keys_of
from ilp.baselines.system import Attachments, noun_where
from ilp.baselines.trees import NODES, NOUN1_NODE, PREP_NODE, ROOT, TREES, Arc, Tags, node_keys

type FeatureModel = Mapping[str, Sequence[str]]

DEFAULT_FEATURES: FeatureModel = {
    "form": ("stack0", "input0", "input1", "head"),
    "tag": ("stack0", "stack1", "input0", "input1", "input2", "input3"),
    "label": ("stack0", "leftmost", "rightmost", "input_leftmost"),
}
FIGURE_7_FEATURES: FeatureModel = {
    "form": ("input0", "input1", "stack0", "stack1"),
    "tag": ("input1", "stack0", "stack1"),
}
# MaltParser's settings for LIBSVM: the kernel is (GAMMA x.y)^2.
GAMMA = 0.2
COST = 0.5


@dataclass(frozen=True, slots=True)
class Configuration:
    stack: tuple[int, ...] = (ROOT,)
    input: tuple[int, ...] = tuple(NODES[1:])
    arcs: frozenset[Arc] = frozenset()

    def after(self, transition: str) -> Self:
        top, first = self.stack[-1], self.input[0]
        move, _, label = transition.partition(" ")
        added = {"left": {Arc(first, label, top)}, "right": {Arc(top, label, first)}}.get(move, set())
        if move in ("left", "reduce"):
            return replace(self, stack=self.stack[:-1], arcs=self.arcs | added)
        return replace(self, stack=(*self.stack, first), input=self.input[1:], arcs=self.arcs | added)

    def places(self) -> dict[str, int]:
        """The nodes that a feature model can name, where they exist."""
        top, arcs = self.stack[-1], sorted(self.arcs, key=lambda arc: arc.dependent)
        below_top = [arc.dependent for arc in arcs if arc.head == top]
        found = {
            "head": [arc.head for arc in arcs if arc.dependent == top],
            "leftmost": [node for node in below_top if node < top],
            "rightmost": [node for node in reversed(below_top) if node > top],
            "input_leftmost": [arc.dependent for arc in arcs if arc.head == self.input[0]],
        }
        return (
            {f"stack{depth}": node for depth, node in enumerate(reversed(self.stack))}
            | {f"input{depth}": node for depth, node in enumerate(self.input)}
            | {name: nodes[0] for name, nodes in found.items() if nodes}
        )


def derivation(tree: Sequence[Arc]) -> Iterator[tuple[Configuration, str]]:
    """The configurations and transitions that build a projective tree."""
    labels = {(arc.head, arc.dependent): arc.label for arc in tree}
    state = Configuration()
    while state.input:
        top, first = state.stack[-1], state.input[0]
        if (first, top) in labels:
            transition = f"left {labels[first, top]}"
        elif (top, first) in labels:
            transition = f"right {labels[top, first]}"
        elif any((node, first) in labels or (first, node) in labels for node in state.stack):
            transition = "reduce"
        else:
            transition = "shift"
        yield state, transition
        state = state.after(transition)


@dataclass
class ArcEagerParser:
    clusters: Clusters
    features: FeatureModel
    tags: Tags = Tags.hybrid

    def fit(self, quadruples: Sequence[Quadruple], attachments: Sequence[str]) -> Self:
        derivations = {attachment: list(derivation(tree)) for attachment, tree in TREES.items()}
        taken: dict[Configuration, dict[int, str]] = defaultdict(dict)
        for row, attachment in enumerate(attachments):
            for state, transition in derivations[attachment]:
                taken[state][row] = transition
        nodes = node_keys(quadruples, self.tags, self.clusters)
        self._guides = {
            state: _Guide(self._values(state, nodes)[list(transitions)], list(transitions.values()))
            for state, transitions in taken.items()
        }
        return self

    def predict(self, quadruples: Sequence[Quadruple]) -> Attachments:
        nodes = node_keys(quadruples, self.tags, self.clusters)
        noun = np.zeros(len(quadruples), bool)
        waiting = [(Configuration(), np.arange(len(quadruples)))]
        while waiting:
            state, rows = waiting.pop()
            if state.input:
                chosen = self._guides[state].choose(self._values(state, nodes)[rows])
                waiting += [(state.after(str(each)), rows[chosen == each]) for each in np.unique(chosen)]
            else:
                noun[rows] = any((arc.head, arc.dependent) == (NOUN1_NODE, PREP_NODE) for arc in state.arcs)
        return noun_where(noun)

    @property
    def size(self) -> int:
        return sum(guide.size for guide in self._guides.values())

    def _values(self, state: Configuration, nodes: Mapping[str, list[Keys]]) -> Keys:
        """A row for each sentence, a column for each feature."""
        places, labels = state.places(), {arc.dependent: arc.label for arc in state.arcs}

        def value(layer: str, node: int | None) -> Keys:
            if node is None:
                return keys_of(["<none>"])
            return keys_of([labels.get(node, "<none>")]) if layer == "label" else nodes[layer][node]

        columns = [value(layer, places.get(name)) for layer, names in self.features.items() for name in names]
        return np.column_stack(np.broadcast_arrays(*columns))


class _Guide:
    """Chooses a transition. Spelling out the kernel's pairs of features lets a linear solver do the work."""

    def __init__(self, values: Keys, transitions: Sequence[str]) -> None:
        self._usual, self._machine, self.size = transitions[0], None, 0
        if len(set(transitions)) > 1:
            pairs = _pairs(values)
            self._index = FeatureIndex(pairs)
            self._machine = LinearSVC(loss="hinge", C=COST, tol=0.1, random_state=0)
            with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
                self._machine.fit(self._matrix(values), transitions)
            self.size = int(np.count_nonzero(self._machine.coef_))

    def choose(self, values: Keys) -> Attachments:
        if self._machine is None:
            return np.full(len(values), self._usual)
        return self._machine.predict(self._matrix(values))

    def _matrix(self, values: Keys) -> csr_array:
        squares, products = np.split(_pairs(values), [values.shape[1]], axis=1)
        return GAMMA * (self._index.matrix(squares) + np.sqrt(2) * self._index.matrix(products))


def _pairs(values: Keys) -> Keys:
    """Each feature with itself, then each with every other."""
    pairs = sorted(
        combinations_with_replacement(range(values.shape[1]), 2), key=lambda pair: pair[0] != pair[1]
    )
    return np.column_stack([conjoin(str(pair), [values[:, column] for column in pair]) for pair in pairs])
