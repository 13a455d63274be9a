"""McDonald's maximum spanning tree parser: first-order features, trained by averaged one-best MIRA.

Four words have only 125 trees, so the best is found by scoring them all. An arc's ends give its label.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Self

import numpy as np

from ilp.attachment.quadruple import Quadruple
from ilp.baselines.clusters import Clusters
from ilp.baselines.features import FeatureIndex, Keys, conjoin, keys_of
from ilp.baselines.system import Attachments, noun_where
from ilp.baselines.trees import NODES, NOUN1_NODE, PREP_NODE, ROOT, TREES, Tags, node_keys
from ilp.learn.bitsets import Array
from ilp.learn.compiled import kernel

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
        keys, golds = self._keys(quadruples), np.array([_GOLD[attachment] for attachment in attachments])
        self._index = FeatureIndex(keys[_HAS_ARC[golds] > 0])
        self._weights = _mira(self._index.numbers(keys), golds, _HAS_ARC, len(self._index), self.epochs)
        return self

    def predict(self, quadruples: Sequence[Quadruple]) -> Attachments:
        arc_scores = self._weights[self._index.numbers(self._keys(quadruples))].sum(axis=2)
        best = (arc_scores @ _HAS_ARC.T).argmax(axis=1)
        return noun_where(_HAS_ARC[best, ARCS.index((NOUN1_NODE, PREP_NODE))])

    @property
    def size(self) -> int:
        return int(np.count_nonzero(self._weights))

    def _keys(self, quadruples: Sequence[Quadruple]) -> Keys:
        """By sentence, arc and feature. Each feature comes alone, and with the arc's direction and length."""
        nodes = node_keys(quadruples, self.tags, self.clusters)
        edge = keys_of(["<edge>"])
        forms, tags = nodes["form"], [*nodes["tag"], edge]  # the edge is both before and after the sentence
        keys = np.empty((len(quadruples), len(ARCS), 2 * (len(TEMPLATES) + MOST_BETWEEN)), np.uint64)
        for number, (head, dependent) in enumerate(ARCS):
            parts: dict[str, Keys] = {}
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


@kernel
def _mira(features: Array, golds: Array, has_arc: Array, unknown: int, epochs: int) -> Array:
    """At each error, the least change that puts the gold tree ahead by the number of wrong heads."""
    weights, delays, direction = np.zeros(unknown + 1), np.zeros(unknown + 1), np.zeros(unknown + 1)
    steps, scores = epochs * len(golds), np.zeros(len(has_arc))
    for step in range(steps):
        arcs, gold = features[step % len(golds)], golds[step % len(golds)]
        scores[:] = 0
        for arc in range(len(arcs)):
            score = 0.0
            for feature in arcs[arc]:
                score += weights[feature]
            for tree in range(len(scores)):
                scores[tree] += has_arc[tree, arc] * score
        best = scores.argmax()
        if best == gold:
            continue
        signs, length = has_arc[gold] - has_arc[best], 0.0
        differing = np.flatnonzero(signs)
        for number in differing:
            for feature in arcs[number]:
                if feature != unknown:
                    length += 2 * direction[feature] * signs[number] + 1
                    direction[feature] += signs[number]
        size = (len(differing) / 2 + scores[best] - scores[gold]) / max(length, 1)
        for number in differing:
            for feature in arcs[number]:
                weights[feature] += size * direction[feature]
                delays[feature] += step * size * direction[feature]
                direction[feature] = 0
    return weights - delays / steps  # the mean of the weights over all steps
