"""Which prepositions go with a noun or a verb, counted in WordNet's own definitions and examples.

`increase` is followed by `in` far more often than nouns are on the whole, and `put` by `into`. Such
a count over the one expected by chance is the word's *affinity* for the preposition.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from wordnet_bk.lexicon import Lexicon, Pos
from wordnet_bk.likely import commonest_entry
from wordnet_bk.morphology import entries
from wordnet_bk.predicates import AVOIDS, FAVOURS, PREPOSITIONS, TAKES
from wordnet_bk.ragged import Floats, Indices

LEAST_TO_TAKE, LEAST_TO_FAVOUR, MOST_TO_AVOID = 1.5, 3.5, 0.6
VERB_REACH = 4  # an object may stand between a verb and its preposition
NEIGHBOURS_WORTH = 1.0  # in expected counts

_OPENS_A_NOUN_PHRASE = re.compile(
    "an?|the|this|that|these|some|my|your|his|her|its|our|their|me|him|it|us|them|some(?:thing|body|one)"
).fullmatch
_TOKEN = re.compile(r"[a-z'-]+|[;\"(),:\n]")
_NONE = -1


class _Tokens(NamedTuple):
    """For each word of a text: what it could be, and how common it is as a noun and as a verb."""

    preposition: Indices
    opens_phrase: NDArray[np.bool_]
    is_break: NDArray[np.bool_]
    noun: Indices
    noun_frequency: Indices
    verb: Indices
    verb_frequency: Indices


def affinity_levels(lexicon: Lexicon, phrases: Iterable[str]) -> NDArray[np.int8]:
    """For each entry and each of PREPOSITIONS: FAVOURS, TAKES, AVOIDS, or 0."""
    tokens = _read(lexicon, phrases)
    found, expected = np.zeros((2, len(lexicon.lemmas), len(PREPOSITIONS)))
    uses = np.zeros((len(lexicon.lemmas), 1))
    for words, prepositions in _nouns(tokens), _verbs(tokens):
        followed = prepositions != _NONE
        np.add.at(found, (words[followed], prepositions[followed]), 1)
        counts = np.bincount(words, minlength=len(uses))[:, None]
        uses += counts
        expected += counts * np.bincount(prepositions[followed], minlength=len(PREPOSITIONS)) / len(words)
    # Most words are too rare to judge alone. One very common word must not speak for all its neighbours.
    damping = 1 / np.sqrt(1 + uses / 30)
    found_near, expected_near = (_of_neighbours(lexicon, damping * each) + 0.5 for each in (found, expected))
    affinity = (found + NEIGHBOURS_WORTH * found_near / expected_near) / (expected + NEIGHBOURS_WORTH)
    bands = affinity > LEAST_TO_FAVOUR, affinity > LEAST_TO_TAKE, affinity < MOST_TO_AVOID
    return np.select(bands, (FAVOURS, TAKES, AVOIDS)).astype(np.int8)


def _read(lexicon: Lexicon, phrases: Iterable[str]) -> _Tokens:
    def as_a(pos: Pos, word: str) -> tuple[int, int]:
        found = () if word in PREPOSITIONS or _OPENS_A_NOUN_PHRASE(word) else entries(lexicon, word, pos)
        frequency = sum(lexicon.frequency(entry) + 1 for entry in found)
        return commonest_entry(lexicon, found) if found else _NONE, frequency

    def described(word: str) -> tuple[int, ...]:
        preposition = PREPOSITIONS.index(word) if word in PREPOSITIONS else _NONE
        is_break = word in ';"(),:\n'
        return preposition, bool(_OPENS_A_NOUN_PHRASE(word)), is_break, *as_a("n", word), *as_a("v", word)

    numbers: dict[str, int] = {}
    text = "\n".join(["", *phrases, ""]).lower()
    order = [numbers.setdefault(word, len(numbers)) for word in _TOKEN.findall(text)]
    preposition, opens, is_break, *rest = np.array(list(map(described, numbers)))[order].T
    return _Tokens(preposition, opens == 1, is_break == 1, *rest)


def _prepositions(tokens: _Tokens) -> Indices:
    """Less the `to` of an infinitive."""
    before_verb = np.roll(tokens.verb_frequency > tokens.noun_frequency, -1)
    return np.where((tokens.preposition == PREPOSITIONS.index("to")) & before_verb, _NONE, tokens.preposition)


def _nouns(tokens: _Tokens) -> tuple[Indices, Indices]:
    """Each use of a noun, and the preposition right after it."""
    likely = (2 * tokens.noun_frequency > tokens.verb_frequency) | np.roll(tokens.opens_phrase, 1)
    places = np.flatnonzero(likely & (tokens.noun != _NONE))
    return tokens.noun[places], _prepositions(tokens)[places + 1]


def _verbs(tokens: _Tokens) -> tuple[Indices, Indices]:
    """Each use of a verb, and the first preposition within its reach."""
    likely = 2 * tokens.verb_frequency > tokens.noun_frequency
    likely |= np.roll(tokens.opens_phrase, -1) | np.roll(tokens.is_break, 1)
    places = np.flatnonzero(likely & (tokens.verb != _NONE) & ~np.roll(tokens.opens_phrase, 1))
    stops = np.flatnonzero(tokens.is_break | (tokens.preposition != _NONE))
    nearest = stops[np.searchsorted(stops, places)]
    return tokens.verb[places], np.where(
        nearest - places <= VERB_REACH, _prepositions(tokens)[nearest], _NONE
    )


def _of_neighbours(lexicon: Lexicon, counts: Floats) -> Floats:
    """For each entry, the counts of its synonyms, half those one link away, and a little of its sisters'."""
    owners, places, weights = lexicon.sense_weights(np.arange(len(lexicon.lemmas)))
    shares = weights / np.bincount(owners, weights)[owners]
    senses = sparse.csr_array((shares, (owners, lexicon.senses.items[places])))
    children, parents = lexicon.hypernyms.gather(np.arange(len(lexicon.ids)))
    links = sparse.csr_array((np.ones(len(parents)), (children, parents)), (len(lexicon.ids),) * 2)
    own = senses.T @ counts
    below = links.T @ own
    sisters = links @ (below / np.sqrt(1 + links.sum(axis=0)[:, None] / 10))
    return senses @ (own + (below + links @ own) / 2 + sisters / 4)
