"""Writes learnt rules as a Prolog program that a person can read and edit."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ilp.attachment.theory import Combination, Rule, clause_of
from ilp.logic.stored import format_counts, format_header
from ilp.logic.terms import Clause, Struct, Var, struct
from ilp.logic.writer import format_clause
from wordnet_bk import Lexicon
from wordnet_bk.feed import gloss

TITLE = (
    "A theory of prepositional-phrase attachment, learnt by Duality.",
    "Load it beside the background.pl that `ilp export` writes, and ask attach(eat, pizza, with, fork, C).",
)
DECLARATIONS = ":- dynamic(n/4), dynamic(v/4), discontiguous(n/4), discontiguous(v/4)."
ATTACH = {
    "sum": "attach(V, N1, P, N2, Class) :- sum_of_weights(V, N1, P, N2, Class).",
    "strongest": "attach(V, N1, P, N2, Class) :- strongest_rule(V, N1, P, N2, Class).",
    "first": "attach(_, _, _, _, Class) :- !, default(Class, _).",
}
BY_WAY_OF_ATTACH = tuple(f"{name}(V, N1, P, N2) :- attach(V, N1, P, N2, {name})." for name in "nv")

_CLASS = Var("Class")
_HOW_IT_DECIDES = {
    "sum": "% The weights of the clauses that hold are log odds, which add up: n against v.",
    "strongest": "% Of the clauses that hold, the one with the greatest weight decides.",
    "first": "% The first clause that holds decides. Put a clause of your own above those that it overrides.",
}
_YOUR_OWN = "% A clause of your own, without a weight, overrides the learnt ones."


def format_theory(
    rules: Sequence[Rule],
    combine: Combination,
    default: tuple[str, float],
    record: Mapping[str, str],
    settings: Mapping[str, Any],
    lexicon: Lexicon,
) -> str:
    clauses = [_format_rule(rule, combine, lexicon) for rule in rules]
    opening = [format_header(TITLE, record, settings), format_default(*default)]
    if combine == "first":
        rest = ["\n".join(BY_WAY_OF_ATTACH), _HOW_IT_DECIDES[combine], *clauses, ATTACH[combine]]
    else:
        rest = ["\n".join([_HOW_IT_DECIDES[combine], _YOUR_OWN, ATTACH[combine]]), DECLARATIONS, *clauses]
    return "\n\n".join([*opening, *rest]) + "\n"


def format_default(attachment: str, weight: float) -> str:
    return f"default({attachment.lower()}, {round(weight, 3)})."


def _format_rule(rule: Rule, combine: Combination, lexicon: Lexicon) -> str:
    name = rule.attachment.lower()
    clause = clause_of(name, rule.conditions)
    assert isinstance(clause.head, Struct)
    if combine == "first":  # the answer is bound after the cut, or a call with the other would skip it
        clause = Clause(
            struct("attach", *clause.head.args, _CLASS), (*clause.body, "!", struct("=", _CLASS, name))
        )
    else:
        clause = Clause(clause.head, (*clause.body, struct("weight", round(rule.strength, 3))))
    return f"{format_counts(rule.right, rule.wrong)}\n{format_clause(clause, partial(gloss, lexicon))}"
