"""Remembers what the background has answered and what each part covers, across seeds and folds."""

import numpy as np

from ilp.deadline import time_left
from ilp.learn.background import Background, Effort
from ilp.learn.bitsets import Array, Bitset
from ilp.learn.index import ABSENT, Index, add_all, grown
from ilp.learn.joins import (
    AGREES,
    ANY_CONSTANTS,
    HOLDS,
    THE_REST,
    WHOLE_TABLE,
    Memo,
    Question,
    call_keys,
    settle,
)
from ilp.learn.modes import CONSTANT

MISSES_PER_BATCH = 50_000
COVER_BYTES = 1 << 29


class Answers:
    """The background's answers. A table of facts is taken whole; anything else is asked call by call."""

    def __init__(self, background: Background) -> None:
        self._background, self._used = background, 0
        self._one_by_one: set[tuple[int, int]] = set()  # modes and bound places that need their constants
        width = 3 + max(len(mode.places) for mode in background.modes)
        misses = np.zeros((MISSES_PER_BATCH + 1, width), np.int64)
        self.memo = Memo(Index.empty(), np.zeros((0, 3), np.int64), np.zeros(0, np.int32), misses)
        self._make_room(0)

    def fetch_missing(self) -> None:
        misses = self.memo.misses[1 : self.memo.misses[0, 0] + 1]
        for mode, bits in sorted(set(zip(misses[:, 1].tolist(), misses[:, 2].tolist(), strict=True))):
            group = misses[(misses[:, 1] == mode) & (misses[:, 2] == bits)]
            bound = (bits >> np.arange(len(self._background.modes[mode].places)) & 1).astype(bool)
            if (table := self._background.table(mode)) is not None:
                self.memo.spans[group[:, 0]] = 0
                self._store_rows(mode, bits, bound, table)
                self._mark(mode, bits | WHOLE_TABLE, np.zeros((1, 0), np.int64))
                continue
            if bits < THE_REST and self._background.is_pure(mode) and (mode, bits) not in self._one_by_one:
                group = self._fetch_for_any_constants(mode, bits, bound, group)
            if len(group):
                effort: Effort = "all" if bits >= THE_REST else "cheap"
                calls = group[:, 3 : 3 + len(bound)][:, bound]
                sizes, more, values = self._background.answers(mode, bound, calls, effort)
                self._store(group[:, 0], sizes, values, int((~bound).sum()))
                self.memo.spans[group[:, 0], 2] = more
        self.memo.misses[0, 0] = 0
        self._make_room(0)

    def _fetch_for_any_constants(self, mode: int, bits: int, bound: Array, misses: Array) -> Array:
        """One call of `split(Word, _, _)` answers for every suffix. Gives the misses that are left."""
        given = bound.copy()
        given[self._background.modes[mode].positions(CONSTANT)] = False
        if (given == bound).all():
            return misses
        calls, which = np.unique(misses[:, 3 : 3 + len(bound)][:, given], axis=0, return_inverse=True)
        sizes, more, values = self._background.answers(mode, given, calls, "if_cheap")
        if more.mean() > 0.5:
            self._one_by_one.add((mode, bits))
        rows = np.empty((sizes.sum(), len(bound)), np.int64)
        rows[:, given] = np.repeat(calls, sizes, axis=0)
        rows[:, ~given] = values.reshape(len(rows), int((~given).sum()))
        answered = more[which.ravel()] == 0
        self.memo.spans[misses[answered, 0]] = 0
        self._store_rows(mode, bits, bound, rows)
        self._mark(mode, bits | ANY_CONSTANTS, calls[more == 0])
        return misses[~answered]

    def _store_rows(self, mode: int, bits: int, bound: Array, rows: Array) -> None:
        """Each row is an answer to the call that has its `bound` places."""
        keys = call_keys(mode, bits, np.ascontiguousarray(rows[:, bound]))
        distinct, sizes = np.unique(keys, return_counts=True)
        self._make_room(len(distinct))
        in_order = rows[:, ~bound][np.argsort(keys, kind="stable")].ravel()
        self._store(add_all(self.memo.calls, distinct), sizes, in_order, int((~bound).sum()))

    def _mark(self, mode: int, bits: int, calls: Array) -> None:
        self._make_room(len(calls))
        add_all(self.memo.calls, call_keys(mode, bits, np.ascontiguousarray(calls)))

    def _store(self, calls: Array, sizes: Array, values: Array, width: int) -> None:
        self.memo.spans[calls, :2] = np.column_stack((self._used + (sizes.cumsum() - sizes) * width, sizes))
        self.memo = self.memo._replace(values=grown(self.memo.values, self._used + len(values)))
        self.memo.values[self._used : self._used + len(values)] = values
        self._used += len(values)

    def _make_room(self, calls: int) -> None:
        index = self.memo.calls.with_room(calls + MISSES_PER_BATCH)
        self.memo = self.memo._replace(calls=index, spans=grown(self.memo.spans, len(index.keys)))


class Prover:
    """For one head mode, whose examples have the values `examples`."""

    def __init__(self, answers: Answers, examples: Array) -> None:
        self._answers, self._examples = answers, np.ascontiguousarray(examples)
        self._forget()

    def _forget(self) -> None:
        self._parts, self._covers = Index.empty(), np.zeros((0, 3, -(-len(self._examples) // 64)), np.uint64)

    def answer(self, question: Question) -> tuple[Bitset, Bitset]:
        """For each body the examples for which it holds, and those to which it gives their own outputs."""
        if self._covers.nbytes > COVER_BYTES:
            self._forget()
        slots = np.full(len(question.bodies), ABSENT)
        self._parts = self._parts.with_room(len(slots))
        self._covers = grown(self._covers, int(self._parts.size[0]) + len(slots))
        while (slots == ABSENT).any():
            time_left()
            settle(question, self._examples, self._answers.memo, self._parts, self._covers, slots)
            self._answers.fetch_missing()
        return self._covers[slots, HOLDS] & question.among, self._covers[slots, AGREES] & question.among
