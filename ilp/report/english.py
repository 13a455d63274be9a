"""Rules in English."""

from collections.abc import Iterable
from functools import lru_cache

from ilp.attachment.quadruple import PREP
from ilp.attachment.theory import EQUALS, SAME, Condition, Rule, Theory
from ilp.general.program import Program, ProgramRule
from ilp.logic.terms import Struct, Term, Var, conjuncts, rewrite
from ilp.logic.writer import format_term
from wordnet_bk import Lexicon
from wordnet_bk.feed import gloss
from wordnet_bk.predicates import PREPOSITION_PREDICATES

SLOT_NAMES = ("the verb", "the object", "the preposition", "the preposition's object")
PLACES = {"N": "the noun", "V": "the verb"}
SYNONYMS_SHOWN = 4

_PHRASES = {
    EQUALS: 'is "{}"',
    "lower_case": 'is spelt "{}"',
    **dict.fromkeys(("nlx", "vlx", "noun_lemma", "verb_lemma"), 'is a form of "{}"'),
    **dict.fromkeys(("noun_id", "verb_id"), "has just the senses of [{}]"),
    "noun_class": "is likely of the class noun.{}",
    "verb_class": "is likely of the class verb.{}",
    "noun_sense": "can be a kind of [{}]",
    "verb_sense": "can be a way to [{}]",
    "likely_noun_sense": "is likely a kind of [{}]",
    "likely_verb_sense": "is likely a way to [{}]",
    **dict.fromkeys(("noun_takes_prep", "verb_takes_prep"), "often goes with {}"),
    **dict.fromkeys(("noun_favours_prep", "verb_favours_prep"), "very often goes with {}"),
    **dict.fromkeys(("noun_avoids_prep", "verb_avoids_prep"), "seldom goes with {}"),
}
_SHAPES = {
    "digits": "is written in digits",
    "money": "is a sum of money",
    "company": "ends a company's name",
    "capitals": "is in capitals",
    "hyphenated": "is hyphenated",
}


def in_english(theory: Theory | Program, rules: Iterable[Rule | ProgramRule], lexicon: Lexicon) -> list[str]:
    """Some of the theory's `rules`. The ids of another WordNet would be misread, so they stay Prolog."""
    if theory.wordnet not in ("", lexicon.version):
        return [rule.text for rule in rules]
    summed = isinstance(theory, Theory) and theory.combine == "sum"
    return [
        rule_in_english(rule, lexicon, summed=summed)
        if isinstance(rule, Rule)
        else _clause_in_english(rule, lexicon)
        for rule in rules
    ]


def _clause_in_english(rule: ProgramRule, lexicon: Lexicon) -> str:
    """Of a general task's predicates nothing is known, so they stay as they are."""
    goals = [each for goal in rule.clause.body for each in _inside_once(goal)]
    cut = goals.index("!") if "!" in goals else len(goals)
    head, tests, fails = rule.clause.head, goals[:cut], False
    answers: dict[Term, Term] = {}
    for goal in goals[cut + 1 :]:  # a decision list binds its answers after the cut, or fails there
        match goal:
            case Struct("=", (Var() as variable, answer)) if variable not in answers:
                answers[variable] = answer
            case "fail":
                fails = True
            case _:
                tests.append(goal)
    if rule.weight is not None and isinstance(head, Struct):
        outcome = f"{format_term(head.args[0])} gets a vote of {rule.weight:+}"
    else:
        outcome = "not " * fails + format_term(rewrite(head, answers.get))
    if not tests:
        return f"In every case, {outcome}."
    return f"If {_listed([_glossed(goal, lexicon) for goal in tests])}, then {outcome}."


def _inside_once(goal: Term) -> tuple[Term, ...]:
    return (
        conjuncts(goal.args[0])
        if isinstance(goal, Struct) and goal.name == "once" and len(goal.args) == 1
        else (goal,)
    )


def _glossed(goal: Term, lexicon: Lexicon) -> str:
    synonyms = gloss(lexicon, goal)
    return format_term(goal, 999) + (f" [{synonyms}]" if synonyms else "")


def _listed(tests: list[str]) -> str:
    return tests[0] if len(tests) == 1 else f"{', '.join(tests[:-1])} and {tests[-1]}"


def rule_in_english(rule: Rule, lexicon: Lexicon, *, summed: bool = False) -> str:
    """A weight that is `summed` with others only leans one way, and may well be outweighed."""
    ordered = sorted(rule.conditions, key=lambda condition: (condition.slot != PREP, condition.slot))
    tests = [_condition_in_english(condition, lexicon) for condition in ordered]
    tests += ["the rest of its Prolog holds"] * rule.foreign
    action = "lean" if summed and rule.weight is not None else "attach"
    outcome = f"{action} to {PLACES[rule.attachment]}" if rule.attachment else "decide as it says"
    return f"If {_listed(tests)}, {outcome}." if tests else f"Always {outcome}."


def _condition_in_english(condition: Condition, lexicon: Lexicon) -> str:
    slot, predicate, value = condition
    if predicate == SAME:
        phrase = f"is the same word as {SLOT_NAMES[int(value)]}"
    elif predicate == "word_shape":
        phrase = _SHAPES.get(value, f"is a {value}")
    elif predicate in PREPOSITION_PREDICATES:
        phrase = _PHRASES[predicate].format(SLOT_NAMES[PREP] if condition.is_relative else f'"{value}"')
    elif "[" in _PHRASES[predicate]:
        phrase = _PHRASES[predicate].format(synonyms_of(value, lexicon))
    else:
        phrase = _PHRASES[predicate].format(value)
    return f"{SLOT_NAMES[slot]} {phrase}"


@lru_cache(maxsize=1 << 14)
def synonyms_of(sense: int | str, lexicon: Lexicon) -> str:
    """The first few words for a synset or an entry id."""
    words = lexicon.describe(sense).split(", ") if isinstance(sense, str) else lexicon.synonyms(sense)
    return ", ".join(words[:SYNONYMS_SHOWN]).replace("_", " ")
