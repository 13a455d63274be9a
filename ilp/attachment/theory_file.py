"""Reads a theory from its Prolog, without running any of it."""

from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import tee
from math import log as ln

from ilp.attachment.learnt_clauses import LearntClause, read_clauses
from ilp.attachment.theory import CERTAIN, EQUALS, Combination, Rule, Theory, conditions_of
from ilp.attachment.theory_text import ATTACH, BY_WAY_OF_ATTACH, DECLARATIONS
from ilp.errors import InputError
from ilp.files import DATA_FOLDER, PathLike, read_text, writing
from ilp.logic.reader import Sentence, read_terms
from ilp.logic.stored import is_header, read_counts, read_header
from ilp.logic.terms import Clause, String, Struct, Term, Var, signature, subterms, with_plain_variables
from ilp.logic.writer import ENCODING, format_term
from wordnet_bk import Lexicon
from wordnet_bk.predicates import PREDICATES, SENSE_PREDICATES

SHIPPED = DATA_FOLDER / "theory" / "attachment.pl"
RULE_PREDICATES = (("n", 4), ("v", 4), ("attach", 5))

_MISCOUNTED = {("n", 3), ("v", 3), ("n", 5), ("v", 5), ("attach", 4)}


def load_theory(path: PathLike | None, lexicon: Lexicon) -> Theory:
    """The theory in a file, or with None the one that ships."""
    if path is None:
        return _shipped(lexicon)
    return parse_theory(read_text(path), lexicon, str(path))


@lru_cache(maxsize=1)
def _shipped(lexicon: Lexicon) -> Theory:
    return load_theory(SHIPPED, lexicon)


def save_theory(theory: Theory, path: PathLike | None) -> None:
    with writing(path) as file:
        file.write(theory.program)


def parse_theory(program: str, lexicon: Lexicon, source: str = "") -> Theory:
    # The header is judged as it is read, since a later format may not even parse.
    for_header, sentences = tee(read_clauses(program, source))
    record, settings = read_header((each for each in for_header if isinstance(each, Sentence)), source)
    if (wordnet := record.get("wordnet", lexicon.version)) != lexicon.version:
        cause = f"the theory has the ids of WordNet {wordnet}, which differ from those of {lexicon.version}"
        raise InputError(cause, source, remedy=f"Name WordNet {wordnet} with --wordnet, or learn it again.")
    reader = _Reader(source, lexicon)
    for sentence in sentences:
        if isinstance(sentence, LearntClause):
            reader.add_learnt(sentence)
        else:
            reader.read(sentence)
    if not (reader.rules or reader.combine):
        remedy = "For a theory of another task, name that task's file."
        raise InputError("the file has no clause for n/4, v/4 or attach/5", source, remedy=remedy)
    combine, (default, default_weight) = reader.finish()
    return Theory(
        tuple(reader.rules),
        combine,
        default,
        default_weight,
        **{key: record.get(key, "") for key in ("learner", "background", "stopped")},
        settings=settings,
        wordnet=wordnet,
        foreign=tuple(reader.foreign),
        program=program,
        source=source,
    )


@cache
def _standard_clauses() -> dict[Clause, str]:
    """What each clause that Duality itself writes around the rules stands for."""
    texts = {text: combine for combine, text in ATTACH.items()}
    texts |= dict.fromkeys((*BY_WAY_OF_ATTACH, DECLARATIONS, ENCODING), "")
    return {_plain(next(read_terms(text)).term): meaning for text, meaning in texts.items()}


def _plain(term: Term) -> Clause:
    """A clause far larger than the standard ones is left as it is, since renaming takes quadratic time."""
    clause = Clause.from_term(term)
    return clause if sum(1 for _ in subterms(term)) > 100 else with_plain_variables(clause)


