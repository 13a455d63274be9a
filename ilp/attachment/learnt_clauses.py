"""Reads weighted clauses that stand just as Duality wrote them, several times faster than any other Prolog.

% 1158 right, 11 wrong
v(_, N1, _, _) :-
    noun_lemma(N1, it),
    weight(1.115).
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ilp.attachment.quadruple import PREP
from ilp.attachment.theory import Condition, conditions_of
from ilp.errors import InputError
from ilp.logic.operators import standard_operators
from ilp.logic.reader import Sentence, read_terms
from ilp.logic.terms import ANONYMOUS, Var
from ilp.logic.tokens import goal_value
from wordnet_bk.predicates import PREDICATES, PREPOSITION_PREDICATES, SENSE_PREDICATES

_ATOM = r"(?:[a-z]\w*+|'[^'\\\n]*+')"
_WORD = rf"(?:_|V|N1|P|N2|{_ATOM})"
_VALUES = (
    dict.fromkeys(PREDICATES, _ATOM)
    | dict.fromkeys(SENSE_PREDICATES, r"'\d++'")
    | dict.fromkeys(PREPOSITION_PREDICATES, "(?:P|[a-z]++)")
)
_GOAL = "|".join(rf"{name}\(\w++, {value}\)" for name, value in _VALUES.items())
_CLAUSE = re.compile(
    rf"^% (\d{{1,15}}) right, (\d{{1,15}}) wrong\n"
    rf"(([nv]\({_WORD}, {_WORD}, {_WORD}, {_WORD}\)) :-\n"
    rf"((?:    (?:{_GOAL}),(?:  % (?!\d+ right).*+)?\n)*+)"
    r"    weight\((-?\d{1,3}\.\d{1,3})\)\.)\n\n?",
    re.MULTILINE | re.ASCII,
)


class LearntClause(NamedTuple):
    line: int
    name: str
    conditions: tuple[Condition, ...]
    weight: float
    right: int
    wrong: int
    text: str


def read_clauses(program: str, source: str) -> Iterable[Sentence | LearntClause]:
    """What `read_terms` gives, with a LearntClause in place of each sentence that is one."""
    try:
        return list(_read_in_pieces(program))
    except InputError, KeyError:  # as when a clause lies inside a comment, or tests a variable of its own
        return read_terms(program, source)


def _read_in_pieces(program: str) -> Iterator[Sentence | LearntClause]:
    operators, line, done = standard_operators(), 1, 0
    for match in _CLAUSE.finditer(program):
        start, end = match.span()
        if start > done:
            yield from read_terms(program[done:start], "", line, operators)
            line += program.count("\n", done, start)
        right, wrong, text, head, body, weight = match.groups()
        conditions, slots = _head(head)
        for goal in body.split("\n")[:-1]:
            variable, predicate, value = _goal(goal)
            conditions += (Condition(slots[variable], predicate, value),)
            if conditions[-1].is_relative and slots[value] != PREP:
                raise KeyError(value)
        yield LearntClause(line + 1, head[0], conditions, float(weight), int(right), int(wrong), text)
        line, done = line + program.count("\n", start, end), end
    yield from read_terms(program[done:], "", line, operators)


@lru_cache(maxsize=1 << 12)
def _head(text: str) -> tuple[tuple[Condition, ...], dict[str, int]]:
    """Its conditions, and the first slot of each variable."""
    words = goal_value(text).args
    slots = {each.name: words.index(each) for each in words if isinstance(each, Var) and each != ANONYMOUS}
    return conditions_of(words, ())[0], slots


@lru_cache(maxsize=1 << 14)
def _goal(line: str) -> tuple[str, str, str]:
    predicate, _, rest = line.lstrip().partition("(")
    variable, _, rest = rest.partition(", ")
    return variable, predicate, rest.split("'")[1] if rest[0] == "'" else rest.partition(")")[0]
