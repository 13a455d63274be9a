"""Writes terms as Prolog that reads back the same.

Letters beyond ASCII are written as they are, so a file of this text starts with `ENCODING`.
"""

import re
from collections.abc import Callable

from ilp.logic.operators import standard_operators
from ilp.logic.terms import Clause, List, String, Struct, Term, Var

ENCODING = ":- encoding(utf8)."

_OPERATORS = standard_operators()
_BARE_ATOM = re.compile(r"[a-z][A-Za-z0-9_]*|!")


def format_atom(atom: str) -> str:
    """Any text as one atom."""
    return atom if _BARE_ATOM.fullmatch(atom) else _quote(atom, "'")


def _quote(text: str, quote: str) -> str:
    return quote + _escape_unprintable(text.replace("\\", "\\\\").replace(quote, "\\" + quote)) + quote


def _escape_unprintable(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else _escape(ord(each)) for each in text)


def _escape(code: int) -> str:
    """In the standard form, SWI-Prolog 9.0 takes the first digits of some high codes for a surrogate."""
    return f"\\x{code:x}\\" if code < 0x10000 else f"\\U{code:08x}"


def format_comment(text: str) -> str:
    """Any text as a comment of one line."""
    return f"% {_escape_unprintable(text)}"


def format_term(term: Term, limit: int = 1200) -> str:
    """`term`, in brackets if its priority is above `limit`."""
    match term:
        case str():
            return format_atom(term)
        case Var(name):
            return name
        case String(text):
            return _quote(text, '"')
        case List(items, tail):
            return f"[{_format_arguments(items)}{'' if tail is None else '|' + format_term(tail, 999)}]"
        case Struct(name, (left, right)) if name in _OPERATORS.infix and name != "|":
            priority, left_limit, right_limit = _OPERATORS.infix[name]
            sign = {",": ", ", "/": "/"}.get(name, f" {name} ")
            operands = _format_operand(left, left_limit), _format_operand(right, right_limit)
            text = (sign if name != "/" or operands[1][0].isalnum() else " / ").join(operands)
            return f"({text})" if priority > limit else text
        case Struct(name, args):
            return f"{name if name in _OPERATORS.prefix else format_atom(name)}({_format_arguments(args)})"
        case float():
            return re.sub(r"^(-?\d+)e", r"\1.0e", repr(term))
    return str(term)


def _format_operand(term: Term, limit: int) -> str:
    text = format_term(term, limit)
    return f"({text})" if isinstance(term, str) and term in _OPERATORS else text


def _format_arguments(args: tuple[Term, ...]) -> str:
    return ", ".join([format_term(arg, 999) for arg in args])


def format_clause(clause: Clause, remark: Callable[[Term], str] | None = None) -> str:
    """The clause with a goal a line, each followed by its `remark` as a comment."""
    head = _format_operand(clause.head, 999)
    if not clause.body:
        return f"{head}."
    lines = [f"{head} :-"]
    for place, goal in enumerate(clause.body, 1):
        line = f"    {_format_operand(goal, 999)}{',' if place < len(clause.body) else '.'}"
        comment = remark(goal) if remark else ""
        lines.append(f"{line}  {format_comment(comment)}" if comment else line)
    return "\n".join(lines)
