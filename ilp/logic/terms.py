"""Prolog terms and clauses. An atom is a `str`, and a number is an `int` or a `float`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from string import ascii_uppercase


@dataclass(frozen=True, slots=True)
class Var:
    """A variable. Each occurrence of `_` is a variable of its own."""

    name: str


@dataclass(frozen=True, slots=True)
class Struct:
    name: str
    args: tuple[Term, ...]


@dataclass(frozen=True, slots=True)
class List:
    items: tuple[Term, ...] = ()
    tail: Term | None = None


@dataclass(frozen=True, slots=True)
class String:
    text: str


type Term = str | int | float | Var | Struct | List | String
type Signature = tuple[str, int]

ANONYMOUS = Var("_")


@dataclass(frozen=True, slots=True)
class Clause:
    head: Term
    body: tuple[Term, ...] = ()

    @classmethod
    def from_term(cls, term: Term) -> Clause:
        if isinstance(term, Struct) and term.name == ":-" and len(term.args) == 2:
            return cls(term.args[0], conjuncts(term.args[1]))
        return cls(term)


def struct(name: str, *args: Term) -> Struct:
    return Struct(name, args)


def signature(term: Term) -> Signature:
    """The name and arity of a goal; a term that is no goal has the empty name."""
    if isinstance(term, Struct):
        return term.name, len(term.args)
    return (term if isinstance(term, str) else ""), 0


def conjuncts(term: Term) -> tuple[Term, ...]:
    goals = []
    while isinstance(term, Struct) and term.name == "," and len(term.args) == 2:
        goal, term = term.args
        goals.append(goal)
    return (*goals, term)


def subterms(term: Term) -> Iterator[Term]:
    """`term` and everything in it, from left to right."""
    yield term
    if isinstance(term, Struct):
        for arg in term.args:
            yield from subterms(arg)
    elif isinstance(term, List):
        for item in term.items if term.tail is None else (*term.items, term.tail):
            yield from subterms(item)


def rewrite(term: Term, replacement: Callable[[Term], Term | None]) -> Term:
    """`term` with each outermost subterm that has a replacement replaced, from left to right."""
    if (new := replacement(term)) is not None:
        return new
    if isinstance(term, Struct):
        return Struct(term.name, tuple([rewrite(arg, replacement) for arg in term.args]))
    if isinstance(term, List):
        items = tuple([rewrite(item, replacement) for item in term.items])
        return List(items, None if term.tail is None else rewrite(term.tail, replacement))
    return term


def with_plain_variables(clause: Clause) -> Clause:
    """The clause with its variables called A, B, C in order, and `_` where they occur once."""
    goals = (clause.head, *clause.body)
    found = [each for goal in goals for each in subterms(goal) if isinstance(each, Var)]
    shared = [each for each in dict.fromkeys(found) if found.count(each) > 1 and each != ANONYMOUS]
    names = {each: Var(f"{ascii_uppercase[i % 26]}{i // 26 or ''}") for i, each in enumerate(shared)}

    def rename(term: Term) -> Term | None:
        return names.get(term, ANONYMOUS) if isinstance(term, Var) else None

    head, *body = (rewrite(goal, rename) for goal in goals)
    return Clause(head, tuple(body))
