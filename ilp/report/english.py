"""Rules in English."""

from functools import lru_cache

from ilp.attachment.quadruple import PREP
from ilp.attachment.theory import EQUALS, SAME, Condition, Rule
from ilp.general.program import ProgramRule
from ilp.logic.terms import Struct, Term, conjuncts, rewrite
from ilp.logic.writer import format_term
from wordnet_bk import Lexicon
from wordnet_bk.feed import gloss

SLOT_NAMES = ("the verb", "the object", "the preposition", "the preposition's object")
PLACES = {"N": "the noun", "V": "the verb"}
SYNONYMS_SHOWN = 4

_PHRASES = {
    EQUALS: 'is "{}"',
    "lower_case": 'is spelt "{}"',
    **dict.fromkeys(("nlx", "vlx", "noun_lemma", "verb_lemma"), 'is a form of "{}"'),
    **dict.fromkeys(("noun_id", "verb_id"), "has just the senses of [{}]"),
    **dict.fromkeys(("noun_class", "verb_class"), "is of the class {}"),
    "noun_sense": "can be a kind of [{}]",
    "verb_sense": "can be a way to [{}]",
    "likely_noun_sense": "is likely a kind of [{}]",
    "likely_verb_sense": "is likely a way to [{}]",
}
_SHAPES = {
    "digits": "is written in digits",
    "money": "is a sum of money",
    "company": "ends a company's name",
    "capitals": "is in capitals",
    "hyphenated": "is hyphenated",
}


def in_english(rule: Rule | ProgramRule, lexicon: Lexicon) -> str:
    """Of a general task's predicates nothing is known, so they stay as they are."""
    if isinstance(rule, Rule):
        return rule_in_english(rule, lexicon)
    goals = [each for goal in rule.clause.body for each in _inside_once(goal)]
    head, after = rule.clause.head, goals[goals.index("!") + 1 :] if "!" in goals else []
    tests = [_glossed(goal, lexicon) for goal in goals[: goals.index("!") if "!" in goals else None]]
    if rule.weight is not None and isinstance(head, Struct):
        outcome = f"{format_term(head.args[0])} gets {rule.weight:+}"
    else:
        answers = {
            goal.args[0]: goal.args[1] for goal in after if isinstance(goal, Struct) and goal.name == "="
        }
        outcome = "not " * ("fail" in after) + format_term(rewrite(head, answers.get))
    return f"If {_listed(tests)}, then {outcome}." if tests else f"Always {outcome}."


def _inside_once(goal: Term) -> tuple[Term, ...]:
    return conjuncts(goal.args[0]) if isinstance(goal, Struct) and goal.name == "once" else (goal,)


def _glossed(goal: Term, lexicon: Lexicon) -> str:
    synonyms = gloss(lexicon, goal)
    return format_term(goal) + (f" [{synonyms}]" if synonyms else "")


def _listed(tests: list[str]) -> str:
    return tests[0] if len(tests) == 1 else f"{', '.join(tests[:-1])} and {tests[-1]}"


def rule_in_english(rule: Rule, lexicon: Lexicon) -> str:
    ordered = sorted(rule.conditions, key=lambda condition: (condition.slot != PREP, condition.slot))
    tests = [condition_in_english(condition, lexicon) for condition in ordered]
    tests += ["the rest of its Prolog holds"] * rule.foreign
    outcome = f"attach to {PLACES[rule.attachment]}" if rule.attachment else "decide as it says"
    return f"If {_listed(tests)}, {outcome}." if tests else f"Always {outcome}."


def condition_in_english(condition: Condition, lexicon: Lexicon) -> str:
    slot, predicate, value = condition
    if predicate == SAME:
        phrase = f"is the same word as {SLOT_NAMES[int(value)]}"
    elif predicate == "word_shape":
        phrase = _SHAPES.get(value, f"is a {value}")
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
