"""Rows of different lengths in one array, and pairs of indices in bulk."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Self

import numpy as np
from numpy.typing import NDArray

type Indices = NDArray[np.int64]
type Floats = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Ragged:
    """Row `i` is `items[starts[i]:starts[i + 1]]`."""

    starts: Indices
    items: Indices

    @classmethod
    def from_lengths(cls, lengths: Indices, items: Indices) -> Self:
        return cls(np.concatenate(([0], np.cumsum(lengths, dtype=np.int64))), items)

    @classmethod
    def from_rows(cls, rows: Sequence[Sequence[int]]) -> Self:
        lengths = np.fromiter(map(len, rows), np.int64, len(rows))
        return cls.from_lengths(lengths, np.fromiter(chain.from_iterable(rows), np.int64))

    @classmethod
    def from_pairs(cls, rows: Indices, items: Indices, size: int) -> Self:
        """`size` rows, from pairs whose `rows` ascend."""
        return cls.from_lengths(np.bincount(rows, minlength=size), items)

    @property
    def lengths(self) -> Indices:
        return np.diff(self.starts)

    def span(self, row: int) -> slice:
        return slice(self.starts[row], self.starts[row + 1])

    def __getitem__(self, row: int) -> list[int]:
        return self.items[self.span(row)].tolist()

    def places(self, rows: Indices) -> tuple[Indices, Indices]:
        """For each item of the given rows: which of `rows` it is in, and its place in `items`."""
        first = self.starts[:-1][rows]
        lengths = self.starts[1:][rows] - first
        owners = np.repeat(np.arange(len(rows)), lengths)
        return owners, np.arange(len(owners)) + (first - np.cumsum(lengths) + lengths)[owners]

    def gather(self, rows: Indices) -> tuple[Indices, Indices]:
        """For each item of the given rows: which of `rows` it is in, and the item."""
        owners, places = self.places(rows)
        return owners, self.items[places].astype(np.int64)


def pack(left: Indices, right: Indices) -> Indices:
    """One integer for each pair, which sorts as the pair does."""
    return left.astype(np.int64) << 32 | right


def unpack(pairs: Indices) -> tuple[Indices, Indices]:
    return pairs >> 32, pairs & 0xFFFFFFFF


def distinct(values: Indices) -> Indices:
    """Sorted, each once; several times faster than `np.unique`, which hashes first."""
    values = np.sort(values)
    first = np.ones(len(values), dtype=bool)
    first[1:] = values[1:] != values[:-1]
    return values[first]


def last_of_runs(values: Indices) -> Indices:
    """The place of the last in each run of equal values, none of them negative."""
    return np.flatnonzero(np.diff(values, append=-1))


def sum_pairs(left: Indices, right: Indices, weights: Floats) -> tuple[Indices, Indices, Floats]:
    """The distinct pairs in order, each with the sum of its weights."""
    pairs, groups = np.unique(pack(left, right), return_inverse=True)
    return *unpack(pairs), np.bincount(groups, weights, len(pairs)).astype(np.float64)


def locate(keys: Indices, wanted: Indices) -> Indices:
    """The place of each of `wanted` in the ascending `keys`, or -1."""
    places = np.searchsorted(keys, wanted)
    return np.where(np.append(keys, -1)[places] == wanted, places, -1)
