"""Attachers that only count: the majority, the preposition's majority, and Collins and Brooks' back-off."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Self

from ilp.attachment.quadruple import NOUN1, NOUN2, PREP, VERB, Quadruple
from ilp.baselines.system import Attachments, noun_where
from wordnet_bk import load_lexicon
from wordnet_bk.predicates import solve

type Level = Sequence[tuple[int, ...]]


class _Counts:
    """Votes by the training examples that share the words of the first level that has any. Ties go to N."""

    levels: Sequence[Level]

    def fit(self, quadruples: Sequence[Quadruple], attachments: Sequence[str]) -> Self:
        self._lead_of_noun: Counter[tuple[object, ...]] = Counter()
        for quadruple, attachment in zip(self._prepared(quadruples), attachments, strict=True):
            for level in self.levels:
                for key in _keys(quadruple, level):
                    self._lead_of_noun[key] += 1 if attachment == "N" else -1
        return self

    def predict(self, quadruples: Sequence[Quadruple]) -> Attachments:
        return noun_where([self._lead(quadruple) >= 0 for quadruple in self._prepared(quadruples)])

    @property
    def size(self) -> int:
        return len(self._lead_of_noun)

    def _lead(self, quadruple: Quadruple) -> int:
        for level in self.levels:
            if lead := sum(self._lead_of_noun[key] for key in _keys(quadruple, level)):
                return lead
        return 0

    def _prepared(self, quadruples: Sequence[Quadruple]) -> Sequence[Quadruple]:
        return quadruples


class Majority(_Counts):
    levels = ([()],)


class ByPreposition(_Counts):
    levels = ([(PREP,)],)


class BackedOff(_Counts):
    """Collins and Brooks (1995), on the words as they are."""

    levels = (
        [(VERB, NOUN1, PREP, NOUN2)],
        [(VERB, NOUN1, PREP), (VERB, PREP, NOUN2), (NOUN1, PREP, NOUN2)],
        [(VERB, PREP), (NOUN1, PREP), (PREP, NOUN2)],
        [(PREP,)],
    )


class BackedOffLemmas(BackedOff):
    """The same with verbs as lemmas, and with classes for years, numbers and names."""

    def _prepared(self, quadruples: Sequence[Quadruple]) -> Sequence[Quadruple]:
        verbs = sorted({quadruple.verb for quadruple in quadruples})
        rows, codes, values = solve(load_lexicon(), "verb_lemma", verbs)
        lemmas = {verbs[row]: values[code] for row, code in zip(rows, codes, strict=True)}
        return [
            Quadruple(lemmas.get(verb, verb.lower()), _noun_class(noun1), prep.lower(), _noun_class(noun2))
            for verb, noun1, prep, noun2 in quadruples
        ]


def _keys(quadruple: Quadruple, level: Level) -> list[tuple[object, ...]]:
    return [(slots, *(quadruple[slot] for slot in slots)) for slots in level]


def _noun_class(noun: str) -> str:
    if re.fullmatch(r"\d{4}", noun):
        return "YEAR"
    if re.fullmatch(r"[\d.,]+", noun):
        return "NUM"
    return "NAME" if re.match(r"[A-Z][a-z]", noun) else noun
