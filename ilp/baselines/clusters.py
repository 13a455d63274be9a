"""Distributional word clusters: each word has a path down a binary tree, and a prefix of it is a class."""

import gzip
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from heapq import heappop, heappush
from itertools import groupby, takewhile
from operator import itemgetter

from ilp.errors import InputError
from ilp.files import DATA_FOLDER, PathLike, reading

MAX_CLASSES = 1000
UNKNOWN = "?"
_PATHS_LINE = re.compile(r"([01]+)\s+(\S+)(?:\s+\d+)?", re.ASCII)


@dataclass(frozen=True, slots=True, eq=False)
class Clusters:
    classes: Mapping[str, str]

    def of(self, word: str) -> str:
        return self.classes.get(word) or self.classes.get(word.lower(), UNKNOWN)


@cache
def embedded_clusters() -> Clusters:
    """Ratnaparkhi's, whose bit strings have the root of the tree at their right end."""
    with gzip.open(DATA_FOLDER / "rrr" / "bitstrings.gz", "rt", encoding="utf-8") as file:
        return _cut({word: bits[::-1] for word, bits in map(str.split, file)})


def read_clusters(path: PathLike) -> Clusters:
    """A `paths` file as Turian's are: a bit string, a word and its count on each line."""
    remedy = "Give a bit string, a word and its count on each line."
    paths = {}
    with reading(path) as file:
        for number, line in enumerate(map(str.strip, file), start=1):
            if fields := _PATHS_LINE.fullmatch(line):
                paths[fields[2]] = fields[1]
            elif line:
                raise InputError("the line is not in the paths format", str(path), number, remedy)
    if not paths:
        raise InputError("holds no clusters", str(path), remedy=remedy)
    return _cut(paths)


def _cut(paths: Mapping[str, str]) -> Clusters:
    """Split the class with the most leaves until there are MAX_CLASSES, or each has a single leaf."""
    leaves = sorted(set(paths.values()))
    heap = [(-len(leaves), leaves)]
    while len(heap) < MAX_CLASSES and len(heap[0][1]) > 1:
        _, largest = heappop(heap)
        fork = len(_shared_path(largest))
        for _, branch in groupby(largest, key=itemgetter(slice(fork + 1))):
            part = list(branch)
            heappush(heap, (-len(part), part))
    names = {leaf: name for _, part in heap for name in [_shared_path(part)] for leaf in part}
    return Clusters({word: names[path] for word, path in paths.items()})


def _shared_path(leaves: list[str]) -> str:
    shared = takewhile(lambda bits: len(set(bits)) == 1, zip(min(leaves), max(leaves), strict=False))
    return "".join(bit for bit, _ in shared)
