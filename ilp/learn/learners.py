"""Runs a learner by name, and turns its clauses into rules with their counts."""

from dataclasses import dataclass
from math import log as ln

from ilp.deadline import OutOfTime
from ilp.learn.bitsets import Bitset, count
from ilp.learn.clog import clog
from ilp.learn.language import Candidate, Head
from ilp.learn.progol import progol, progol_max
from ilp.learn.pruning import prune, with_generalisations
from ilp.learn.ranking import ranked
from ilp.learn.settings import LEARNERS
from ilp.learn.task import Task
from ilp.learn.weighted import weighted
from ilp.logic.terms import Clause
from ilp.progress import log

_LEARNERS = dict(zip(LEARNERS, (progol, progol_max, clog, weighted), strict=True))


@dataclass(frozen=True, slots=True)
class LearntRule:
    """A clause for the class `label`, and the training examples that it gets right and wrong.

    In a decision list only the examples that reach the clause count. `weight` is in log odds.
    """

    clause: Clause
    head: Head
    label: int
    right: int
    wrong: int
    weight: float | None


@dataclass(frozen=True, slots=True)
class Learnt:
    """`stopped` says why the learner did not finish, if it did not."""

    rules: list[LearntRule]
    uncovered: Bitset
    stopped: str


def learn(task: Task, learner: str) -> Learnt:
    """Past the time limit, or at Ctrl-C, this gives the theory so far."""
    clauses: list[Candidate] = []
    stopped = ""
    try:
        _LEARNERS[learner](task, clauses)
    except (OutOfTime, KeyboardInterrupt) as reason:
        if not clauses:
            raise
        stopped = "timeout" if isinstance(reason, OutOfTime) else "interrupt"
        log.warning("Stopped early (%s): this is the theory so far.", stopped)
    if learner != "weighted":
        is_list = learner == "clog"
        clauses = _pruned(task, _ordered(task, clauses, is_list=is_list), least_worth=int(is_list))

    rules, uncovered = [], task.training
    for clause in clauses:
        cover = clause.cover()
        counted = cover & (uncovered if learner == "clog" else task.training)
        right = count(counted & clause.right)
        rules.append(
            LearntRule(
                clause.clause(), clause.head, clause.label, right, count(counted) - right, clause.weight
            )
        )
        uncovered = uncovered & ~cover
    return Learnt(rules, uncovered, stopped)


def log_odds(right: int, wrong: int) -> float:
    """Of Laplace's estimate of a rule's precision."""
    return ln((right + 1) / (wrong + 1))


def _ordered(task: Task, clauses: list[Candidate], *, is_list: bool) -> list[Candidate]:
    """The clauses of competing classes, in the order in which they decide."""
    if task.settings.generalise:
        clauses = with_generalisations(task, clauses)
    elif is_list or task.default is not None:
        return clauses
    return ranked(clauses, task.training, task.labels, task.settings.literal_cost)


def _pruned(task: Task, clauses: list[Candidate], least_worth: int) -> list[Candidate]:
    worth, most = max(task.settings.prune, least_worth), task.settings.max_rules
    if not clauses or not (worth or most):
        return clauses
    if task.admit:
        log.warning("A recursive theory is not pruned, since its clauses depend on each other.")
        return clauses
    return prune(clauses, task.training, task.right_by_default(), worth=worth or -len(task), most=most)
