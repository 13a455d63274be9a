"""Finds the rules that cover quadruples, on arrays.

Each word is looked up once, for the set of rules that it does not rule out. The rules that cover a
quadruple are the AND of its words' sets.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ilp.attachment.quadruple import PREP
from ilp.attachment.theory import EQUALS, SAME, Rule
from wordnet_bk import Lexicon
from wordnet_bk.predicates import Solutions, holds, solve

type Array = NDArray[Any]
type Words = Sequence[Sequence[str]]  # the four columns

BLOCK_BYTES = 1 << 19  # the sets of one block of rows stay in the processor's cache
REMEMBERED_BYTES = 1 << 27
WORDS_AT_ONCE = 4096


class Matcher:
    def __init__(self, rules: Sequence[Rule], lexicon: Lexicon) -> None:
        self._size, self._lexicon = len(rules), lexicon
        tests: dict[tuple[int, int], list[tuple[str, str, int]]] = defaultdict(list)
        relations: dict[tuple[str, int, int], list[int]] = defaultdict(list)
        for index, rule in enumerate(rules):
            used = [0, 0, 0, 0]
            for condition in rule.conditions:
                slot, predicate, value = condition
                if predicate == SAME or condition.is_relative:
                    relations[predicate, slot, int(value) if predicate == SAME else PREP].append(index)
                else:  # a second condition on the same word is tested apart from the first
                    tests[slot, used[slot]].append((predicate, value, index))
                    used[slot] += 1
        self._tests = [(slot, _WordTests(each, self._size, lexicon)) for (slot, _), each in tests.items()]
        self._unless = {relation: _all_but(indices, self._size) for relation, indices in relations.items()}

    def _related(self, predicate: str, left: Sequence[str], right: Sequence[str]) -> Array:
        if predicate == SAME:
            return np.fromiter(map(str.__eq__, left, right, strict=True), bool, len(left))
        return holds(self._lexicon, predicate, left, right)

    def _look_up_relations(self, words: Words) -> tuple[Array, Array]:
        """Sets of rules, and the number of each row's set. Rows have few patterns of relations."""
        patterns = np.zeros(len(words[0]), np.int64)
        for bit, (predicate, left, right) in enumerate(self._unless):
            patterns |= self._related(predicate, words[left], words[right]).astype(np.int64) << bit
        patterns, numbers = np.unique(patterns, return_inverse=True)
        sets = np.tile(_all_but([], self._size), (len(patterns), 1))
        for bit, others in enumerate(self._unless.values()):
            sets[patterns >> bit & 1 == 0] &= others
        return sets, numbers

    def blocks(self, words: Words) -> Iterator[tuple[slice, Array, Array]]:
        """For one block of rows after another, the pairs of a row in it and a rule that covers it."""
        looked_up = [tests.look_up(words[slot]) for slot, tests in self._tests]
        sets, numbers = self._look_up_relations(words)
        step = max(BLOCK_BYTES // (sets.itemsize * sets.shape[1]), 1)
        for start in range(0, len(words[0]), step):
            block = slice(start, min(start + step, len(words[0])))
            covering = sets[numbers[block]]
            for word_sets, word_numbers in looked_up:
                covering &= word_sets[word_numbers[block]]
            yield block, *_set_bits(covering)


class _WordTests:
    """At most one condition of each rule, all on the same word."""

    def __init__(self, tests: list[tuple[str, str, int]], size: int, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._numbers: dict[str, dict[str, int]] = defaultdict(dict)
        fresh = count()
        numbers = [self._numbers[predicate].setdefault(value, next(fresh)) for predicate, value, _ in tests]
        indices = np.array([index for _, _, index in tests], np.uint64)
        self._untested = _all_but(indices, size)
        numbers_used, self._rows = np.unique(numbers, return_inverse=True)
        self._passing = np.zeros((len(numbers_used), len(self._untested)), np.uint64)
        np.bitwise_or.at(self._passing, (self._rows, indices >> 6), np.uint64(1) << (indices & 63))
        self._known: dict[str, int] = {}
        self._sets = self._passing[:0]

    def look_up(self, words: Sequence[str]) -> tuple[Array, Array]:
        """Sets of rules, and the number of each word's set."""
        if len(self._known) * self._untested.nbytes > REMEMBERED_BYTES:
            self._known = {}
        numbers = np.fromiter(map(self._known.get, words, repeat(-1)), np.intp, len(words))
        unknown = [words[row] for row in np.flatnonzero(numbers < 0).tolist()]
        new, known = list(set(unknown)), len(self._known)
        if known + len(new) > len(self._sets):  # room to spare costs nothing until it is filled
            old, self._sets = self._sets, np.empty((4 * (known + len(new)), len(self._untested)), np.uint64)
            self._sets[:known] = old[:known]
        for start in range(0, len(new), WORDS_AT_ONCE):
            batch = new[start : start + WORDS_AT_ONCE]
            self._sets[known + start : known + start + len(batch)] = self._allowed(batch)
        self._known.update(zip(new, count(known)))
        numbers[numbers < 0] = list(map(self._known.__getitem__, unknown))
        return self._sets, numbers

    def _allowed(self, words: list[str]) -> Array:
        sets = np.tile(self._untested, (len(words), 1))
        for predicate, numbers in self._numbers.items():
            every = np.arange(len(words))
            found = (
                Solutions(every, every, words)
                if predicate == EQUALS
                else solve(self._lexicon, predicate, words)
            )
            tests = np.array([numbers.get(value, -1) for value in found.values], np.intp)[found.codes]
            rows, passing = found.rows[tests >= 0], self._rows[tests[tests >= 0]]
            while len(rows):  # a word's first test, then its second, and so on
                first = np.r_[True, rows[1:] != rows[:-1]]
                sets[rows[first]] |= self._passing[passing[first]]
                rows, passing = rows[~first], passing[~first]
        return sets


def _all_but(indices: Sequence[int] | Array, size: int) -> Array:
    present = np.arange(64 * (size // 64 + 1)) < size
    present[np.asarray(indices, np.intp)] = False
    return np.packbits(present, bitorder="little").view(np.uint64)


def _set_bits(sets: Array) -> tuple[Array, Array]:
    """The row and the bit number of every set bit, taking each word's lowest until none is left."""
    places = np.flatnonzero(sets != 0)
    words, found = sets.ravel()[places], [places[:0]]
    while len(places):
        below = words - np.uint64(1)
        found.append(places * 64 + np.bitwise_count(below & ~words))
        words &= below
        left = np.flatnonzero(words != 0)
        places, words = places[left], words[left]
    bits, width = np.concatenate(found), sets.shape[1] * 64
    rows = bits // width
    return rows, bits - rows * width
