"""Remembers what the background has answered and what each part covers, across seeds and folds."""

import numpy as np

from ilp.deadline import time_left
from ilp.learn.background import Background
from ilp.learn.bitsets import Array, Bitset
from ilp.learn.index import ABSENT, Index, add_all, grown
from ilp.learn.joins import AGREES, HOLDS, THE_REST, WHOLE_TABLE, Memo, Question, call_keys, settle

MISSES_PER_BATCH = 50_000
COVER_BYTES = 1 << 29


class Answers:
    """The background's answers. A table of facts is taken whole; anything else is asked call by call."""

    def __init__(self, background: Background) -> None:
        self._background, self._used = background, 0
        width = 3 + max(len(mode.places) for mode in background.modes)
        misses = np.zeros((MISSES_PER_BATCH + 1, width), np.int64)
        self.memo = Memo(Index.empty(), np.zeros((0, 3), np.int64), np.zeros(0, np.int32), misses)
        self._make_room(0)

    def fetch_missing(self) -> None:
        misses = self.memo.misses[1 : self.memo.misses[0, 0] + 1]
        for mode, bits in sorted(set(zip(misses[:, 1].tolist(), misses[:, 2].tolist(), strict=True))):
            group = misses[(misses[:, 1] == mode) & (misses[:, 2] == bits)]
            bound = (bits >> np.arange(len(self._background.modes[mode].places)) & 1).astype(bool)
            if (table := self._background.table(mode)) is None:
                calls = group[:, 3 : 3 + len(bound)][:, bound]
                sizes, more, values = self._background.answers(mode, bound, calls, in_full=bits >= THE_REST)
                self._store(group[:, 0], sizes, values, int((~bound).sum()))
                self.memo.spans[group[:, 0], 2] = more
            else:
                self.memo.spans[group[:, 0]] = 0
                self._store_table(mode, bits, table[:, bound], table[:, ~bound])
        self.memo.misses[0, 0] = 0
        self._make_room(0)

    def _store_table(self, mode: int, bits: int, given: Array, free: Array) -> None:
        keys = call_keys(mode, bits, np.ascontiguousarray(given))
        distinct, sizes = np.unique(keys, return_counts=True)
        self._make_room(len(distinct) + 1)
        add_all(self.memo.calls, call_keys(mode, bits | WHOLE_TABLE, np.zeros((1, 0), np.int64)))
        in_order = free[np.argsort(keys, kind="stable")].ravel()
        self._store(add_all(self.memo.calls, distinct), sizes, in_order, free.shape[1])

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
