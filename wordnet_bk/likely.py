"""A best guess at what any word is: its lemma, and how its frequency is shared among its senses."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from wordnet_bk.lexicon import Lexicon, Pos
from wordnet_bk.morphology import entries
from wordnet_bk.ragged import Floats, Indices, Ragged
from wordnet_bk.shapes import shapes

WRONG_CASE = 0.1  # what is left of a proper name's frequency when the word has no capital

_PERSONAL = frozenset(("i", "me", "you", "he", "him", "she", "her", "we", "us", "who", "whom"))
_CONTRACTED = {"'s": "be", "'re": "be", "'m": "be", "'ve": "have", "'d": "have"}
_STAND_INS = {  # by shape; the first that fits
    "year": "year",
    "digits": "real_number",  # WordNet has 12 and 500, but not 1.5 or 501
    "percentage": "percentage",
    "money": "dollar",
    "company": "corporation",
}
_JOINT = re.compile(r"[-_\s]|\\?/")
_REGULAR = {
    "n": ((r"(?<=[a-z]{2})ies$", "y"), (r"(?<=ss|sh|ch)es$|(?<=x)es$|(?<=\w[^sui'])s$", "")),
    "v": (
        (r"(?<=[a-z]{2})ie[sd]$", "y"),
        (r"(?<=\w\w)([bdgmnprt])\1(?:ed|ing)$", r"\1"),
        (r"(?<=\w)(iz|is|[^aeo]at|ur|[cuv]|[^aeiourl]l)(?:ed|ing)$", r"\1e"),
        (r"(?<=\w{3})(?:ed|ing)$|(?<=ss|sh|ch)es$|(?<=x)es$|(?<=\w[^sui'])s$", ""),
    ),
}


@lru_cache(maxsize=1 << 18)
def likely_entries(lexicon: Lexicon, word: str, pos: Pos) -> tuple[int, ...]:
    """The word's entries, or those of a word that stands in for it: `year` for 1989 and for 30-year."""
    form = word.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    if pos == "v":
        word = _CONTRACTED.get(form, word)
    elif shaped := shapes(word):
        if "pronoun" in shaped:  # WordNet's `it` is information technology, and its `he` is helium
            personal = form in _PERSONAL or form.endswith(("one", "body"))
            return entries(lexicon, "someone", pos) if personal else ()
        for shape, stand_in in _STAND_INS.items():
            if shape in shaped:
                return entries(lexicon, stand_in, pos)
    if found := entries(lexicon, word, pos) or entries(lexicon, word.rstrip("."), pos):
        return found
    # The head of a compound is its last part, but in a verb with a particle its first.
    parts = _JOINT.split(word)
    return entries(lexicon, parts[0] if pos == "v" and "-" not in word else parts[-1], pos)


def commonest_entry(lexicon: Lexicon, found: Sequence[int]) -> int:
    return max(found, key=lexicon.frequency) if len(found) > 1 else found[0]


def lemmas(lexicon: Lexicon, word: str, pos: Pos) -> list[str]:
    """The commonest lemma. A word that WordNet lacks has a guessed one, and its stand-in's if it has one."""
    likely = likely_entries(lexicon, word, pos)
    best = [commonest_entry(lexicon, likely)] if likely else []
    found = [lexicon.lemmas[entry] for entry in best]
    if best and best[0] in entries(lexicon, word, pos):
        return found
    return list(dict.fromkeys([_guess_lemma(word.lower(), pos), *found]))


def _guess_lemma(form: str, pos: Pos) -> str:
    if not form.endswith(("s", "ed", "ing")):
        return form
    for ending, replacement in _REGULAR[pos]:
        lemma, changes = re.subn(ending, replacement, form)
        if changes:
            return lemma
    return form


def sense_shares(
    lexicon: Lexicon, words: Sequence[str], word_entries: Ragged
) -> tuple[Indices, Indices, Floats]:
    """For each sense of each word's entries: the word, its place in `lexicon.senses`, and its share."""
    rows, found = word_entries.gather(np.arange(len(words)))
    owners, places, weights = lexicon.sense_weights(found)
    rows = rows[owners]
    lower = np.fromiter(map(str.islower, words), bool, len(words))
    weights[lower[rows] & lexicon.proper[places]] *= WRONG_CASE
    return rows, places, weights / np.bincount(rows, weights)[rows]
