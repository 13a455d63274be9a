"""Exact branch and bound for the best clause of a seed.

A body falls into parts that share no variables but the head's, so its cover is the AND of theirs.
With the parts `C = with`, `noun_sense(D, tool)` and `verb_sense(A, eat)` of one seed, the search
walks their subsets depth first. At each node it counts every part that is left against the node's
examples, and drops for the whole subtree those that keep too few right examples to win or that
exclude no wrong one.
"""

from typing import NamedTuple

import numpy as np

from ilp.learn.bitsets import Array, Bitset, Covers
from ilp.learn.blocks import BLOCK_WORDS, count_common, empty_bitsets, pack_common
from ilp.learn.compiled import helper, kernel, popcount
from ilp.learn.scoring import Criterion, acceptable, least_right, score

RIGHT, WRONG = 0, 1
NO_PART = NARROW = -1
WIDE_SHARE = 0.15  # of a bitset's words


class Parts(NamedTuple):
    """The parts of a language, and which of them hold for which seed.

    A seed is a row of keys, and key `k` has the parts `by_key[key_starts[k]:key_starts[k + 1]]`.
    Two parts with the same `rival` number, other than -1, are never in one clause.
    A wide part has its cover spread out in `wide[wide_rows[part]]`, since most seeds need it.
    """

    covers: Covers
    rival: Array
    key_starts: Array
    by_key: Array
    wide_rows: Array
    wide: Bitset

    @classmethod
    def of(cls, covers: Covers, rival: Array, key_starts: Array, by_key: Array, examples: int) -> Parts:
        is_wide = np.diff(covers.starts) > WIDE_SHARE * examples / 64
        wide = empty_bitsets(int(is_wide.sum()), -(-examples // (64 * BLOCK_WORDS)))
        _spread_all(covers, np.flatnonzero(is_wide), wide)
        return cls(covers, rival, key_starts, by_key, np.where(is_wide, is_wide.cumsum() - 1, NARROW), wide)

    def restrict(self, examples: Bitset, part: int) -> Bitset:
        """Those of `examples` for which the part holds."""
        if (row := self.wide_rows[part]) == NARROW:
            return self.covers.restrict(examples, part)
        return examples & self.wide[row, : len(examples)]


class _Stack(NamedTuple):
    """For each depth, a node's examples (only the blocks that have any) and its open choices."""

    places: Array
    words: Bitset
    sizes: Array
    choices: Array
    rights: Array
    wrongs: Array
    remaining: Array
    path: Array


@kernel
def best_combinations(
    parts: Parts, seeds: Array, right: Bitset, wrong: Bitset, criterion: Criterion
) -> tuple[Array, Array]:
    """For each seed its best score (-inf where no clause is acceptable) and that clause's parts."""
    most = 1
    for keys in seeds:
        total = 0
        for key in keys:
            total += parts.key_starts[key + 1] - parts.key_starts[key]
        most = max(most, total)
    depths, blocks = criterion.max_length + 1, -(-len(right) // BLOCK_WORDS)
    stack = _Stack(
        np.empty((depths, 2, blocks), np.int64),
        empty_bitsets(2 * depths, blocks).reshape(depths, 2, -1),
        np.zeros((depths, 2), np.int64),
        np.empty((depths, most), np.int64),
        np.empty((depths, most), np.int64),
        np.empty((depths, most), np.int64),
        np.empty(depths, np.int64),
        np.empty(depths, np.int64),
    )
    rows, own = empty_bitsets(most, blocks), np.empty(most, np.int64)
    scores, bodies = np.empty(len(seeds)), np.empty((len(seeds), depths), np.int64)
    totals = _start(stack, RIGHT, right), _start(stack, WRONG, wrong)
    for seed in range(len(seeds)):
        size = 0
        for key in seeds[seed]:
            for at in range(parts.key_starts[key], parts.key_starts[key + 1]):
                own[size] = parts.by_key[at]
                size += 1
        scores[seed] = _search(parts, own[:size], rows, stack, totals, criterion, bodies[seed])
        for row in range(size):
            if parts.wide_rows[own[row]] == NARROW:
                _clear(parts.covers, own[row], rows[row])
    return scores, bodies


@helper
def _search(
    parts: Parts,
    own: Array,
    rows: Bitset,
    stack: _Stack,
    totals: tuple[int, int],
    criterion: Criterion,
    body: Array,
) -> float:
    best, best_length, found = criterion.floor, -1, False
    _record(body, own, stack.path, 0)
    right, wrong = totals
    if right > 0 and acceptable(criterion, right, wrong) and score(criterion, right, wrong, 0) > best:
        best, best_length, found = score(criterion, right, wrong, 0), 0, True
    needed, effort = least_right(criterion, best), criterion.effort
    for row in range(len(own)):
        if parts.wide_rows[own[row]] == NARROW:
            _spread(parts.covers, own[row], rows[row])
        stack.choices[0, row] = row
    depth, size = 0, len(own) * (criterion.max_length > 0)

    while effort > 0:
        # Try each of the node's choices as the clause's last part, and keep those worth extending.
        kept, length = 0, depth + 1
        for at in range(size):
            row = stack.choices[depth, at]
            wide_row = parts.wide_rows[own[row]]
            cover = rows[row] if wide_row == NARROW else parts.wide[wide_row]
            right = _count(stack, depth, RIGHT, cover)
            if right < needed:
                continue
            still_wrong = _count(stack, depth, WRONG, cover)
            if still_wrong == wrong:
                continue
            if acceptable(criterion, right, still_wrong):
                value = score(criterion, right, still_wrong, length)
                if value > best or (value == best and length < best_length):
                    best, best_length, found = value, length, True
                    needed = least_right(criterion, best)
                    stack.path[depth] = row
                    _record(body, own, stack.path, depth + 1)
            if still_wrong > 0 and length < criterion.max_length:
                _insert_choice(stack, depth, kept, row, right, still_wrong)
                kept += 1
        stack.remaining[depth] = kept
        effort -= size

        # Move to the next node that could still beat the best.
        size = 0
        while size == 0 and depth >= 0:
            stack.remaining[depth] -= 1
            at = stack.remaining[depth]
            if at <= 0:
                depth -= 1
                continue
            row = stack.choices[depth, at]
            bound = score(criterion, stack.rights[depth, at], 0, depth + 2)
            if bound > best or (bound == best and depth + 2 < best_length):
                size = _pass_choices(parts, own, stack, depth, at)
            if size > 0:
                wide_row = parts.wide_rows[own[row]]
                _narrow(stack, depth, rows[row] if wide_row == NARROW else parts.wide[wide_row])
                wrong, stack.path[depth] = stack.wrongs[depth, at], row
                depth += 1
        if depth < 0:
            break
    return best if found else -np.inf


@helper
def _insert_choice(stack: _Stack, depth: int, at: int, row: int, right: int, wrong: int) -> None:
    """Keep choices in falling order of cover, so that the narrow ones, whose subtrees are cheap, go first."""
    while at > 0 and stack.rights[depth, at - 1] < right:
        stack.choices[depth, at] = stack.choices[depth, at - 1]
        stack.rights[depth, at] = stack.rights[depth, at - 1]
        stack.wrongs[depth, at] = stack.wrongs[depth, at - 1]
        at -= 1
    stack.choices[depth, at], stack.rights[depth, at], stack.wrongs[depth, at] = row, right, wrong


@helper
def _pass_choices(parts: Parts, own: Array, stack: _Stack, depth: int, at: int) -> int:
    """Give the child for choice `at` the choices before it, less its rivals."""
    rival, size = parts.rival[own[stack.choices[depth, at]]], 0
    for earlier in range(at):
        row = stack.choices[depth, earlier]
        stack.choices[depth + 1, size] = row
        size += rival < 0 or parts.rival[own[row]] != rival
    return size


@helper
def _record(body: Array, own: Array, path: Array, size: int) -> None:
    for at in range(len(body)):
        body[at] = own[path[at]] if at < size else NO_PART


@helper
def _start(stack: _Stack, side: int, examples: Bitset) -> int:
    places, words, total = stack.places[0, side], stack.words[0, side], 0
    for at in range(len(examples)):
        words[at] = examples[at]
        total += popcount(examples[at])
    for at in range(len(places)):
        places[at] = at
    stack.sizes[0, side] = pack_common(len(places), places, words, words, places, words)
    return total


@helper
def _count(stack: _Stack, depth: int, side: int, row: Bitset) -> int:
    return count_common(stack.sizes[depth, side], stack.places[depth, side], stack.words[depth, side], row)


@helper
def _narrow(stack: _Stack, depth: int, row: Bitset) -> None:
    places, words, sizes = stack.places, stack.words, stack.sizes
    for side in range(2):
        node, child = (depth, side), (depth + 1, side)
        sizes[child] = pack_common(sizes[node], places[node], words[node], row, places[child], words[child])


@kernel
def _spread_all(covers: Covers, parts: Array, rows: Bitset) -> None:
    for at in range(len(parts)):
        _spread(covers, parts[at], rows[at])


@helper
def _spread(covers: Covers, part: int, row: Bitset) -> None:
    span = slice(covers.starts[part], covers.starts[part + 1])
    places, words = covers.places[span], covers.words[span]
    for at in range(len(places)):
        row[np.uint32(places[at])] = words[at]


@helper
def _clear(covers: Covers, part: int, row: Bitset) -> None:
    for place in covers.places[covers.starts[part] : covers.starts[part + 1]]:
        row[np.uint32(place)] = 0
