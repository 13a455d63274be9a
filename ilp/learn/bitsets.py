"""Sets of examples: example `e` is bit `e % 64` of word `e // 64`."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]
type Bitset = NDArray[np.uint64]


def bitset(flags: Array) -> Bitset:
    padded = np.zeros(-(-len(flags) // 64) * 8, np.uint8)
    padded[: -(-len(flags) // 8)] = np.packbits(flags, bitorder="little")
    return padded.view(np.uint64)


def flags(examples: Bitset, total: int) -> Array:
    return np.unpackbits(examples.view(np.uint8), count=total, bitorder="little").view(bool)


def members(examples: Bitset) -> Array:
    return np.flatnonzero(flags(examples, 64 * len(examples)))


def few_members(examples: Bitset) -> Array:
    """The same in half the memory, and sooner if most words are empty."""
    places = np.flatnonzero(examples != 0).astype(np.int32)
    bits = members(examples[places]).astype(np.int32)
    return places[bits >> 6] << 6 | bits & 63


def count(examples: Bitset) -> int:
    return int(np.bitwise_count(examples).sum())


def counts(rows: Bitset) -> Array:
    return np.bitwise_count(rows).sum(axis=1, dtype=np.int64)


def has(examples: Bitset, example: int) -> bool:
    return bool(examples.item(example >> 6) >> (example & 63) & 1)


class Covers(NamedTuple):
    """Many bitsets without their empty words: set `s` owns `starts[s]:starts[s + 1]` of the others.

    Most literals hold for few examples, so dense rows would grow with the square of the data.
    """

    starts: Array
    places: Array
    words: Bitset

    def restrict(self, examples: Bitset, which: int) -> Bitset:
        """Those of `examples` that are in set `which`."""
        span = slice(self.starts[which], self.starts[which + 1])
        row = np.zeros(len(examples), np.uint64)
        row[self.places[span]] = self.words[span]
        row &= examples
        return row
