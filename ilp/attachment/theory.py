"""A theory of attachment: rules about the four words, and how they combine."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ilp.attachment.quadruple import PREP
from ilp.logic.terms import ANONYMOUS, Clause, Struct, Term, Var, signature
from wordnet_bk.predicates import PREDICATES, PREPOSITION_PREDICATES

type Combination = Literal["sum", "strongest", "first"]

EQUALS, SAME = "=", "same"
THE_PREPOSITION = "P"
CERTAIN = 1000.0  # the log odds of a rule that has no weight, so that it overrides the learnt ones
VARIABLES = tuple(map(Var, ("V", "N1", "P", "N2")))


class Condition(NamedTuple):
    """The word in `slot` has `value` under a background predicate.

    Under EQUALS it is `value` itself, and under SAME it is the word in slot number `value`.
    """

    slot: int
    predicate: str
    value: str

    @property
    def is_relative(self) -> bool:
        """Whether the value is the quadruple's own preposition, as in verb_takes_prep(V, P)."""
        return self.value == THE_PREPOSITION and self.predicate in PREPOSITION_PREDICATES


@dataclass(frozen=True, slots=True)
class Rule:
    """`right` and `wrong` count training examples, `weight` is in log odds, and `text` is the Prolog.

    A `foreign` rule has goals beside its `conditions`, which only SWI-Prolog can run.
    """

    attachment: str
    conditions: tuple[Condition, ...]
    weight: float | None = None
    right: int = 0
    wrong: int = 0
    number: int = 0
    text: str = ""
    foreign: bool = False

    @property
    def strength(self) -> float:
        return CERTAIN if self.weight is None else self.weight

    @property
    def precision(self) -> float | None:
        return self.right / (self.right + self.wrong) if self.right + self.wrong else None


@dataclass(frozen=True, slots=True, repr=False)
class Theory:
    """The `default` attachment decides where no rule covers; in a sum it is the first term.

    `program` is the whole Prolog text, from the file `source`. `foreign` has the lines of it
    that the native engine cannot run, and `stopped` says why learning ended early, if it did.
    """

    rules: tuple[Rule, ...]
    combine: Combination
    default: str
    default_weight: float
    learner: str = ""
    background: str = ""
    settings: Mapping[str, Any] = field(default_factory=dict)
    wordnet: str = ""
    foreign: tuple[int, ...] = ()
    program: str = ""
    source: str = field(default="", compare=False)
    stopped: str = ""

    def __repr__(self) -> str:
        return f"<Theory of {len(self.rules)} {self.learner + ' ' if self.learner else ''}rules>"


def conditions_of(words: tuple[Term, ...], body: tuple[Term, ...]) -> tuple[tuple[Condition, ...], bool]:
    """The conditions in a clause's four head arguments and its goals, and whether they are all of it."""
    slots: dict[Term, int] = {}
    found, whole = [], True
    for slot, word in enumerate(words):
        if isinstance(word, str):
            found.append(Condition(slot, EQUALS, word))
        elif not isinstance(word, Var):
            whole = False
        elif word != ANONYMOUS and slots.setdefault(word, slot) != slot:
            found.append(Condition(slots[word], SAME, str(slot)))
    for goal in body:
        if not isinstance(goal, Struct) or len(goal.args) != 2 or goal.args[0] not in slots:
            whole = whole and goal == "true"
        elif isinstance(value := goal.args[1], str) and (goal.name in PREDICATES or goal.name == EQUALS):
            condition = Condition(slots[goal.args[0]], goal.name, value)
            found += [condition] * (not condition.is_relative)  # the atom 'P' is not the variable
            whole = whole and not condition.is_relative
        elif goal.name in PREPOSITION_PREDICATES and value == words[PREP] and value in slots:
            found.append(Condition(slots[goal.args[0]], goal.name, THE_PREPOSITION))
        elif signature(goal) == (EQUALS, 2) and value in slots:
            found.append(Condition(slots[goal.args[0]], SAME, str(slots[value])))
        else:
            whole = False
    return tuple(found), whole


def clause_of(name: str, conditions: tuple[Condition, ...]) -> Clause:
    """A clause with these conditions, its equalities written into the head."""
    words: list[Term] = list(VARIABLES)
    for slot, predicate, value in conditions:
        if predicate in (EQUALS, SAME):
            new = value if predicate == EQUALS else words[slot]
            old = words[slot] if predicate == EQUALS else words[int(value)]
            words = [new if word == old else word for word in words]
    tests = [each for each in sorted(conditions) if each.predicate not in (EQUALS, SAME)]
    body = tuple(
        Struct(each.predicate, (words[each.slot], words[PREP] if each.is_relative else each.value))
        for each in tests
    )
    used = [*words, *(argument for goal in body for argument in goal.args)]
    head = (ANONYMOUS if isinstance(word, Var) and used.count(word) == 1 else word for word in words)
    return Clause(Struct(name, tuple(head)), body)
