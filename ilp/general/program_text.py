"""Writes the rules of a general task as a Prolog program."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from functools import partial, reduce

from ilp.general.background import PrologBackground
from ilp.general.program import VOTE
from ilp.learn.learners import LearntRule
from ilp.learn.settings import Settings
from ilp.logic.stored import format_counts, format_header
from ilp.logic.terms import Clause, Signature, Struct, Term, Var, struct, with_plain_variables
from ilp.logic.writer import format_clause, format_term

TITLE = ("A theory learnt by Duality. Load it after its task's background.",)


def format_program(
    rules: Sequence[LearntRule],
    record: Mapping[str, str],
    settings: Settings,
    background: PrologBackground,
    gloss: Callable[[Term], str] | None,
) -> str:
    """Loading the text replaces none of the `background`."""
    header, targets = format_header(TITLE, record, asdict(settings)), sorted(background.targets)
    if "theory" in background.binary_predicates:
        header = header.replace("\ntheory(", "\n:- if(false).\ntheory(", 1) + "\n:- endif."
    declared = [_declaration("multifile", each) for each in targets if background.targets[each]]
    declared += [_declaration("discontiguous", each) for each in targets if len(targets) > 1]
    sections = [header, "\n".join(declared)] if declared else [header]
    vote = VOTE
    while vote in background.binary_predicates or (vote, 2) in targets:
        vote += "_"
    if record["learner"] == "weighted":
        sections += [format_clause(_sum_of_votes(vote, target)) for target in targets]
    shapes: dict[str, Callable[[LearntRule], Clause]] = {"weighted": partial(_vote, vote), "clog": _listed}
    shape = shapes.get(record["learner"], lambda rule: rule.clause)
    for rule in rules:
        text = format_clause(with_plain_variables(shape(rule)), gloss)
        sections.append(f"{format_counts(rule.right, rule.wrong)}\n{text}")
    return "\n\n".join(sections) + "\n"


def _declaration(kind: str, predicate: Signature) -> str:
    return f":- {kind}({format_term(struct('/', *predicate))})."


def _sum_of_votes(vote: str, target: Signature) -> Clause:
    head = Struct(target[0], tuple(Var(f"X{at}") for at in range(1, target[1] + 1)))
    weight, total = Var("Weight"), Var("LogOdds")
    adding = struct("aggregate_all", struct("sum", weight), struct(vote, head, weight), total)
    return Clause(head, (adding, struct(">", total, 0)))


def _vote(vote: str, rule: LearntRule) -> Clause:
    head = struct(vote, rule.clause.head, round((rule.weight or 0) * (1 - 2 * rule.label), 3))
    if not rule.clause.body:
        return Clause(head)
    body = reduce(lambda rest, goal: struct(",", goal, rest), reversed(rule.clause.body))
    return Clause(head, (struct("once", body),))


def _listed(rule: LearntRule) -> Clause:
    """Answers are bound after the cut, or a call with another answer would skip the clause."""
    if not rule.head.answers:
        return Clause(rule.clause.head, (*rule.clause.body, "!", *["fail"] * rule.label))
    arguments, bindings = list(rule.head.arguments), []
    for at in rule.head.answers:
        bindings.append(struct("=", Var(f"Answer{at}"), arguments[at]))
        arguments[at] = Var(f"Answer{at}")
    return Clause(rule.head.mode.literal(arguments), (*rule.clause.body, "!", *bindings))