@dataclass(slots=True)
class _Reader:
    source: str
    lexicon: Lexicon
    rules: list[Rule] = field(default_factory=list)
    foreign: list[int] = field(default_factory=list)
    combine: Combination | None = None
    default: tuple[str, float] | None = None
    asks_attach: int = 0  # the line where n/4 or v/4 is first defined by attach/5
    first_lines: dict[str, int] = field(default_factory=dict)  # of the rules of each predicate

    def add_learnt(self, clause: LearntClause) -> None:
        line, name, conditions, weight, right, wrong, text = clause
        self.first_lines.setdefault(name, line)
        self.rules.append(Rule(name.upper(), conditions, weight, right, wrong, len(self.rules) + 1, text))

    def read(self, sentence: Sentence) -> None:
        clause = Clause.from_term(sentence.term)
        head, kind = clause.head, signature(clause.head)
        if isinstance(head, Struct) and kind in RULE_PREDICATES:
            rule = _listed_rule(head, clause.body) if kind[1] == 5 else _weighted_rule(head, clause.body)
            if rule.foreign and (meaning := _standard_clauses().get(_plain(sentence.term))) is not None:
                self.combine = self.combine or meaning or None  # type: ignore[assignment]
                self.asks_attach = self.asks_attach or (0 if meaning else sentence.line)
            else:
                self._check_constants(head, clause.body, sentence.line)
                self._add(rule, sentence, head.name)
            return
        if kind in _MISCOUNTED:
            remedy = "A rule is n/4, v/4 or attach/5. Give a predicate of your own another name."
            raise InputError(f"{kind[0]} has {kind[1]} arguments here", self.source, sentence.line, remedy)
        match head:
            case Struct(":" | "=>" as sign, (left, _)) if sign == ":" or signature(left) in RULE_PREDICATES:
                cause = f"a clause with `{sign}` in its head would not count as part of the theory"
                raise InputError(cause, self.source, sentence.line, "Write it as a plain clause.")
        match sentence.term:
            case Struct("default", ("n" | "v" as name, int(weight) | float(weight))) if not self.default:
                self.default = str(name).upper(), _bounded(weight)
            case term if not is_header(sentence) and _plain(term) not in _standard_clauses():
                self.foreign.append(sentence.line)

    def _check_constants(self, head: Struct, body: tuple[Term, ...], line: int) -> None:
        """Refuse the slips that would leave a rule silently covering nothing."""
        constants = list(head.args[:4])
        for goal in body:
            if isinstance(goal, Struct) and len(goal.args) == 2:
                subject, value = goal.args
                if goal.name in PREDICATES or (goal.name == EQUALS and subject in head.args[:4]):
                    constants.append(value)
                is_spelt = goal.name in SENSE_PREDICATES and isinstance(value, str) and not value.isdigit()
                if is_spelt and (synset := self.lexicon.find(str(value))) is not None:
                    remedy = f"Write its id, '{self.lexicon.id(synset)}'."
                    raise InputError(f"the sense {value} would match no word", self.source, line, remedy)
        for each in constants:
            if isinstance(each, int | float | String):
                cause = f"{format_term(each)} would match nothing, since words and ids are atoms"
                raise InputError(cause, self.source, line, "Put it in single quotes.")

    def _add(self, rule: Rule, sentence: Sentence, predicate: str) -> None:
        right, wrong = read_counts(sentence)
        weight = rule.weight
        if predicate == "attach":
            if self.combine:
                remedy = "Move it above the first clause for attach/5."
                raise InputError("this clause is never reached", self.source, sentence.line, remedy)
            weight = round(ln((right + 1) / (wrong + 1)), 3) if right + wrong else None
        self.first_lines.setdefault(predicate, sentence.line)
        if rule.foreign:
            self.foreign.append(sentence.line)
        number = len(self.rules) + 1
        self.rules.append(
            Rule(rule.attachment, rule.conditions, weight, right, wrong, number, sentence.text, rule.foreign)
        )

    def finish(self) -> tuple[Combination, tuple[str, float]]:
        listed = self.first_lines.pop("attach", 0)
        if self.combine == "first" and self.first_lines:
            cause = "a decision list decides by its attach/5 clauses, so this clause would change nothing"
            remedy = "Write it as `attach(V, N1, P, N2, Class) :- ..., !, Class = n.` above the others."
            raise InputError(cause, self.source, min(self.first_lines.values()), remedy)
        if listed and (self.first_lines or self.combine != "first"):  # a person's own way to decide
            self.foreign.append(listed)
        if self.asks_attach and self.combine != "first":  # they call each other, which Prolog has to judge
            self.foreign.append(self.asks_attach)
        only_verbs = {rule.attachment for rule in self.rules} == {"V"}
        combine = self.combine or ("first" if listed and not self.first_lines else "strongest")
        return combine, self.default or ("N" if only_verbs else "V", 0.0)


def _bounded(weight: float) -> float:
    return float(max(-CERTAIN, min(weight, CERTAIN)))


def _weighted_rule(head: Struct, body: tuple[Term, ...]) -> Rule:
    weight = None
    match body[-1:]:
        case (Struct("weight", (int(given) | float(given),)),):
            weight, body = _bounded(given), body[:-1]
    conditions, whole = conditions_of(head.args, body)
    return Rule(head.name.upper(), conditions, weight, foreign=not whole)


def _listed_rule(head: Struct, body: tuple[Term, ...]) -> Rule:
    """The rule in `attach(V, N1, P, N2, Class) :- Tests, !, Class = n`, or in the nearest to that."""
    *words, answer = head.args
    match body[-2:]:
        case ("!", Struct("=", (Var() as bound, "n" | "v" as name))) if (
            bound == answer and bound not in words
        ):
            conditions, whole = conditions_of(tuple(words), body[:-2])
            return Rule(str(name).upper(), conditions, foreign=not whole or bound.name == "_")
    named = [term for goal in (answer, *body[-1:]) for term in subterms(goal) if term in ("n", "v")]
    return Rule(str(named[0]).upper() if named else "", conditions_of(tuple(words), body)[0], foreign=True)
