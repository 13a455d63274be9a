"""What a task's directives declare: modes, determinations and settings, with Aleph's meanings."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from ilp.errors import InputError
from ilp.learn.modes import Mode
from ilp.learn.settings import EVALFNS, SETTING_NAMES, Settings
from ilp.logic.terms import ANONYMOUS, Signature, Struct, Term, Var, rewrite, signature, subterms
from ilp.logic.writer import format_term
from ilp.progress import log

# Aleph's settings that would change the result, each with the values under which it does not.
_UNSUPPORTED: dict[str, tuple[Term, ...]] = {
    **dict.fromkeys(("abduce", "check_useless", "condition", "nreduce_bottom", "refine"), ("false",)),
    **dict.fromkeys(("autorefine", "gcws", "splitvars", "subsample"), ("false",)),
    **dict.fromkeys(("language", "newvars", "openlist"), ("inf",)),
    **dict.fromkeys(("best", "classes", "dependent", "train_neg", "train_pos", "tree_type"), ()),
    "construct_bottom": ("saturation", "reduction"),
    "evalfn": EVALFNS,
    "minposfrac": (0,),
    "proof_strategy": ("restricted_sld", "sld"),
    "samplesize": (0,),
    "search": ("bf", "df", "heuristic", "id", "ils", "ibs"),
    "updateback": ("true",),
}
_WITHOUT_EFFECT = ("verbosity", "interactive")
LONGEST_CLAUSE = 64


@dataclass(slots=True)
class Declarations:
    heads: list[Mode] = field(default_factory=list)
    bodies: list[Mode] = field(default_factory=list)
    places: dict[Mode, tuple[str, int]] = field(default_factory=dict)
    determinations: dict[tuple[Signature, Signature], str] = field(default_factory=dict)  # to places
    settings: dict[str, Any] = field(default_factory=dict)
    marked: dict[str, set[Signature]] = field(default_factory=dict)  # by lazy_evaluate/1 and its like
    uses_wordnet: bool = False
    extends_wordnet: bool = False  # with clauses of its own, so that the lexicon alone cannot answer

    def add(self, directive: Term, file: str, line: int) -> None:
        with _placed(file, line):
            match directive:
                case Struct("modeh" | "modeb" | "mode" as kind, (recall, template)):
                    sides = {"modeh": [self.heads], "modeb": [self.bodies], "mode": [self.heads, self.bodies]}
                    for modes in sides[kind]:
                        modes.append(Mode.declare(recall, _with_anonymous_variables(template)))
                        self.places[modes[-1]] = file, line
                case Struct("determination", (target, predicate)):
                    self.determinations[_signature(target), _signature(predicate)] = f"{file}:{line}"
                case Struct("set" | "aleph_set", (name, value)):
                    self._set(format_term(name), value, f"{file}:{line}")
                case Struct("noset", (name,)):
                    self.settings.pop(format_term(name), None)
                case Struct(
                    "lazy_evaluate" | "positive_only" | "commutative" | "symmetric" as mark, (predicate,)
                ):
                    self.marked.setdefault(mark, set()).add(_signature(predicate))
                case Struct("unsupported", (Struct("hook", (predicate,)),)):
                    raise _unsupported(f"hook {format_term(predicate)}")
                case Struct("unsupported", ("induce_max",)):
                    raise _unsupported("induce_max", "Remove it, and give --learner progol-max.")
                case Struct("unsupported", (str(command),)):
                    raise _unsupported(command)
                case Struct("model", _):
                    raise _unsupported("model/1")
                case "use_wordnet":
                    self.uses_wordnet = True
                case _:
                    _pass_over(f"{file}:{line}", signature(directive)[0])

    def is_marked(self, mode: Mode, *marks: str) -> bool:
        return any(mode.signature in self.marked.get(mark, ()) for mark in marks)

    def body_for(self, head: Mode) -> list[Mode]:
        """The modes that a determination allows, in the order of the determinations."""
        allowed = [predicate for target, predicate in self.determinations if target == head.signature]
        found = (
            mode
            for predicate in allowed
            for mode in self.bodies
            if predicate in (mode.signature, called(mode))
        )
        return list(dict.fromkeys(found))

    def _set(self, name: str, value: Term, place: str) -> None:
        if value not in _UNSUPPORTED.get(name, (value,)):
            cause = f"set({name}, {format_term(value)}) would change the result, and is not supported"
            raise InputError(cause, remedy="Remove it to learn without.")
        if name in SETTING_NAMES:
            self.settings[name] = getattr(Settings().updated(**{name: _plain(name, value)}), name)
        elif name not in _WITHOUT_EFFECT:
            _pass_over(place, f"the setting {name}")


def _plain(name: str, value: Term) -> Term | None:
    """The value as Settings takes it. No search reaches a clause of the greatest length that it allows."""
    if name == "clauselength" and (value == "inf" or (isinstance(value, int) and value > LONGEST_CLAUSE)):
        return LONGEST_CLAUSE
    if value == Struct("-", ("inf",)):
        return None
    return value if isinstance(value, str | int | float) else format_term(_with_anonymous_variables(value))


def _unsupported(what: str, remedy: str = "Remove it to learn without.") -> InputError:
    return InputError(f"Aleph's {what} is not supported", remedy=remedy)


def _pass_over(place: str, what: str) -> None:
    log.info("%s: %s changes nothing here, and is passed over.", place, what)


def _with_anonymous_variables(template: Term) -> Term:
    variables = [each for each in subterms(template) if isinstance(each, Var)]
    if len(set(variables)) < len(variables):
        raise InputError("a variable stands twice in the declaration", remedy="Write +type, -type or #type.")
    return rewrite(template, lambda term: ANONYMOUS if isinstance(term, Var) else None)


def called(mode: Mode) -> Signature:
    """The predicate that the mode calls, which for a negation is the one inside."""
    if isinstance(mode.template, Struct) and mode.signature in (("not", 1), ("\\+", 1)):
        return signature(mode.template.args[0])
    return mode.signature


def spelt(predicate: Signature) -> str:
    return f"{predicate[0]}/{predicate[1]}"


def _signature(term: Term) -> Signature:
    match term:
        case Struct("/", (str(name), int(arity))):
            return name, arity
    raise InputError(
        f"{format_term(term)} is not a predicate", remedy="Write its name and arity, as in short/1."
    )


@contextmanager
def _placed(file: str, line: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, file, line, error.remedy) from None
