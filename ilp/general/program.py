"""The theory of a general task: a Prolog program with its clauses' counts, read without running it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import tee
from typing import Any

from ilp.files import PathLike, read_text
from ilp.logic.reader import read_terms
from ilp.logic.stored import is_header, read_counts, read_header
from ilp.logic.terms import Clause, Struct, signature, subterms

VOTE = "vote"


@dataclass(frozen=True, slots=True)
class ProgramRule:
    clause: Clause
    right: int
    wrong: int
    number: int
    text: str

    @property
    def weight(self) -> float | None:
        """The log odds that a weighted clause adds."""
        match self.clause.head:
            case Struct(name, (_, int(weight) | float(weight))) if name.rstrip("_") == VOTE:
                return weight
        return None


@dataclass(frozen=True, slots=True, repr=False)
class Program:
    """`program` is the whole text, and `stopped` says why learning ended early, if it did."""

    rules: tuple[ProgramRule, ...]
    program: str
    learner: str = ""
    wordnet: str = ""
    stopped: str = ""
    settings: Mapping[str, Any] = field(default_factory=dict)
    source: str = field(default="", compare=False)

    def __repr__(self) -> str:
        return f"<Program of {len(self.rules)} {self.learner + ' ' if self.learner else ''}rules>"

    def naming(self, *names: str | None) -> list[ProgramRule]:
        """The rules that have each of `names` as an atom or a predicate."""
        wanted = {name for name in names if name}
        return [rule for rule in self.rules if wanted <= _names(rule.clause)]


def _names(clause: Clause) -> set[str]:
    return {signature(term)[0] for goal in (clause.head, *clause.body) for term in subterms(goal)}


def load_program(path: PathLike) -> Program:
    return parse_program(read_text(path), str(path))


def parse_program(text: str, source: str = "") -> Program:
    # The header is judged as it is read, since a later format may not even parse.
    judged, sentences = tee(read_terms(text, source))
    record, settings = read_header(judged, source)
    clauses = [each for each in sentences if not is_header(each) and signature(each.term) != (":-", 1)]
    if record.get("learner") == "weighted":  # the clause that adds the votes up is no rule
        clauses = [each for each in clauses if "aggregate_all" not in _names(Clause.from_term(each.term))]
    rules = tuple(
        ProgramRule(Clause.from_term(each.term), *read_counts(each), number, each.text)
        for number, each in enumerate(clauses, 1)
    )
    learner, wordnet, stopped = (record.get(key, "") for key in ("learner", "wordnet", "stopped"))
    return Program(rules, text, learner, wordnet, stopped, settings, source)
