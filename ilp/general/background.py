"""A loaded task's background and examples, as the learners see them."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict

from ilp.errors import InputError
from ilp.general.declarations import Declarations
from ilp.learn.background import Effort, NumberedLiteral, Typed
from ilp.learn.bitsets import Array
from ilp.learn.modes import CONSTANT, INPUT, Mode
from ilp.learn.settings import Settings
from ilp.logic.swipl import Prolog
from ilp.logic.terms import List, Term, Var
from ilp.logic.writer import format_atom, format_term

ALEPHS_DEPTH = 10


class PrologBackground:
    """`kinds` says of each mode whether it calls a table, pure or other rules, or what is undefined.

    `targets` has the predicates to be learnt, each with the number of its clauses in the background.
    """

    def __init__(self, prolog: Prolog, declarations: Declarations) -> None:
        self.prolog, self._declarations = prolog, declarations
        self.modes: Sequence[Mode] = [*declarations.heads, *declarations.bodies]
        self.labels = prolog.numbers("questions:signs(Reply)")
        self.answered: set[int] = set()
        self._terms: dict[int, Term] = {}
        self._tables: dict[int, Array] = {}
        self.heads: dict[Mode, tuple[Array, Array]] = {}  # which examples match, and their values
        self._limits_depth = False
        self.cut_short = False  # whether any proof by a clause on trial was
        self.binary_predicates = set(map(str, prolog.items("questions:own_names(2, Reply)")))
        for number, mode in enumerate(self.modes):
            self._add(number, mode)
        for number, mode in enumerate(declarations.heads):
            rows = prolog.numbers(f"questions:head_values({number}, Reply)").reshape(-1, len(mode.places) + 1)
            if rows[:, 0].any():
                self.heads[mode] = rows[:, 0] == 1, rows[:, 1:]
        self.targets = {mode.signature: self._add_target(mode) for mode in self.heads}
        self.kinds = [prolog.ask(f"questions:mode_kind({each}, Reply)") for each in range(len(self.modes))]

    def _add_target(self, mode: Mode) -> Term:
        (name, arity), (file, line) = mode.signature, self._declarations.places[mode]
        target = f"({format_atom(name)})/{arity}"
        return self.prolog.ask(f"questions:add_target({target}, ({format_atom(file)}):{line}, Reply)")

    def use(self, settings: Settings, *, limit_depth: bool) -> None:
        """The program sees these through setting/2. Without `limit_depth`, only what loops is cut short."""
        pairs = ",".join(
            f"{name}-({'inf' if each is None else str(each).lower()})"
            for name, each in asdict(settings).items()
        )
        self._limits_depth = limit_depth and bool(settings.depth)
        when = "always" if self._limits_depth else "after_loop"
        self.prolog.run(f"questions:use_settings([{pairs}], {settings.depth or ALEPHS_DEPTH}, {when})")

    def _add(self, number: int, mode: Mode) -> None:
        values = [Var(f"P{at}") for at in range(len(mode.places))]
        places = ",".join(f"({role})-{format_atom(kind)}" for role, kind in mode.places)
        goal, listed = format_term(mode.literal(values), 999), format_term(List(tuple(values)))
        self.prolog.run(f"questions:add_mode({number}, {goal}, {listed}, [{places}])")

    def terms(self, numbers: Sequence[int]) -> list[Term]:
        if new := list(set(numbers).difference(self._terms)):
            try:
                self._terms.update(zip(new, self.prolog.items(f"questions:terms({new}, Reply)"), strict=True))
            except InputError:
                cause = "a constant is infinite, rational, a dict or too deeply nested to be written"
                raise InputError(
                    cause, remedy="Give it another form, or take it out of the # place."
                ) from None
        return [self._terms[number] for number in numbers]

    def term(self, number: int) -> Term:
        return self.terms([number])[0]

    def saturate(
        self, seed: int, inputs: Sequence[Typed], outputs: Sequence[Typed], modes: Sequence[int], layers: int
    ) -> list[NumberedLiteral]:
        listed = ",".join(
            f"m({mode},{self._recall(mode)},{str(self.is_recursive(mode)).lower()})" for mode in modes
        )
        start = f"{seed}, {_typed(inputs)}, {_typed(outputs)}"
        numbers = self.prolog.numbers(f"questions:saturate({start}, [{listed}], {layers}, Reply)").tolist()
        literals: dict[NumberedLiteral, NumberedLiteral] = {}
        at = 0
        unordered = {
            mode
            for mode in modes
            if self._declarations.is_marked(self.modes[mode], "commutative", "symmetric")
        }
        while at < len(numbers):
            mode, end = numbers[at], at + 1 + len(self.modes[numbers[at]].places)
            values = identity = tuple(numbers[at + 1 : end])
            if mode in unordered:
                inputs_sorted = iter(sorted(values[each] for each in self.modes[mode].positions(INPUT)))
                roles = (place.role for place in self.modes[mode].places)
                identity = tuple(
                    next(inputs_sorted) if role == INPUT else value
                    for role, value in zip(roles, values, strict=True)
                )
            literals.setdefault((mode, identity), (mode, values))
            at = end
        self.answered.update(mode for mode, _ in literals)
        return list(literals.values())

    def _recall(self, mode: int) -> str:
        return str(self.modes[mode].recall or "all")

    def table(self, mode: int) -> Array | None:
        width = len(self.modes[mode].places)
        if self.kinds[mode] == "table" and width and mode not in self._tables:
            self._tables[mode] = self.prolog.numbers(f"questions:table({mode}, Reply)").reshape(-1, width)
        return self._tables.get(mode)

    def answers(self, mode: int, bound: Array, calls: Array, effort: Effort) -> tuple[Array, Array, Array]:
        question = f"{mode}, {bound.astype(int).tolist()}, {calls.tolist()}, {effort}"
        numbers, total = self.prolog.numbers(f"questions:answers({question}, Reply)"), len(calls)
        return numbers[:total], numbers[total : 2 * total], numbers[2 * total :]

    def leaves_unbound(self, mode: int) -> bool:
        """Whether a bottom clause had to leave out one of its answers, for not being ground."""
        return bool(self.prolog.items(f"findall(x, saturation:left_unbound({mode}), Reply)"))

    def is_pure(self, mode: int) -> bool:
        return self.kinds[mode] == "pure" and not self._limits_depth

    def is_recursive(self, mode: int) -> bool:
        return self.modes[mode].signature in self.targets

    def is_lazy(self, mode: int) -> bool:
        has_constants = bool(self.modes[mode].positions(CONSTANT))
        return has_constants and self._declarations.is_marked(self.modes[mode], "lazy_evaluate")

    def try_clause(self, clause: Sequence[NumberedLiteral], examples: Array) -> tuple[Array, bool]:
        outcomes = self.prolog.numbers(f"questions:try_clause({_clause(clause)}, {examples.tolist()}, Reply)")
        cut_short = bool((outcomes & 2).any())
        self.cut_short |= cut_short
        return outcomes & 1 == 1, cut_short

    def lazy_constants(self, clause: Sequence[NumberedLiteral], positives: Array, negatives: Array) -> Array:
        number = clause[-1][0]
        mode = self.modes[number]
        shown = [] if self._declarations.is_marked(mode, "positive_only") else negatives.tolist()
        sides = f"{positives.tolist()}, {shown}"
        numbers = self.prolog.numbers(
            f"questions:lazy_constants({_clause(clause)}, {sides}, {self._recall(number)}, Reply)"
        )
        return numbers.reshape(-1, len(mode.positions(CONSTANT)))

    def begin(self, positives: Iterable[int] = ()) -> None:
        """Forget the added clauses. Recursive literals of a bottom clause may rest on `positives`."""
        self.prolog.run(f"questions:begin({list(positives)})")

    def add_clauses(self, text: str, file: str = "") -> None:
        self.prolog.run(f"questions:add_clauses({format_atom(text)}, {format_atom(file)})")

    def proves(self, examples: Array) -> Array:
        """Which of the examples follow from the background and the added clauses."""
        return self.prolog.numbers(f"questions:proved({examples.tolist()}, Reply)") == 1


def _typed(terms: Sequence[Typed]) -> str:
    return "[" + ",".join(f"{format_atom(kind)}-{number}" for kind, number in terms) + "]"


def _clause(literals: Sequence[NumberedLiteral]) -> str:
    return "[" + ",".join(f"{mode}-{list(arguments)}" for mode, arguments in literals) + "]"
