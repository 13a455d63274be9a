"""Says why a task gave no rule."""

from collections.abc import Iterator, Sequence
from math import floor, inf

from ilp.general.background import PrologBackground
from ilp.general.declarations import Declarations, called, spelt
from ilp.learn.bitsets import count
from ilp.learn.modes import CONSTANT, INPUT, OUTPUT, Mode
from ilp.learn.scoring import COVERAGE, UNLIMITED
from ilp.learn.settings import Settings
from ilp.learn.task import Task
from wordnet_bk.predicates import PREDICATES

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
            hint = " Add `:- use_wordnet.`" if called(mode)[0] in PREDICATES else ""
            yield f"{_at(declarations, mode)} calls {spelt(called(mode))}, which is not defined.{hint}"


def is_undefined(background: PrologBackground, mode: Mode) -> bool:
    return (
        background.kinds[background.modes.index(mode)] == "undefined"
        and called(mode) not in background.targets
    )


def reasons(declarations: Declarations, background: PrologBackground, task: Task) -> list[str]:
    """Everything that may be why learning found no rule. The task's languages must heed no minpos."""
    best = list(_settings_unmet(task))
    found = [*faults_in_modes(declarations, background), *background.prolog.notes]
    allowed = [mode for head in background.heads for mode in declarations.body_for(head)]
    for mode in declarations.bodies:
        at = _at(declarations, mode)
        if any(line.startswith(at) for line in found):
            continue
        if mode in allowed and background.modes.index(mode) not in background.answered:
            found.append(f"{at} {_why_unused(background, mode, task.settings)}")
        elif allowed and mode not in allowed and called(mode) not in background.targets:
            found.append(f"{at} has no determination.")
    with_modes = {each for mode in declarations.bodies for each in (mode.signature, called(mode))}
    for (target, predicate), place in declarations.determinations.items():
        if target in background.targets and with_modes and predicate not in {target, *with_modes}:
            found.append(f"{place}: {spelt(predicate)} has a determination but no modeb.")
    if both := _contradictions(background):
        found.append(f"{both} example{'s are' if both > 1 else ' is'} both positive and negative.")
    return list(dict.fromkeys(found + best if background.answered or not found else found))


def _why_unused(background: PrologBackground, mode: Mode, settings: Settings) -> str:
    if background.leaves_unbound(background.modes.index(mode)):
        return "gives only answers with an unbound argument, which a bottom clause cannot hold."
    reach = (
        f"clauselength={settings.clauselength}" if settings.clauselength <= settings.i else f"i={settings.i}"
    )
    never = f"never succeeds for an example (with {reach})."
    if called(mode) != mode.signature and (constants := mode.positions(CONSTANT)):
        kind = mode.places[constants[0]].type
        return f"{never} Under a negation, the constants come from {kind}/1."
    return never


def _contradictions(background: PrologBackground) -> int:
    total = 0
    for matching, values in background.heads.values():
        sides = (values[matching & (background.labels == label)].tolist() for label in (0, 1))
        total += len(set.intersection(*(set(map(tuple, side)) for side in sides)))
    return total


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
    found = task.best_clauses(seeds[:: len(seeds) // SEEDS_TRIED + 1], goal._replace(criterion=free))
    best = max((clause for _, clause in found), key=lambda clause: clause.score, default=None)
    if best is None or not best.parts:
        limits = f"clauselength={settings.clauselength}, i={settings.i} and nodes={settings.nodes}"
        yield f"Within {limits}, no clause that covers two examples does better than one with no body."
        return
    covered = best.cover() & task.training
    right, wrong = count(covered & best.right), count(covered & ~best.right)
    precision = floor(100 * right / (right + wrong)) / 100
    limits_broken = [
        ("noise", wrong, settings.noise is not None and wrong > settings.noise),
        ("minacc", precision, right / (right + wrong) < settings.minacc),
        ("minpos", right, right < settings.minpos),
    ]
    unmet = {name: enough for name, enough, is_broken in limits_broken if is_broken}
    summary = f"The best clause covers {right} positive and {wrong} negative examples"
    if unmet:
        broken = " and ".join(f"{name}={getattr(settings, name)}" for name in unmet)
        options = " ".join(f"--{name} {enough}" for name, enough in unmet.items())
        yield f"{summary}, which {broken} rule{'s' * (len(unmet) == 1)} out. Try {options}."
    else:
        bar = "a single example" if settings.minscore is None else f"minscore={settings.minscore}"
        yield f"{summary}, and by evalfn={settings.evalfn} it scores too little to beat {bar}."
