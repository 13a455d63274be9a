"""Gives a running Prolog the facts of words as they come, and puts its ids into words."""

import re
from collections.abc import Collection, Iterable

from ilp.logic.terms import Struct, Term
from wordnet_bk.export import background_facts
from wordnet_bk.lexicon import Lexicon
from wordnet_bk.predicates import PREDICATES, SENSE_PREDICATES

ID_PREDICATES = (*SENSE_PREDICATES, "noun_id", "verb_id")
WORD_TABLES = (
    *(name for name in PREDICATES if name not in ID_PREDICATES),
    *("likely_noun_senses", "likely_verb_senses"),
)
BACKGROUND_NAMES = (*ID_PREDICATES, *WORD_TABLES, "nsemid", "vsemid", "idflathyp", "idVflathyp")


class FactFeed:
    def __init__(self, lexicon: Lexicon, predicates: Collection[str] = PREDICATES) -> None:
        self._lexicon, self._predicates = lexicon, predicates
        self._words: set[str] = set()
        self._facts: set[str] = set()

    def facts_for(self, words: Iterable[str]) -> list[str]:
        """The facts that these words need and that were not given before, without their full stops."""
        if not (new := set(words) - self._words):
            return []
        self._words |= new
        files = background_facts(self._lexicon, new, self._predicates).values()
        facts = [
            fact for text in files for fact in re.findall(r"(?m)^(\w.*)\.$", text) if fact not in self._facts
        ]
        self._facts.update(facts)
        return facts


def gloss(lexicon: Lexicon, goal: Term) -> str:
    """The synonyms behind a goal's id, if it has one."""
    match goal:
        case Struct(name, (_, str(value))) if name in ID_PREDICATES:
            return lexicon.describe(value)
    return ""
