"""SWI-Prolog's operators, which the reader and the writer share."""

from dataclasses import dataclass, field

_STANDARD = {
    (1200, "xfx"): ":- --> =>",
    (1200, "fx"): ":- ?-",
    (1150, "fx"): "dynamic discontiguous initialization meta_predicate module_transparent multifile "
    "public table thread_initialization thread_local volatile",
    (1105, "xfy"): "|",
    (1100, "xfy"): ";",
    (1050, "xfy"): "-> *->",
    (1000, "xfy"): ",",
    (900, "fy"): "\\+",
    (800, "xfx"): ":=",
    (700, "xfx"): "< = =.. =@= \\=@= =:= =< == =\\= > >= @< @=< @> @>= \\= \\== as is >:< :<",
    (600, "xfy"): ":",
    (500, "yfx"): "+ - /\\ \\/",
    (400, "yfx"): "* / // << >> div mod rdiv rem xor",
    (200, "xfx"): "**",
    (200, "xfy"): "^",
    (200, "fy"): "- + \\",
    (1, "fx"): "$",
}


@dataclass(slots=True)
class Operators:
    """Each name's priority, followed by the highest priority that each operand may have."""

    prefix: dict[str, tuple[int, int]] = field(default_factory=dict)
    infix: dict[str, tuple[int, int, int]] = field(default_factory=dict)
    postfix: dict[str, tuple[int, int]] = field(default_factory=dict)

    def declare(self, priority: int, kind: str, name: str) -> None:
        """As op/3."""
        first, last = (priority - (side == "x") for side in (kind[0], kind[-1]))
        if kind in ("fx", "fy"):
            self.prefix[name] = priority, last
        elif kind in ("xf", "yf"):
            self.postfix[name] = priority, first
        else:
            self.infix[name] = priority, first, last

    def __contains__(self, name: str) -> bool:
        return name in self.prefix or name in self.infix or name in self.postfix


def standard_operators() -> Operators:
    operators = Operators()
    for (priority, kind), names in _STANDARD.items():
        for name in names.split():
            operators.declare(priority, kind, name)
    return operators
