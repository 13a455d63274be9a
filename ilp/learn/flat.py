"""A language whose literals take only the head's variables, so that each literal is a part.

The background is asked once about each distinct input, and its answers are turned round into
the cover of every literal that any seed could use.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from ilp.learn.bitsets import Array, Bitset, Covers, members
from ilp.learn.covers import intersections, transpose
from ilp.learn.language import Candidate, Goal, Head, Language, Listed, head_variable
from ilp.learn.modes import CONSTANT, INPUT, Mode
from ilp.learn.scoring import Criterion
from ilp.learn.search import NO_PART, Parts, best_combinations
from ilp.learn.workers import run_jobs
from ilp.logic.terms import Term

SEEDS_PER_JOB = 200


class Solutions(NamedTuple):
    """Input number `rows[k]` satisfies the literal with the `constants` numbered `codes[k]`.

    Of literals with equal covers the one with the lowest code is kept.
    """

    rows: Array
    codes: Array
    constants: Callable[[int], Sequence[Term]]


type Solver = Callable[[Mode, Array], Solutions]


def equality_solutions(inputs: Array, term: Callable[[int], Term]) -> Solutions:
    """For `+a = #a`, which has one input, and for `+a = +a`."""
    if inputs.shape[1] == 1:
        rows, values = np.arange(len(inputs)), [term(number) for number in inputs[:, 0].tolist()]
        return Solutions(rows, rows, lambda code: (values[code],))
    rows = np.flatnonzero(inputs[:, 0] == inputs[:, 1])
    return Solutions(rows, np.zeros_like(rows), lambda code: ())


class _Source(NamedTuple):
    mode: Mode
    inputs: tuple[int, ...]
    constants: Callable[[int], Sequence[Term]]


class Literal(NamedTuple):
    language: FlatLanguage
    number: int

    def restrict(self, examples: Bitset) -> Bitset:
        return self.language.parts.restrict(examples, self.number)

    def is_equality(self) -> bool:
        return self.number in self.language.equalities

    def literals(self) -> tuple[Term, ...]:
        source, code = self.language.origins[self.number].tolist()
        mode, inputs, constants = self.language.sources[source]
        variables, values = map(head_variable, inputs), iter(constants(code))
        return (mode.literal(next(variables if role == INPUT else values) for role, _ in mode.places),)


class FlatLanguage(Language):
    def tabulate(self, body: Sequence[Mode], solve: Solver) -> FlatLanguage:
        """Find every literal's cover. `solve(mode, inputs)` answers for rows of numbered inputs."""
        self.sources: list[_Source] = []
        keys, origins, rivals, pairs = [], [], [], []
        key_total = part_total = 0
        for group, (inputs, modes) in enumerate(self._modes_by_inputs(body).items()):
            distinct, key = distinct_rows(self.values[:, inputs], self.matching)
            rows, literals, origin = self._solve_all(modes, inputs, distinct, solve)
            sizes = np.bincount(key, minlength=len(distinct) + 1)
            kept = _worth_keeping(rows, literals, len(origin), sizes, self.settings.minpos)
            numbers = np.full(len(origin), NO_PART, np.int32)
            numbers[kept] = np.arange(part_total, part_total + len(kept))
            useful = numbers[literals] != NO_PART
            pairs.append((rows[useful] + key_total, numbers[literals[useful]]))
            keys.append(key + key_total)
            origins.append(origin[kept])
            rivals.append(np.full(len(kept), group if self.settings.one_literal_per_input else -1))
            key_total, part_total = key_total + len(sizes), part_total + len(kept)

        self.keys, self.origins = np.column_stack(keys), np.concatenate(origins)
        is_equality = np.array([source.mode.signature == ("=", 2) for source in self.sources], bool)
        self.equalities = frozenset(np.flatnonzero(is_equality[self.origins[:, 0]]).tolist())
        owners, owned = (np.concatenate(side) for side in zip(*pairs, strict=True))
        key_starts = np.concatenate(([0], np.bincount(owners, minlength=key_total).cumsum()))
        by_key = owned[np.argsort(owners, kind="stable")]
        covers = Covers(*transpose(self.keys, key_starts, by_key, part_total))
        self.parts = Parts.of(covers, np.concatenate(rivals), key_starts, by_key, len(self.keys))
        return self

    def _modes_by_inputs(self, body: Sequence[Mode]) -> dict[tuple[int, ...], list[Mode]]:
        groups: dict[tuple[int, ...], list[Mode]] = {(): []}
        usable = [at for at in self.mode.positions(INPUT) if at not in self.answers]
        for mode in body:
            types = [place.type for place in mode.places if place.role == INPUT]
            for inputs in product(*([at for at in usable if self.mode.places[at].type == t] for t in types)):
                if not (mode.signature == ("=", 2) and len(inputs) == 2 and inputs[0] >= inputs[1]):
                    groups.setdefault(inputs, []).append(mode)
        return dict(sorted(groups.items()))

    def _solve_all(
        self, modes: list[Mode], inputs: tuple[int, ...], distinct: Array, solve: Solver
    ) -> tuple[Array, Array, Array]:
        """The (input, literal) pairs that hold, and each literal's source and code."""
        nothing = np.zeros(0, np.int64)
        rows, literals, origins, total = [nothing], [nothing], [nothing.reshape(0, 2)], 0
        for mode in modes:
            found = solve(mode, distinct)
            size = int(found.codes.max(initial=-1)) + 1
            rows.append(found.rows)
            literals.append(found.codes + total)
            origins.append(np.column_stack((np.full(size, len(self.sources)), np.arange(size))))
            self.sources.append(_Source(mode, inputs, found.constants))
            total += size
        return np.concatenate(rows), np.concatenate(literals), np.concatenate(origins)

    def short_clauses(self, among: Bitset) -> Listed:
        if self.mode.positions(CONSTANT) or self.settings.clauselength < 2 or not self.matching.any():
            return super().short_clauses(among)
        head = self._head(tuple(range(len(self.mode.places))))
        literals = [Literal(self, number) for number in range(len(self.origins))]
        everything = members(head.cover & among)
        clauses, sizes, covered = [Candidate(head, (), 0, among)], [np.array([len(everything)])], [everything]
        for fixed in [None, *sorted(self.equalities)][: None if self.settings.clauselength > 2 else 1]:
            within = head.cover & (among if fixed is None else literals[fixed].restrict(among))
            numbers, *cover = intersections(self.parts.covers, within, max(self.settings.minpos, 1))
            for number in numbers.tolist():
                body = (number,) if fixed is None else sorted((fixed, number))
                clauses.append(Candidate(head, tuple([literals[each] for each in body]), 0, among))
            sizes.append(cover[0])
            covered.append(cover[1])
        return Listed(
            clauses, np.concatenate(sizes), np.concatenate(covered, dtype=np.uint32, casting="unsafe")
        )

    def best_clauses(self, seeds: Sequence[int], goal: Goal) -> Iterator[tuple[int, Candidate]]:
        by_head: dict[Head, list[int]] = defaultdict(list)
        for seed in sorted(seeds):  # neighbours are alike, and share more of their search
            by_head[self.head(seed)].append(seed)
        batches, jobs = [], []
        for head, sharing in by_head.items():
            right, wrong = head.cover & goal.gains & goal.right, head.cover & goal.losses & ~goal.right
            for start in range(0, len(sharing), SEEDS_PER_JOB):
                batch = sharing[start : start + SEEDS_PER_JOB]
                batches.append((head, batch))
                jobs.append(_Job(self.keys[batch], right, wrong, goal.criterion))
        for (head, batch), (scores, bodies) in zip(batches, run_jobs(_run, self.parts, jobs), strict=True):
            for seed, score, body in zip(batch, scores.tolist(), bodies.tolist(), strict=True):
                if score > -np.inf:
                    parts = tuple([Literal(self, number) for number in sorted(body) if number != NO_PART])
                    yield seed, Candidate(head, parts, goal.label, goal.right, score)


