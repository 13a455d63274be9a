"""What a learner is given: labelled examples, and the languages in which to describe them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import inf

import numpy as np

from ilp.learn.bitsets import Array, Bitset, bitset, count, flags
from ilp.learn.language import Candidate, Goal, Language
from ilp.learn.scoring import Criterion, flawless_score
from ilp.learn.settings import Settings


@dataclass(eq=False, kw_only=True)
class Task:
    """Only the `training` examples are learnt from, so the folds of a task share what it has computed.

    `default` is the class that an example gets when no rule covers it, and that needs no rules.
    With `keeps_facts`, a seed that no rule generalises enters the theory as it is. `admit` is set in
    a recursive task: it adds a clause to the background and gives the whole theory's cover.
    """

    languages: Sequence[Language]
    labels: Array
    training: Bitset
    settings: Settings
    order: Array
    default: int | None = None
    keeps_facts: bool = False
    admit: Callable[[Candidate], Bitset] | None = None
    weights: Array | None = None
    shares: Array | None = None
    _classes: dict[int, tuple[Bitset, Criterion]] = field(default_factory=dict, init=False)

    def __len__(self) -> int:
        return len(self.labels)

    def classes(self) -> list[int]:
        """The classes that need rules."""
        present = np.flatnonzero(np.bincount(self.labels[flags(self.training, len(self))]))
        return [label for label in present.tolist() if label != self.default]

    def examples(self, label: int) -> Bitset:
        return self._class(label)[0]

    def criterion(self, label: int) -> Criterion:
        return self._class(label)[1]

    def right_by_default(self) -> Bitset:
        return np.zeros_like(self.training) if self.default is None else self.examples(self.default)

    def seeds(self, among: Bitset) -> list[int]:
        """Examples to start from, in the task's order; the `seeds` setting bounds their number."""
        return self.order[flags(among, len(self))[self.order]][: self.settings.seeds].tolist()

    def goal(self, label: int, *, gains: Bitset, losses: Bitset) -> Goal:
        right, criterion = self._class(label)
        return Goal(label, right, gains, losses, criterion)

    def best_clauses(self, seeds: Sequence[int], goal: Goal) -> Iterator[tuple[int, Candidate]]:
        """Each seed's best clause, once for each head mode in which it has one."""
        for language in self.languages:
            yield from language.best_clauses([seed for seed in seeds if language.matching[seed]], goal)

    def best_clause(self, seed: int, goal: Goal) -> Candidate | None:
        found = (clause for _, clause in self.best_clauses([seed], goal))
        return max(found, key=lambda clause: clause.score, default=None)

    def fact(self, seed: int) -> Candidate | None:
        """The seed as a clause of its own, where the task keeps facts."""
        if not self.keeps_facts:
            return None
        label = int(self.labels[seed])
        language = next(each for each in self.languages if each.matching[seed])
        return Candidate(language.fact(seed), (), label, self.examples(label))

    def _class(self, label: int) -> tuple[Bitset, Criterion]:
        if label not in self._classes:
            right = bitset(self.labels == label) & self.training
            criterion = Criterion.of(self.settings, count(right), count(self.training))
            # As in Aleph, a rule has to do better than the seed as a clause of its own.
            floor = max(criterion.floor, flawless_score(criterion, 1, 1) if self.keeps_facts else -inf)
            self._classes[label] = right, criterion._replace(floor=floor)
        return self._classes[label]
