"""What bounds and steers a search. Where Aleph has the setting, its name and default are Aleph's."""

from dataclasses import dataclass, fields, replace
from difflib import get_close_matches
from math import inf
from numbers import Real
from typing import Any

from ilp.errors import InputError

LEARNERS = ("progol", "progol-max", "clog", "weighted")
EVALFNS = ("coverage", "compression", "accuracy", "laplace", "mestimate", "auto_m", "wracc", "contrast")


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """None means no limit. docs/learners.md describes each setting."""

    i: int = 2
    clauselength: int = 4
    nodes: int | None = 5000
    depth: int | None = None
    splitvars: bool = False
    noise: int | None = 0
    minacc: float = 0.0
    minpos: int = 1
    minscore: float | None = None
    evalfn: str = "coverage"
    m: float | None = None

    one_literal_per_input: bool = False
    literal_cost: float = 0.0
    seeds: int | None = None
    patience: int | None = None
    generalise: bool = False
    prune: int = 0
    max_rules: int | None = None
    rounds: int = 8
    l1: float = 0.2
    l2: float = 1.0
    l2_growth: float = 0.0

    def updated(self, **changes: Any) -> Settings:
        """These settings with `changes`, each checked."""
        return replace(self, **{name: _checked(name, value) for name, value in changes.items()})


_TYPES = {field.name: field.type for field in fields(Settings)}
SETTING_NAMES = tuple(_TYPES)
_RANGES = {
    "minacc": (0, 1),
    "l2_growth": (0, 1),
    "minscore": (-inf, inf),
    "clauselength": (1, 64),
} | dict.fromkeys(("nodes", "depth", "seeds", "patience", "max_rules"), (1, inf))


def _checked(name: str, value: Any) -> Any:
    if name not in _TYPES:
        raise InputError(f"there is no setting {name}", remedy=_choices(name, SETTING_NAMES))
    kind: Any = _TYPES[name]
    if kind is str:
        return one_of("evalfn", value, EVALFNS)
    if kind is bool:
        return value if isinstance(value, bool) else one_of(name, value, ("true", "false")) == "true"
    if isinstance(None, kind) and value in (None, "none", "inf", inf, -inf):
        return None
    low, high = _RANGES.get(name, (0, inf))
    whole = isinstance(0, kind)
    is_number = isinstance(value, Real) and not isinstance(value, bool) and abs(float(value)) < 1e15
    if not is_number or not low <= value <= high or (whole and value != int(value)):
        span = "" if low == -inf else f" from {low} " + ("up" if high == inf else f"to {high}")
        raise InputError(f"{name} cannot be {value}", remedy=f"Give a {'whole ' * whole}number{span}.")
    return int(value) if whole else float(value)


def one_of(what: str, value: Any, allowed: tuple[str, ...]) -> str:
    if value not in allowed:
        raise InputError(f"{what} cannot be {value}", remedy=_choices(str(value), allowed))
    return str(value)


def _choices(given: str, allowed: tuple[str, ...]) -> str:
    close = get_close_matches(given, allowed, 1)
    return f"Did you mean {close[0]}?" if close else f"Choose from {', '.join(allowed)}."
