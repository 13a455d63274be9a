"""Progol: cover the examples of each class with the best clauses that generalise them.

Like every learner, these add to `theory` as they go, so that an interrupted run leaves its work.
"""

from ilp.learn.bitsets import Bitset, has
from ilp.learn.language import Candidate
from ilp.learn.task import Task
from ilp.progress import Advance, progress


def progol(task: Task, theory: list[Candidate]) -> None:
    """Take a seed, add the best clause within its bottom clause, and remove what that covers."""
    for label in task.classes():
        uncovered = task.examples(label)
        seeds = task.seeds(uncovered)
        with progress("Covering", len(seeds)) as advance:
            uncovered = _cover(task, label, seeds, uncovered, theory, advance)
        if task.admit:  # a recursive clause can help only once its base case is there
            uncovered = _cover(task, label, seeds, uncovered, theory, lambda steps: None, facts=True)
        theory.extend(fact for seed in seeds if has(uncovered, seed) and (fact := task.fact(seed)))


def _cover(
    task: Task,
    label: int,
    seeds: list[int],
    uncovered: Bitset,
    theory: list[Candidate],
    advance: Advance,
    *,
    facts: bool = False,
) -> Bitset:
    failures = 0
    for seed in seeds:
        advance(1)
        if not has(uncovered, seed):
            continue
        clause = task.best_clause(seed, task.goal(label, gains=uncovered, losses=task.training))
        if clause := clause or (task.fact(seed) if facts else None):
            theory.append(clause)
            uncovered, failures = uncovered & ~(task.admit(clause) if task.admit else clause.cover()), 0
        else:
            failures += 1
        if failures == task.settings.patience:
            break
    return uncovered


def progol_max(task: Task, theory: list[Candidate]) -> None:
    """Add the best clause of every seed. Nothing is removed, so the seeds are independent."""
    for label in task.classes():
        seeds, known = task.seeds(task.examples(label)), set()
        unexplained = dict.fromkeys(seeds)
        goal = task.goal(label, gains=task.training, losses=task.training)
        with progress("Seeds", len(seeds)) as advance:
            for seed, clause in task.best_clauses(seeds, goal):
                advance(1)
                unexplained.pop(seed, None)
                if clause not in known:
                    known.add(clause)
                    theory.append(clause)
                    if task.admit:
                        task.admit(clause)
        theory.extend(fact for seed in unexplained if (fact := task.fact(seed)))
