"""Reads Prolog text by operator precedence, without running any of it."""

from collections.abc import Iterator
from dataclasses import dataclass

from ilp.errors import InputError
from ilp.logic.operators import Operators, standard_operators
from ilp.logic.terms import List, Struct, Term, Var
from ilp.logic.tokens import TOKEN, goal_value, is_variable, number_value, quoted_value

MAX_NESTING = 200


@dataclass(slots=True)
class Sentence:
    """A clause or directive, with the comments before and inside it and its own source text."""

    term: Term
    line: int
    comments: list[str]
    text: str


def read_terms(
    text: str, file: str = "", first_line: int = 1, operators: Operators | None = None
) -> Iterator[Sentence]:
    """Every sentence of `text`. Its op/3 directives apply to what follows them."""
    parser = _Parser(text, operators or standard_operators())
    line, counted = first_line, 0
    try:
        parser.advance()
        while parser.kind != "finish":
            start = parser.match.start(parser.kind)
            line, counted = line + text.count("\n", counted, start), start
            term = parser.term(1200, 0)
            if parser.kind != "end":
                raise parser.unexpected("an operator or a full stop")
            yield Sentence(term, line, parser.comments, text[start : parser.match.end()])
            if text.startswith(":-", start):
                _obey_op_directive(term, parser.operators)
            parser.comments = []
            parser.advance()
    except ValueError as error:
        if parser.kind != "finish":
            line += text.count("\n", counted, parser.match.start(parser.kind))
        raise InputError(f"syntax error: {error}", file, line, "Mend the Prolog there.") from None


def read_term(text: str) -> Term:
    """The one term that `text` holds, without a full stop."""
    return next(read_terms(text + "\n.")).term


def _obey_op_directive(term: Term, operators: Operators) -> None:
    match term:
        case Struct(":-", (Struct("op", (int(priority), str(kind), names)),)) if kind:
            for name in names.items if isinstance(names, List) else (names,):
                if isinstance(name, str):
                    operators.declare(priority, kind, name)


class _Parser:
    """Stands on one token: its `kind`, and its `token` text. A syntax error is a ValueError."""

    def __init__(self, text: str, operators: Operators) -> None:
        self.text = text
        self.operators = operators
        self.matches = TOKEN.finditer(text)
        self.goals: dict[str, Struct] = {}
        self.comments: list[str] = []
        self.kind = self.token = ""
        self.deepest = 0  # the depth of the lowest part of the term being read

    def advance(self) -> None:
        for match in self.matches:
            kind = match.lastgroup or ""
            if kind != "comment":
                self.match, self.kind, self.token = match, kind, match[kind]
                return
            self.comments.append(match[kind])

    def unexpected(self, wanted: str) -> ValueError:
        if self.kind == "stray" and self.token in "'\"`/":
            return ValueError("a quote or comment is never closed")
        found = "the end of the text" if self.kind == "finish" else f"`{self.token[:40]}`"
        return ValueError(f"expected {wanted} but found {found}")

    def expect(self, token: str) -> None:
        if self.token != token:
            raise self.unexpected(f"`{token}`")
        self.advance()

    def term(self, limit: int, depth: int, *, argument: bool = False) -> Term:
        """A term of priority `limit` at most. Only a comma or a bar ends an `argument`."""
        outside = self.deepest
        self.reach(depth)
        left, priority = self.operand(limit, depth, argument)
        while self.kind != "end" and not (argument and self.token in ",|"):
            name = self.token.partition("(")[0] if self.kind == "goal" else self.token
            infix, postfix = self.operators.infix.get(name), self.operators.postfix.get(name)
            if infix and infix[0] <= limit and priority <= infix[1]:
                self.reach(self.deepest + 1)  # all that is read so far sinks below the operator
                if self.kind == "goal":  # as in `X is(1)`: read on from the bracket
                    self.matches = TOKEN.finditer(self.text, self.match.start("goal") + len(name))
                self.advance()
                right = self.term(infix[2], depth + 1, argument=argument)
                left, priority = Struct(name, (left, right)), infix[0]
            elif postfix and postfix[0] <= limit and priority <= postfix[1]:
                self.reach(self.deepest + 1)
                self.advance()
                left, priority = Struct(name, (left,)), postfix[0]
            else:
                break
        if outside > self.deepest:
            self.deepest = outside
        return left

    def reach(self, depth: int) -> None:
        if depth > MAX_NESTING:
            raise ValueError(f"terms are nested more than {MAX_NESTING} deep")
        self.deepest = depth

    def operand(self, limit: int, depth: int, argument: bool) -> tuple[Term, int]:
        kind, token, end = self.kind, self.token, self.match.end()
        if kind == "goal":
            self.advance()
            return self.goals.get(token) or self.goals.setdefault(token, goal_value(token)), 0
        if kind == "punctuation" and token in "([{":
            return self.bracketed(depth + 1), 0
        if kind not in ("number", "quoted", "word", "symbol"):
            raise self.unexpected("a term")
        value = (
            number_value(token) if kind == "number" else quoted_value(token) if kind == "quoted" else token
        )
        self.advance()
        if kind == "word" and is_variable(token):
            return Var(token), 0
        if not isinstance(value, str):
            return value, 0
        touching = self.match.start(self.kind) == end
        if touching and self.token == "(":
            self.advance()
            return Struct(value, self.arguments(depth + 1, ")")), 0
        if touching and self.token == "{" and token not in "!;":
            raise ValueError(f"`{token[:40]}{{` starts a dict, which is not supported")
        if touching and token == "-" and self.kind == "number":
            number = number_value(self.token)
            self.advance()
            return -number, 0
        if token in self.operators.prefix and self.starts_term():
            priority, operand_limit = self.operators.prefix[token]
            operand = self.term(min(operand_limit, limit), depth + 1, argument=argument)
            return Struct(token, (operand,)), min(priority, limit)
        return value, 0

    def starts_term(self) -> bool:
        if self.kind in ("end", "finish", "punctuation"):
            return self.token in ("(", "[", "{")
        is_functor = self.text.startswith("(", self.match.end())
        return is_functor or self.token not in self.operators.infix or self.token in self.operators.prefix

    def arguments(self, depth: int, closer: str = "") -> tuple[Term, ...]:
        found = [self.term(1200, depth, argument=True)]
        while self.token == ",":
            self.advance()
            found.append(self.term(1200, depth, argument=True))
        if closer:
            self.expect(closer)
        return tuple(found)

    def bracketed(self, depth: int) -> Term:
        opener = self.token
        self.advance()
        if opener + self.token in ("[]", "{}"):
            self.advance()
            return List() if opener == "[" else "{}"
        if opener != "[":
            inside = self.term(1200, depth)
            self.expect(")" if opener == "(" else "}")
            return inside if opener == "(" else Struct("{}", (inside,))
        items, tail = self.arguments(depth), None
        if self.token == "|":
            self.advance()
            tail = self.term(1200, depth, argument=True)
        self.expect("]")
        return List(items + tail.items, tail.tail) if isinstance(tail, List) else List(items, tail)
