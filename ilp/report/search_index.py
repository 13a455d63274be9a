"""What the page's search knows, since a page has no WordNet to ask."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from ilp.attachment.theory import SAME, Rule
from ilp.logic.terms import signature, subterms
from ilp.report.listing import AnyRule
from wordnet_bk import Lexicon
from wordnet_bk.feed import ID_PREDICATES
from wordnet_bk.predicates import PREDICATES, solve

type Test = tuple[str, str]  # a predicate and its value


def search_terms(rule: AnyRule, lexicon: Lexicon) -> list[str]:
    """The words that a rule names, and each of its senses by id, by name and by synonym."""
    terms: list[str] = []
    if isinstance(rule, Rule):
        for predicate, value in _constants(rule):
            terms += [value]
            terms += [f"{predicate[:4]}.{value}"] * predicate.endswith("_class")
            terms += _other_spellings(value, lexicon) if predicate in ID_PREDICATES else []
    else:
        for goal in (rule.clause.head, *rule.clause.body):
            for name, _ in map(signature, subterms(goal)):
                terms += [name, *_other_spellings(name, lexicon)]
    parts = (part for term in terms for part in (term, *term.replace("_", " ").split()))
    return list(dict.fromkeys(part.lower() for part in parts if part))


def _constants(rule: Rule) -> list[Test]:
    """The conditions that are about one word."""
    return [each[1:] for each in rule.conditions if each.predicate != SAME and not each.is_relative]


def _other_spellings(value: str, lexicon: Lexicon) -> list[str]:
    names = [] if lexicon.find(value) is None else [lexicon.name(value)]
    return [*names, *lexicon.describe(value).split(", ")]


def tests_of(rule: AnyRule) -> list[Test]:
    return [test for test in _constants(rule) if test[0] in PREDICATES] if isinstance(rule, Rule) else []


def words_by_tests(
    tests: Sequence[Test], words: Iterable[str], lexicon: Lexicon
) -> list[tuple[list[int], str]]:
    """Sets of places in `tests`, each with the words that pass just those, a word a line.

    Beside `words` it has WordNet's lemmas of one word. Many words pass the same tests, which keeps it small.
    """
    vocabulary = sorted({*words, *filter(str.isalpha, lexicon.lemmas)})
    places = {test: place for place, test in enumerate(tests)}
    passed: list[list[int]] = [[] for _ in vocabulary]
    for predicate in dict.fromkeys(predicate for predicate, _ in tests):
        rows, codes, values = solve(lexicon, predicate, vocabulary)
        found = np.array([places.get((predicate, value), -1) for value in values], int)[codes]
        for row, place in zip(rows[found >= 0].tolist(), found[found >= 0].tolist(), strict=True):
            passed[row].append(place)
    groups = defaultdict(list)
    for word, each in zip(vocabulary, passed, strict=True):
        groups[tuple(each)].append(word)
    return [(list(each), "\n".join(group)) for each, group in groups.items() if each]
