"""What a task's directives declare: modes, determinations and settings, with Aleph's meanings."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from ilp.errors import InputError
from ilp.learn.modes import Mode
from ilp.learn.settings import EVALFNS, SETTING_NAMES, Settings
from ilp.logic.terms import Signature, Struct, Term, signature
from ilp.logic.writer import format_term
from ilp.progress import log

# Aleph's settings that would change the result, each with the values under which it does not.
_UNSUPPORTED: dict[str, tuple[Term, ...]] = {
    **dict.fromkeys(("abduce", "check_useless", "condition", "nreduce_bottom", "refine"), ("false",)),
    **dict.fromkeys(("splitvars", "subsample"), ("false",)),
    **dict.fromkeys(("language", "newvars", "openlist"), ("inf",)),
    **dict.fromkeys(("best", "classes", "train_neg", "train_pos", "tree_type"), ()),
    "construct_bottom": ("saturation", "reduction"),
    "evalfn": EVALFNS,
    "minposfrac": (0,),
    "samplesize": (0,),
    "search": ("bf", "df", "heuristic", "id", "ils", "ibs"),
}
_WITHOUT_EFFECT = ("verbosity", "interactive")


@dataclass(slots=True)
class Declarations:
    heads: list[Mode] = field(default_factory=list)
    bodies: list[Mode] = field(default_factory=list)
    places: dict[Mode, tuple[str, int]] = field(default_factory=dict)
    determinations: dict[tuple[Signature, Signature], None] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)
    marked: dict[str, set[Signature]] = field(default_factory=dict)  # by lazy_evaluate/1 and its like
    uses_wordnet: bool = False

    def add(self, directive: Term, file: str, line: int) -> None:
        with _placed(file, line):
            match directive:
                case Struct("modeh" | "modeb" | "mode" as kind, (recall, template)):
                    for modes in {"modeh": [self.heads], "modeb": [self.bodies]}.get(
                        kind, [self.heads, self.bodies]
                    ):
                        modes.append(Mode.declare(recall, template))
                        self.places[modes[-1]] = file, line
                case Struct("determination", (target, predicate)):
                    self.determinations[_signature(target), _signature(predicate)] = None
                case Struct("set" | "aleph_set", (name, value)):
                    self._set(format_term(name), value, f"{file}:{line}")
                case Struct("noset", (name,)):
                    self.settings.pop(format_term(name), None)
                case Struct(
                    "lazy_evaluate" | "positive_only" | "commutative" | "symmetric" as mark, (predicate,)
                ):
                    self.marked.setdefault(mark, set()).add(_signature(predicate))
                case Struct("hook", (predicate,)):
                    raise InputError(
                        f"Aleph's hook {format_term(predicate)} is not supported", remedy="Remove it."
                    )
                case Struct("model", _):
                    raise InputError("Aleph's model/1 is not supported", remedy="Remove it.")
                case "use_wordnet":
                    self.uses_wordnet = True
                case _:
                    log.info(
                        "%s:%d: %s changes nothing here, and is passed over.",
                        file,
                        line,
                        signature(directive)[0],
                    )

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
            self.settings[name] = None if value == Struct("-", ("inf",)) else value
            Settings().updated(
                **{
                    name: format_term(value)
                    if isinstance(self.settings[name], Struct)
                    else self.settings[name]
                }
            )
        elif name not in _WITHOUT_EFFECT:
            log.info("%s: the setting %s changes nothing here, and is passed over.", place, name)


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
