"""Kernels over the covers of all of a language's parts at once."""

import numpy as np

from ilp.learn.bitsets import Array, Bitset, Covers
from ilp.learn.compiled import kernel, popcount


@kernel
def transpose(keys: Array, key_starts: Array, by_key: Array, total: int) -> tuple[Array, Array, Bitset]:
    """From each example's parts to each part's examples: one pass to measure, and one to fill."""
    starts, ends = np.zeros(total + 1, np.int64), np.zeros(total, np.int64)
    pending, touched = np.zeros(total, np.uint64), np.empty(total + 1, np.int64)
    places, words = np.empty(0, np.int32), np.empty(0, np.uint64)
    for filling in range(2):
        for first in range(0, len(keys), 64):
            size = 0
            for example in range(first, min(first + 64, len(keys))):
                for key in keys[example]:
                    for part in by_key[key_starts[key] : key_starts[key + 1]]:
                        touched[size] = part
                        size += pending[part] == 0
                        pending[part] |= np.uint64(1) << np.uint64(example - first)
            for part in touched[:size]:
                if filling:
                    places[ends[part]], words[ends[part]] = first // 64, pending[part]
                ends[part] += 1
                pending[part] = 0
        if not filling:
            for part in range(total):
                starts[part + 1], ends[part] = starts[part] + ends[part], starts[part]
            places, words = np.empty(starts[total], np.int32), np.empty(starts[total], np.uint64)
    return starts, places, words


@kernel
def intersections(covers: Covers, within: Bitset, least: int) -> tuple[Array, Array, Array]:
    """The parts that hold for `least` of the examples `within` but not for all, how many, and which."""
    total = 0
    for word in within:
        total += popcount(word)
    sizes = np.zeros(len(covers.starts) - 1, np.int64)
    for part in range(len(sizes)):
        for at in range(covers.starts[part], covers.starts[part + 1]):
            sizes[part] += popcount(covers.words[at] & within[covers.places[at]])
    parts, kept, size = np.empty(len(sizes), np.int64), 0, 0
    for part in range(len(sizes)):
        if least <= sizes[part] < total:
            parts[kept], sizes[kept] = part, sizes[part]
            size += sizes[kept]
            kept += 1
    covered, size = np.empty(size, np.uint32), 0
    for part in parts[:kept]:
        for at in range(covers.starts[part], covers.starts[part + 1]):
            word = covers.words[at] & within[covers.places[at]]
            while word:
                below = word - np.uint64(1)
                covered[size] = 64 * covers.places[at] + popcount(below & ~word)
                size += 1
                word &= below
    return parts[:kept], sizes[:kept], covered
