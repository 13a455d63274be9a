"""Writes the rules of a general task as a Prolog program."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from functools import reduce

from ilp.general.program import VOTE
from ilp.learn.learners import LearntRule
from ilp.learn.settings import Settings
from ilp.logic.stored import format_counts, format_header
from ilp.logic.terms import Clause, Signature, Struct, Term, Var, struct, with_plain_variables
from ilp.logic.writer import format_clause

TITLE = ("A theory learnt by Duality. Load it after its task's background.",)


def format_program(
    rules: Sequence[LearntRule],
    record: Mapping[str, str],
    settings: Settings,
    targets: Sequence[Signature],
    gloss: Callable[[Term], str] | None,
) -> str:
    sections = [format_header(TITLE, record, asdict(settings))]
    if record["learner"] == "weighted":
        sections += [format_clause(_sum_of_votes(target)) for target in targets]
    elif len(targets) > 1:
        sections += [
            "\n".join(
                format_clause(Clause(struct(":-", struct("discontiguous", struct("/", *each)))))
                for each in targets
            )
        ]
    shape = {"weighted": _vote, "clog": _listed}.get(record["learner"], lambda rule: rule.clause)
    for rule in rules:
        text = format_clause(with_plain_variables(shape(rule)), gloss)
        sections.append(f"{format_counts(rule.right, rule.wrong)}\n{text}")
    return "\n\n".join(sections) + "\n"


def _sum_of_votes(target: Signature) -> Clause:
    head = Struct(target[0], tuple(Var(f"X{at}") for at in range(1, target[1] + 1)))
    weight, total = Var("Weight"), Var("LogOdds")
    adding = struct("aggregate_all", struct("sum", weight), struct(VOTE, head, weight), total)
    return Clause(head, (adding, struct(">", total, 0)))


def _vote(rule: LearntRule) -> Clause:
    head = struct(VOTE, rule.clause.head, round((rule.weight or 0) * (1 - 2 * rule.label), 3))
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
