"""The structure of a Bayesian network, by greedy search over single changes of an arc."""

from collections.abc import Callable, Iterator
from functools import cache
from graphlib import CycleError, TopologicalSorter
from itertools import permutations

type Graph = dict[str, frozenset[str]]
"""The parents of each node."""

type FamilyScore = Callable[[str, frozenset[str]], float]

MIN_GAIN = 1e-6  # above rounding error, so that the search ends


def climb(start: Graph, score: FamilyScore, max_parents: int) -> Graph:
    """Add, remove or reverse the arc that raises the sum of the families' scores most, while any does."""
    graph, family = start, cache(score)

    def gain(change: Graph) -> float:
        return sum(family(node, parents) - family(node, graph[node]) for node, parents in change.items())

    while True:
        allowed = (change for change in _changes(graph) if max(map(len, change.values())) <= max_parents)
        better = sorted((change for change in allowed if gain(change) > MIN_GAIN), key=gain, reverse=True)
        best = next((change for change in better if _is_acyclic(graph | change)), None)
        if best is None:
            return graph
        graph = graph | best


def _changes(graph: Graph) -> Iterator[Graph]:
    for parent, child in permutations(graph, 2):
        if parent in graph[child]:
            removal = {child: graph[child] - {parent}}
            yield removal
            yield removal | {parent: graph[parent] | {child}}
        else:
            yield {child: graph[child] | {parent}}


def _is_acyclic(graph: Graph) -> bool:
    try:
        TopologicalSorter(graph).prepare()
    except CycleError:
        return False
    return True
