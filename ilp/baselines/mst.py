"""McDonald's maximum spanning tree parser: first-order features, trained by averaged one-best MIRA.

Four words have only 125 trees, so the best is found by scoring them all. An arc's ends give its label.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ilp.attachment.quadruple import Quadruple
from ilp.baselines.clusters import Clusters
from ilp.baselines.features import FeatureIndex, Keys, conjoin, keys_of
from ilp.baselines.system import Attachments, noun_where
from ilp.baselines.trees import NODES, NOUN1_NODE, PREP_NODE, ROOT, TREES, Tags, node_keys

ARCS = [(head, dependent) for head in NODES for dependent in NODES[1:] if head != dependent]
# McDonald, Crammer and Pereira (2005), Table 1: the head's and the dependent's form and tag, and the tags
# before and after each. Those for the tags in between are added for each arc.
TEMPLATES = (
    *("hf ht", "hf", "ht", "df dt", "df", "dt"),
    *("hf ht df dt", "ht df dt", "hf df dt", "hf ht dt", "hf ht df", "hf df", "ht dt"),
    *("ht h+ d- dt", "h- ht d- dt", "ht h+ dt d+", "h- ht dt d+"),
    *("ht h+ dt", "h- ht dt", "ht d- dt", "ht dt d+"),
)
MOST_BETWEEN = len(NODES) - 2


def spanning_trees() -> Iterator[tuple[int, ...]]:
    """Each way to give the words heads so that all of them reach the root."""
    for heads in product(NODES, repeat=len(NODES) - 1):
        reached = {ROOT}
        for _ in heads:
            reached |= {node for node, head in enumerate(heads, start=1) if head in reached}
        if len(reached) == len(NODES):
            yield heads


_HEADS = list(spanning_trees())
_HAS_ARC = np.array([[heads[dependent - 1] == head for head, dependent in ARCS] for heads in _HEADS], float)
_GOLD = {attachment: _HEADS.index(tuple(arc.head for arc in tree)) for attachment, tree in TREES.items()}


@dataclass
class MstParser:
    clusters: Clusters
    tags: Tags = Tags.hybrid
    epochs: int = 10

    def fit(self, quadruples: Sequence[Quadruple], attachments: Sequence[str]) -> Self:
        keys, golds = self._keys(quadruples), [_GOLD[attachment] for attachment in attachments]
        self._index = FeatureIndex(keys[_HAS_ARC[golds] > 0])
        features = self._index.numbers(keys)
        weights, delays = np.zeros((2, len(self._index) + 1))
        steps = self.epochs * len(golds)
        for step in range(steps):
            arcs, gold = features[step % len(golds)], golds[step % len(golds)]
            scores = _HAS_ARC @ weights.take(arcs).sum(axis=1)
            if (best := scores.argmax()) != gold:
                changed, change = self._correction(
                    arcs, _HAS_ARC[gold] - _HAS_ARC[best], scores[best] - scores[gold]
                )
                weights[changed] += change
                delays[changed] += step * change
        self._weights = weights - delays / steps  # the mean of the weights over all steps
        return self

    def predict(self, quadruples: Sequence[Quadruple]) -> Attachments:
        arc_scores = self._weights[self._index.numbers(self._keys(quadruples))].sum(axis=2)
        best = (arc_scores @ _HAS_ARC.T).argmax(axis=1)
        return noun_where(_HAS_ARC[best, ARCS.index((NOUN1_NODE, PREP_NODE))])

    @property
    def size(self) -> int:
        return int(np.count_nonzero(self._weights))

    def _correction(
        self, arcs: NDArray[np.int32], signs: NDArray[np.float64], deficit: float
    ) -> tuple[NDArray[np.int32], NDArray[np.float64]]:
        """The least change of weights that puts the gold tree ahead by the number of wrong heads."""
        differing = np.flatnonzero(signs)
        changed, places = np.unique(arcs[differing].ravel(), return_inverse=True)
        direction = np.bincount(places, signs[differing].repeat(arcs.shape[1])) * (changed < len(self._index))
        return changed, direction * (len(differing) / 2 + deficit) / max(direction @ direction, 1)

    def _keys(self, quadruples: Sequence[Quadruple]) -> Keys:
        """By sentence, arc and feature. Each feature comes alone, and with the arc's direction and length."""
        nodes = node_keys(quadruples, self.tags, self.clusters)
        edge = keys_of(["<edge>"])
        forms, tags = nodes["form"], [*nodes["tag"], edge]  # the edge is both before and after the sentence
        keys = np.empty((len(quadruples), len(ARCS), 2 * (len(TEMPLATES) + MOST_BETWEEN)), np.uint64)
        for number, (head, dependent) in enumerate(ARCS):
            parts = {}
            for end, node in (("h", head), ("d", dependent)):
                parts |= {f"{end}f": forms[node], f"{end}t": tags[node]}
                parts |= {f"{end}-": tags[node - 1], f"{end}+": tags[node + 1]}
            between = tags[min(head, dependent) + 1 : max(head, dependent)]
            between += [edge] * (MOST_BETWEEN - len(between))
            alone = [conjoin(each, [parts[name] for name in each.split()]) for each in TEMPLATES]
            alone += [conjoin("between", [tags[head], tag, tags[dependent]]) for tag in between]
            keys[:, number] = np.column_stack(
                alone + [conjoin(str(dependent - head), [each]) for each in alone]
            )
        return keys
