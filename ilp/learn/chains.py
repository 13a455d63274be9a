"""A language whose literals pass new variables on, as in `has_car(T, C), short(C)`.

As in Progol, the bodies within a seed's bottom clause are tried shortest first, the best ones' children
first. A child covers what its parent does, less what fails the one part that the new literal is in.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf, nextafter

import numpy as np

from ilp.learn.background import Background, NumberedLiteral
from ilp.learn.bitsets import Array, Bitset, counts, members
from ilp.learn.bottom import Bottom
from ilp.learn.joins import Question
from ilp.learn.language import Candidate, Goal, Head, Language, head_variable
from ilp.learn.modes import CONSTANT, INPUT, OUTPUT
from ilp.learn.prover import Answers, Prover
from ilp.learn.scoring import UNLIMITED, scores
from ilp.logic.terms import Term, Var, subterms


@dataclass(frozen=True, slots=True)
class Chain:
    """A whole body as one part. It has all that it needs, so it outlives an interrupted background."""

    body: tuple[Term, ...]
    cover: Bitset = field(compare=False)

    def restrict(self, examples: Bitset) -> Bitset:
        return examples & self.cover

    def literals(self) -> tuple[Term, ...]:
        return self.body

    def is_equality(self) -> bool:
        return False


class ChainLanguage(Language):
    def connect(self, background: Background, body: Sequence[int], answers: Answers) -> ChainLanguage:
        """Bodies take the modes that `background` has under the numbers `body`."""
        self.background, self.body, self.prover = background, body, Prover(answers, self.values)
        self._saturated: dict[int, list[NumberedLiteral]] = {}
        return self

    def best_clauses(self, seeds: Sequence[int], goal: Goal) -> Iterator[tuple[int, Candidate]]:
        for seed in seeds:
            best, floor = None, goal.criterion.floor
            for head in dict.fromkeys((self.head(seed), self.head(seed, open_answers=True))):
                search = _Search(self, head, self._bottom(seed, head), goal)
                # A clause that works its answer out serves new examples too, so it wins a tie.
                if found := search.best_above(nextafter(floor, -inf) if search.is_open else floor):
                    best, floor = found, found.score
            if best:
                yield seed, best

    def _bottom(self, seed: int, head: Head) -> Bottom:
        values, background = self.values[seed].tolist(), self.background
        if seed not in self._saturated or any(map(background.is_recursive, self.body)):
            typed = [(place.type, value) for place, value in zip(self.mode.places, values, strict=True)]
            inputs = [typed[at] for at in self.mode.positions(INPUT)]
            outputs = [typed[at] for at in self.mode.positions(OUTPUT) if at in self.answers]
            layers = min(self.settings.i, self.settings.clauselength - 1)  # deeper literals cannot be reached
            self._saturated[seed] = background.saturate(seed, inputs, outputs, self.body, layers)
        return Bottom.of(head, values, self._saturated[seed], list(background.modes))


class _Search:
    """`outputs` has a bit for each place of the head that the body must compute."""

    def __init__(self, language: ChainLanguage, head: Head, bottom: Bottom, goal: Goal) -> None:
        self.language, self.background = language, language.background
        self.head, self.bottom, self.goal = head, bottom, goal
        self.outputs = sum(1 << at for at in language.answers if head.pattern[at] == at)
        self.is_open = any(head.pattern[at] >= 0 for at in language.answers)
        self.right = language.fitting(head.pattern, language.answers) if self.is_open else goal.right
        self.recursive = [mode for mode in language.body if self.background.is_recursive(mode)]
        self.lazy = [mode for mode in language.body if self.background.is_lazy(mode)]
        self.cut_short: set[tuple[int, ...]] = set()

    def best_above(self, best: float) -> Candidate | None:
        criterion, cover = self.goal.criterion, self.head.cover
        bodies, winner = np.zeros((1, 0), np.int64), None
        gained = (cover & self.goal.gains & self.right)[None]
        lost = (cover & self.goal.losses & ~self.right)[None]
        budget = self.language.settings.nodes or UNLIMITED
        for length in range(criterion.max_length + 1):
            if length:
                bodies, parents = self._evaluate_lazily(
                    *self.bottom.refinements(bodies, budget), gained, lost
                )
                budget -= len(bodies)
                gained = self._holds(bodies, gained[parents])
                hopeful = self._promise(gained, length) > best
                bodies, gained, lost = bodies[hopeful], gained[hopeful], lost[parents[hopeful]]
                is_last = length == criterion.max_length or budget <= 0
                lost = self._holds(bodies, lost, criterion.noise if is_last else UNLIMITED)
            values, allowed = scores(criterion, *self._right_and_wrong(bodies, gained, lost), length)
            if allowed.max(initial=-np.inf) > best:
                best, equal = allowed.max(), bodies[allowed == allowed.max()].tolist()
                winner = self._plainest(equal)
            order = np.argsort(-values, kind="stable")
            order = order[self._promise(gained, length + 1)[order] > best]
            bodies, gained, lost = bodies[order], gained[order], lost[order]
            if budget <= 0 or not len(bodies):
                break
        return None if winner is None else self._candidate(winner, float(best))

    def _plainest(self, bodies: list[list[int]]) -> list[int]:
        """Of equally good bodies, one whose proofs all ended, with the smallest constants."""
        values = [
            [~each for at in body for each in self.bottom.literal(at)[1] if each < 0] for body in bodies
        ]
        numbers = list({number for each in values for number in each})
        terms = zip(numbers, self.background.terms(numbers), strict=True)
        sizes = {number: sum(1 for _ in subterms(term)) - 1 for number, term in terms}
        costs = [
            (tuple(body) in self.cut_short, sum(map(sizes.__getitem__, each)))
            for body, each in zip(bodies, values, strict=True)
        ]
        return bodies[costs.index(min(costs))]

    def _promise(self, gained: Bitset, length: int) -> Array:
        """The score of each body if it lost nothing."""
        return scores(self.goal.criterion, counts(gained), np.zeros(len(gained), np.int64), length)[1]

    def _holds(self, bodies: Array, among: Bitset, enough: int = UNLIMITED) -> Bitset:
        """`among` is within each body's parent's cover. Only Prolog can run a recursive body."""
        if not self.recursive:
            return self.language.prover.answer(Question(self.bottom, bodies, among, 0, enough))[0]
        recursive = np.isin(self.bottom.modes[bodies], self.recursive).any(axis=1)
        plain = Question(self.bottom, bodies[~recursive], among[~recursive], 0, enough)
        holds = np.zeros_like(among)
        holds[~recursive] = self.language.prover.answer(plain)[0]
        for at in np.flatnonzero(recursive & among.any(axis=1)).tolist():
            examples = members(among[at])
            proved, cut_short = self.background.try_clause(self._numbered(bodies[at]), examples)
            np.bitwise_or.at(
                holds[at], examples[proved] >> 6, np.uint64(1) << (examples[proved] & 63).astype(np.uint64)
            )
            if cut_short:
                self.cut_short.add(tuple(bodies[at].tolist()))
        return holds

    def _right_and_wrong(self, bodies: Array, gained: Bitset, lost: Bitset) -> tuple[Array, Array]:
        """A body that computes outputs is right where its first answer is the example's, and else wrong."""
        if not self.outputs:
            return counts(gained), counts(lost)
        complete = np.ones(len(bodies), bool)
        for place in self.language.answers:
            if self.outputs >> place & 1:
                in_use = np.arange(self.bottom.arguments.shape[1]) < self.bottom.widths[:, None]
                complete &= ((self.bottom.arguments == place) & in_use).any(axis=1)[bodies].any(axis=1)
        fires, right = self._run(bodies[complete], self.head.cover & (self.goal.gains | self.goal.losses))
        rights, wrongs = np.zeros((2, len(bodies)), np.int64)
        rights[complete], wrongs[complete] = (
            counts(right & self.goal.gains),
            counts(fires & ~right & self.goal.losses),
        )
        return rights, wrongs

    def _run(self, bodies: Array, examples: Bitset) -> tuple[Bitset, Bitset]:
        among = np.tile(examples, (len(bodies), 1))
        fires, agrees = self.language.prover.answer(
            Question(self.bottom, bodies, among, self.outputs, UNLIMITED)
        )
        return fires, agrees & self.right

    def _evaluate_lazily(
        self, bodies: Array, parents: Array, gained: Bitset, lost: Bitset
    ) -> tuple[Array, Array]:
        """In place of each body that ends in a lazy literal, one for each choice of its constants."""
        if not self.lazy:
            return bodies, parents
        repeats, originals, variants, seen = np.ones(len(bodies), np.int64), [], [], set()
        lazy = np.isin(self.bottom.modes[bodies[:, -1]], self.lazy)
        for at in np.flatnonzero(lazy).tolist():
            last, parent = bodies[at, -1], parents[at]
            mode, arguments = self.bottom.literal(last)
            choices = []
            if (identity := (parent, mode, *[each for each in arguments if each >= 0])) not in seen:
                seen.add(identity)
                sides = members(gained[parent]), members(lost[parent])
                choices = list(self.background.lazy_constants(self._numbered(bodies[at]), *sides))
            repeats[at] = len(choices)
            for constants in choices:
                originals.append(last)
                variants.append(self.bottom.arguments[last].copy())
                variants[-1][self.background.modes[mode].positions(CONSTANT)] = ~constants
        bodies, first = np.repeat(bodies, repeats, axis=0), len(self.bottom.modes)
        if originals:
            bodies[np.repeat(lazy, repeats), -1] = np.arange(first, first + len(originals))
            self.bottom = self.bottom.with_variants(np.array(originals), np.array(variants))
        return bodies, np.repeat(parents, repeats)

    def _numbered(self, body: Sequence[int] | Array) -> list[NumberedLiteral]:
        head = self.background.modes.index(self.head.mode), self.head.pattern
        return [head, *map(self.bottom.literal, body)]

    def _candidate(self, body: list[int], score: float) -> Candidate:
        cover, right = self.head.cover[None], self.right
        if self.outputs:
            cover, (right,) = self._run(np.array([body]), self.head.cover)
        else:
            for length in range(1, len(body) + 1):
                cover = self._holds(np.array([body[:length]]), cover)
        literals = self._numbered(body)[1:]
        arguments = list(dict.fromkeys(each for _, entries in literals for each in entries))
        constants = [each for each in arguments if each < 0]
        spelt: dict[int, Term] = {each: Var(f"V{at}") for at, each in enumerate(arguments)}
        spelt |= {at: head_variable(at) for at in range(len(self.head.pattern))}
        spelt |= zip(constants, self.background.terms([~each for each in constants]), strict=True)
        terms = tuple(
            self.background.modes[mode].literal(map(spelt.__getitem__, each)) for mode, each in literals
        )
        return Candidate(self.head, (Chain(terms, cover[0]),) if body else (), self.goal.label, right, score)
