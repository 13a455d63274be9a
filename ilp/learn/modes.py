"""Mode declarations: the literals that a clause may have, and how their arguments connect."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ilp.errors import InputError
from ilp.logic.operators import standard_operators
from ilp.logic.reader import Sentence, read_terms
from ilp.logic.terms import Signature, Struct, Term, Var, rewrite, signature
from ilp.logic.writer import format_term

INPUT, OUTPUT, CONSTANT = "+", "-", "#"
MAX_PLACES = 60


class Place(NamedTuple):
    """A marked argument, such as `+noun`."""

    role: str
    type: str


@dataclass(frozen=True, slots=True, eq=False)
class Mode:
    """A literal with places to fill, and how many of its answers a bottom clause takes (None: all)."""

    template: Term
    recall: int | None
    places: tuple[Place, ...]
    is_flat: bool  # each argument is a place

    @classmethod
    def declare(cls, recall: Term, template: Term) -> Mode:
        places: list[Place] = []

        def collect(term: Term) -> Term | None:
            if place := _place(term):
                places.append(place)
            return term if place else None

        rewrite(template, collect)
        is_flat = isinstance(template, Struct) and all(map(_place, template.args))
        mode = cls(template, recall if isinstance(recall, int) else None, tuple(places), is_flat)
        if recall != "*" and not (isinstance(recall, int) and recall > 0):
            raise InputError(f"the recall of {mode} is {format_term(recall)}", remedy="Give * or 1 and up.")
        if not signature(template)[0] or len(places) > MAX_PLACES:
            raise InputError(f"the mode {mode} is not a literal with {MAX_PLACES} places at most")
        return mode

    @property
    def signature(self) -> Signature:
        return signature(self.template)

    @property
    def input_bits(self) -> int:
        return sum(1 << position for position in self.positions(INPUT))

    def positions(self, role: str) -> list[int]:
        return [position for position, place in enumerate(self.places) if place.role == role]

    def literal(self, arguments: Iterable[Term]) -> Term:
        """The template with `arguments` in its places."""
        if isinstance(self.template, Struct) and self.is_flat:
            return Struct(self.template.name, tuple(arguments))
        remaining = iter(arguments)
        return rewrite(self.template, lambda term: next(remaining) if _place(term) else None)

    def __str__(self) -> str:
        return format_term(self.literal(Var(place.role + place.type) for place in self.places))


def _place(term: Term) -> Place | None:
    if isinstance(term, Struct) and len(term.args) == 1 and term.name in (INPUT, OUTPUT, CONSTANT):
        return Place(term.name, format_term(term.args[0]))
    return None


def read_declarations(text: str, file: str = "") -> Iterator[Sentence]:
    """Prolog text in which `#` is a prefix operator."""
    operators = standard_operators()
    operators.declare(500, "fy", CONSTANT)
    return read_terms(text, file, operators=operators)
