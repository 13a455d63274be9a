"""CLOG: a first-order decision list, grown upwards from the general to the specific."""

from math import nextafter

from ilp.learn.bitsets import Bitset, count, has
from ilp.learn.language import Candidate
from ilp.learn.task import Task
from ilp.progress import progress

MAJORITY = nextafter(0.5, 1)


def clog(task: Task, theory: list[Candidate]) -> None:
    """Prepend a pending example's best generalisation, and put back what that breaks.

    A clause must solve more pending examples than it breaks solved ones. So the solved grow with
    each clause, and the list ends even where examples contradict each other.
    """
    solved = task.right_by_default()
    fruitless: set[int] = set()
    while seeds := [seed for seed in task.seeds(task.training & ~solved) if seed not in fruitless]:
        failures = 0
        with progress("Pending examples", len(seeds)) as advance:
            for seed in seeds:
                advance(1)
                if has(solved, seed):
                    continue
                if clause := _best_generalisation(task, seed, solved):
                    theory.insert(0, clause)
                    covered = clause.cover() & task.training
                    solved, failures = solved & ~covered | covered & clause.right, 0
                else:
                    fruitless.add(seed)
                    failures += 1
                if failures == task.settings.patience:
                    return


def _best_generalisation(task: Task, seed: int, solved: Bitset) -> Candidate | None:
    pending = task.training & ~solved
    goal = task.goal(int(task.labels[seed]), gains=pending, losses=solved)
    criterion = goal.criterion._replace(minacc=max(goal.criterion.minacc, MAJORITY))
    if clause := task.best_clause(seed, goal._replace(criterion=criterion)):
        return clause
    if fact := task.fact(seed):
        covered = fact.cover()
        return fact if count(covered & pending & fact.right) > count(covered & solved & ~fact.right) else None
    return None
