"""The flat search and the learners, against brute force on random tables of properties."""

from itertools import combinations
from math import inf, sqrt

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ilp.learn.bitsets import bitset, flags
from ilp.learn.flat import FlatLanguage, Solutions
from ilp.learn.learners import learn
from ilp.learn.modes import Mode, read_declarations
from ilp.learn.settings import EVALFNS, LEARNERS, Settings
from ilp.learn.task import Task
from ilp.learn.workers import workers

SLOTS, WORDS, PROPERTIES = 3, 12, 5
HEAD, BODY = (Mode.declare("*", each.term) for each in read_declarations("p(+w, +w, +w). has(+w, #kind)."))


class World:
    """Random words with random properties. The class depends on two of them, with noise."""

    def __init__(self, seed, size, **settings):
        random = np.random.default_rng(seed)
        self.has = random.random((WORDS, PROPERTIES)) < 0.5
        self.values = random.integers(WORDS, size=(size, SLOTS))
        planted = self.holds((0, 0)) & self.holds((1, 1))
        self.labels = (planted == (random.random(size) < 0.15)).astype(int)
        self.settings = Settings(splitvars=True, nodes=None).updated(**settings)
        everything = np.ones(size, bool)
        language = FlatLanguage(HEAD, self.values, everything, str, self.settings).tabulate(
            [BODY], self.solve
        )
        self.task = Task(
            languages=[language],
            labels=self.labels,
            training=bitset(everything),
            settings=self.settings,
            order=np.arange(size),
        )

    def solve(self, mode, inputs):
        return Solutions(*np.nonzero(self.has[inputs[:, 0]]), lambda code: (code,))

    def holds(self, literal):
        slot, kind = literal
        return self.has[self.values[:, slot], kind]

    def cover(self, body):
        return np.all([np.ones(len(self.values), bool), *map(self.holds, body)], axis=0)

    def cover_of(self, clause):
        return self.cover([(clause.head.args.index(goal.args[0]), goal.args[1]) for goal in clause.body])

    def score(self, cover, label, length):
        settings, prior = self.settings, (self.labels == label).mean()
        right, wrong = (
            int((cover & (self.labels == label)).sum()),
            int((cover & (self.labels != label)).sum()),
        )
        too_noisy = settings.noise is not None and wrong > settings.noise
        if right < settings.minpos or too_noisy or right / (right + wrong) < settings.minacc:
            return -inf
        wrong += settings.literal_cost * length
        total, m = right + wrong, settings.m
        return {
            "coverage": right - wrong,
            "compression": right - wrong - length,
            "accuracy": right / total,
            "laplace": (right + 1) / (total + 2),
            "mestimate": (right + m * prior) / (total + m),
            "auto_m": (right + sqrt(total) * prior) / (total + sqrt(total)),
            "wracc": total / len(cover) * (right / total - prior),
            "contrast": (right - wrong) / sqrt(total + m),
        }[settings.evalfn]

    def best_score(self, seed):
        bottom = [
            (slot, kind)
            for slot in range(SLOTS)
            for kind in range(PROPERTIES)
            if self.holds((slot, kind))[seed]
        ]
        bodies = (body for size in range(self.settings.clauselength) for body in combinations(bottom, size))
        if self.settings.one_literal_per_input:
            bodies = (body for body in bodies if len(dict(body)) == len(body))
        return max(self.score(self.cover(body), self.labels[seed], len(body)) for body in bodies)


@given(
    seed=st.integers(0, 10**6),
    size=st.sampled_from([1, 7, 64, 65, 511, 513, 1300]),
    settings=st.fixed_dictionaries(
        {
            "evalfn": st.sampled_from(EVALFNS),
            "m": st.sampled_from([1, 10]),
            "clauselength": st.integers(1, 5),
            "noise": st.sampled_from([0, 3, None]),
            "minacc": st.sampled_from([0, 0.6, 0.85]),
            "minpos": st.integers(1, 4),
            "literal_cost": st.sampled_from([0, 1.5]),
            "one_literal_per_input": st.booleans(),
        }
    ),
)
def test_the_best_clause_is_that_of_brute_force(seed, size, settings):
    world = World(seed, size, **settings)
    task = world.task
    for example in range(min(size, 4)):
        label = int(world.labels[example])
        found = task.best_clause(example, task.goal(label, gains=task.training, losses=task.training))
        assert (found.score if found else -inf) == pytest.approx(world.best_score(example), abs=1e-7)
        if found:
            cover = world.cover_of(found.clause())
            assert cover[example]
            assert (cover == flags(found.cover(), size)).all()
            assert world.score(cover, label, len(found.parts)) == pytest.approx(found.score, abs=1e-7)


@given(seed=st.integers(0, 10**6), learner=st.sampled_from(LEARNERS[:3]))
def test_rules_carry_their_true_counts(seed, learner):
    world = World(seed, 200, noise=None, minacc=0.6, minpos=2)
    reaching = np.ones(200, bool)
    rules = learn(world.task, learner).rules
    assert rules
    for rule in rules:
        cover = world.cover_of(rule.clause) & reaching
        assert rule.right == (cover & (world.labels == rule.label)).sum()
        assert rule.wrong == (cover & (world.labels != rule.label)).sum()
        if learner == "clog":
            reaching &= ~cover


def decisions(world, rules):
    """By the first rule that holds; -1 where none does."""
    decided = np.full(len(world.labels), -1)
    for rule in reversed(rules):
        decided[world.cover_of(rule.clause)] = rule.label
    return decided


@pytest.mark.parametrize("learner", LEARNERS[:3])
def test_a_planted_rule_is_found_through_the_noise(learner):
    world = World(3, 1500, noise=None, minacc=0.75, minpos=20, prune=5)
    planted = world.holds((0, 0)) & world.holds((1, 1))
    assert 0.1 < planted.mean() < 0.5
    assert ((decisions(world, learn(world.task, learner).rules) == 0) == planted).mean() > 0.97


@given(seed=st.integers(0, 10**6))
def test_each_clause_left_in_a_pruned_list_earns_its_place(seed):
    world = World(seed, 300, noise=None, prune=2)
    rules = learn(world.task, "clog").rules
    right = (decisions(world, rules) == world.labels).sum()
    for at in range(len(rules)):
        assert (decisions(world, rules[:at] + rules[at + 1 :]) == world.labels).sum() <= right - 2


def test_clog_ends_where_examples_contradict_each_other():
    world = World(0, 5000, noise=None)  # more rows than there are triples of words
    rules = learn(world.task, "clog").rules
    assert 0.8 < (decisions(world, rules) == world.labels).mean() < 1


def test_weighted_gives_calibrated_probabilities():
    world = World(3, 5000, noise=None, evalfn="contrast", m=10, minpos=2, seeds=50)
    odds = sum(
        each.weight * (1 - 2 * each.label) * world.cover_of(each.clause)
        for each in learn(world.task, "weighted").rules
    )
    planted, probability = world.holds((0, 0)) & world.holds((1, 1)), 1 / (1 + np.exp(-odds))
    assert probability[planted].mean() == pytest.approx(0.85, abs=0.04)
    assert probability[~planted].mean() == pytest.approx(0.15, abs=0.04)


def test_any_number_of_threads_gives_the_same_rules():
    def rules(threads):
        with workers(threads):
            learnt = learn(World(1, 3000, noise=None, minacc=0.7).task, "progol-max")
        return [(rule.clause, rule.weight) for rule in learnt.rules]

    assert rules(1) == rules(2) == rules(5) != []
