"""Rules in English."""

from ilp.attachment.quadruple import PREP
from ilp.attachment.theory import EQUALS, SAME, Condition, Rule
from wordnet_bk import Lexicon

SLOT_NAMES = ("the verb", "the object", "the preposition", "the preposition's object")
OUTCOMES = {"N": "attach to the noun", "V": "attach to the verb", "": "decide"}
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


def rule_in_english(rule: Rule, lexicon: Lexicon) -> str:
    ordered = sorted(rule.conditions, key=lambda condition: (condition.slot != PREP, condition.slot))
    tests = [condition_in_english(condition, lexicon) for condition in ordered]
    tests += ["the rest of its Prolog holds"] * rule.foreign
    if not tests:
        return f"Always {OUTCOMES[rule.attachment]}."
    listed = tests[0] if len(tests) == 1 else f"{', '.join(tests[:-1])} and {tests[-1]}"
    return f"If {listed}, {OUTCOMES[rule.attachment]}."


def condition_in_english(condition: Condition, lexicon: Lexicon) -> str:
    slot, predicate, value = condition
    if predicate == SAME:
        phrase = f"is the same word as {SLOT_NAMES[int(value)]}"
    elif predicate == "word_shape":
        phrase = _SHAPES.get(value, f"is a {value}")
    elif "[" in _PHRASES[predicate]:
        synonyms = lexicon.describe(value).replace("_", " ").split(", ")
        phrase = _PHRASES[predicate].format(", ".join(synonyms[:SYNONYMS_SHOWN]))
    else:
        phrase = _PHRASES[predicate].format(value)
    return f"{SLOT_NAMES[slot]} {phrase}"
