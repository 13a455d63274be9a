"""Says why a task gave no rule."""

from collections.abc import Iterator, Sequence
from math import floor, inf

from ilp.general.background import PrologBackground
from ilp.general.declarations import Declarations, called, spelt
from ilp.learn.bitsets import count
from ilp.learn.modes import INPUT, OUTPUT, Mode
from ilp.learn.scoring import COVERAGE, UNLIMITED
from ilp.learn.task import Task

SEEDS_TRIED = 20


def faults_in_modes(declarations: Declarations, background: PrologBackground) -> Iterator[str]:
    """What can be seen before learning. Each keeps some mode from ever being used."""
    for head in background.heads:
        target, body = spelt(head.signature), declarations.body_for(head)
        if not declarations.bodies:
            yield "There is no modeb, so a clause can have no body."
        elif not body:
            example = f":- determination({target}, {spelt(declarations.bodies[0].signature)})."
            yield f"No determination links {target} to a modeb. Add one for each predicate, as in `{example}`"
        for mode in body:
            if kinds := sorted(_input_types(mode) - _produced_types(head, body)):
                yield f"{_at(declarations, mode)} needs a +{kinds[0]}, a type that nothing produces."
    for mode in declarations.bodies:
        if is_undefined(background, mode):
            yield f"{_at(declarations, mode)} calls {spelt(called(mode))}, which is not defined."


def is_undefined(background: PrologBackground, mode: Mode) -> bool:
    return (
        background.kinds[background.modes.index(mode)] == "undefined"
        and called(mode) not in background.targets
    )


def reasons(declarations: Declarations, background: PrologBackground, task: Task) -> list[str]:
    """Everything that may be why learning found no rule."""
    best = list(_settings_unmet(task))
    found = [*faults_in_modes(declarations, background), *background.prolog.notes]
    allowed = [mode for head in background.heads for mode in declarations.body_for(head)]
    for mode in declarations.bodies:
        if any(line.startswith(_at(declarations, mode)) for line in found):
            continue
        if mode in allowed and background.modes.index(mode) not in background.answered:
            found.append(
                f"{_at(declarations, mode)} never succeeds for an example (with i={task.settings.i})."
            )
        elif allowed and mode not in allowed and called(mode) not in background.targets:
            found.append(f"{_at(declarations, mode)} has no determination.")
    return list(dict.fromkeys(found + best))


def _at(declarations: Declarations, mode: Mode) -> str:
    file, line = declarations.places[mode]
    return f"{file}:{line}: the mode {mode}"


def _input_types(mode: Mode) -> set[str]:
    return {kind for role, kind in mode.places if role == INPUT}


def _produced_types(head: Mode, body: Sequence[Mode]) -> set[str]:
    known = _input_types(head)
    for _ in body:
        known |= {
            kind
            for mode in body
            if _input_types(mode) <= known
            for role, kind in mode.places
            if role == OUTPUT
        }
    return known


def _settings_unmet(task: Task) -> Iterator[str]:
    """Search again with the limits off, and name those that the best clause breaks."""
    label, settings = task.classes()[0], task.settings
    goal = task.goal(label, gains=task.training, losses=task.training)
    free = goal.criterion._replace(evalfn=COVERAGE, noise=UNLIMITED, minacc=0.0, minpos=2, floor=-inf)
    seeds = task.seeds(goal.right)
    clauses = [
        each
        for _, each in task.best_clauses(
            seeds[:: len(seeds) // SEEDS_TRIED + 1], goal._replace(criterion=free)
        )
    ]
    best = max(clauses, key=lambda clause: clause.score, default=None)
    if best is None or not best.parts:
        limits = f"clauselength={settings.clauselength}, i={settings.i} and nodes={settings.nodes}"
        yield f"Within {limits}, no clause that covers two examples does better than one with no body."
        return
    covered = best.cover() & task.training
    right, wrong = count(covered & best.right), count(covered & ~best.right)
    unmet = {
        f"noise={settings.noise}": settings.noise is not None
        and wrong > settings.noise
        and f"--noise {wrong}",
        f"minacc={settings.minacc}": right < settings.minacc * (right + wrong)
        and f"--minacc {floor(100 * right / (right + wrong)) / 100}",
        f"minpos={settings.minpos}": right < settings.minpos and f"--minpos {right}",
    }
    unmet = {setting: remedy for setting, remedy in unmet.items() if remedy}
    summary = f"The best clause covers {right} positive and {wrong} negative examples"
    if unmet:
        yield f"{summary}, which {' and '.join(unmet)} rules out. Try {' '.join(map(str, unmet.values()))}."
    else:
        yield f"{summary}, and scores too little by evalfn={settings.evalfn}, with minscore={settings.minscore}."