class _Job:
    def __init__(self, seeds: Array, right: Bitset, wrong: Bitset, criterion: Criterion) -> None:
        self.arguments = seeds, right, wrong, criterion


def _run(parts: Parts, job: _Job) -> tuple[Array, Array]:
    return best_combinations(parts, *job.arguments)


def distinct_rows(values: Array, matching: Array) -> tuple[Array, Array]:
    """The distinct matching rows, and each example's number among them (one past them if none)."""
    values = values[matching]
    first, numbers = np.arange(min(len(values), 1)), np.zeros(len(values), np.int64)
    for column in values.T:
        combined = numbers * (int(column.max(initial=0)) + 1) + column
        _, first, numbers = np.unique(combined, return_index=True, return_inverse=True)
    key = np.full(len(matching), len(first))
    key[matching] = numbers
    return values[first], key


def _worth_keeping(rows: Array, literals: Array, total: int, sizes: Array, minpos: int) -> Array:
    """The literals that cover enough examples, and of those with equal covers the first."""
    covered = np.bincount(literals, sizes[rows], minlength=total)
    fingerprints = np.zeros(total, np.uint64)
    np.add.at(fingerprints, literals, np.random.PCG64(0).random_raw(len(sizes))[rows])
    wide = np.flatnonzero(covered >= max(minpos, 1))
    return wide[np.sort(np.unique(fingerprints[wide], return_index=True)[1])]
