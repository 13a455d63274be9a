"""A hash table that kernels can use. It numbers 64-bit keys in the order in which they come.

A key is itself a hash of what it stands for. Among the ten million that a long run may make,
two collide with a chance of three in a million.
"""

from typing import Any, NamedTuple

import numpy as np

from ilp.learn.bitsets import Array
from ilp.learn.compiled import helper, kernel

ABSENT = -1


class Index(NamedTuple):
    """`slots` has the keys' numbers, and `size[0]` is how many there are."""

    slots: Array
    keys: Array
    size: Array

    @classmethod
    def empty(cls, capacity: int = 1 << 12) -> Index:
        return cls(
            np.full(2 * capacity, ABSENT, np.int32), np.zeros(capacity, np.uint64), np.zeros(1, np.int64)
        )

    def with_room(self, more: int) -> Index:
        """This index, or a larger copy, with room for `more` keys."""
        size = int(self.size[0])
        if size + more <= len(self.keys):
            return self
        larger = Index.empty(2 << (size + more).bit_length())
        add_all(larger, self.keys[:size])
        return larger


def grown(array: Array, length: int) -> Array:
    """`array` with at least `length` rows, the new ones zero."""
    if length <= len(array):
        return array
    larger = np.zeros((max(length, 2 * len(array)), *array.shape[1:]), array.dtype)
    larger[: len(array)] = array
    return larger


@helper
def mix(key: Any, value: Any) -> Any:
    """The key of what `key` stands for, followed by `value`."""
    mixed = (np.uint64(key) + np.uint64(value) + np.uint64(0x9E3779B97F4A7C15)) * np.uint64(
        0xBF58476D1CE4E5B9
    )
    mixed = (mixed ^ mixed >> np.uint64(31)) * np.uint64(0x94D049BB133111EB)
    return mixed ^ mixed >> np.uint64(29)


@helper
def _slot(index: Index, key: Any) -> int:
    last = len(index.slots) - 1
    slot = int(np.int64(key >> np.uint64(1))) & last
    while index.slots[slot] != ABSENT and index.keys[index.slots[slot]] != key:
        slot = (slot + 1) & last
    return slot


@helper
def find(index: Index, key: Any) -> int:
    return index.slots[_slot(index, key)]


@helper
def add(index: Index, key: Any) -> int:
    """The key's number, which is a new one if the key is."""
    slot = _slot(index, key)
    if index.slots[slot] == ABSENT:
        index.slots[slot], index.keys[index.size[0]] = index.size[0], key
        index.size[0] += 1
    return index.slots[slot]


@kernel
def add_all(index: Index, keys: Array) -> Array:
    numbers = np.empty(len(keys), np.int64)
    for at in range(len(keys)):
        numbers[at] = add(index, keys[at])
    return numbers
