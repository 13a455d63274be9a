"""The background predicates, pred(+Word, -Value), solved for many words at once."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordnet_bk.lexicon import Lexicon, Pos
from wordnet_bk.likely import commonest_entry, lemmas, likely_entries, sense_shares
from wordnet_bk.morphology import entries
from wordnet_bk.ragged import Floats, Indices, Ragged, distinct, locate, pack, sum_pairs, unpack
from wordnet_bk.shapes import shapes

LIKELY_SHARE = 0.3
PREPOSITIONS = (
    *("about", "across", "after", "against", "along", "among", "around", "as", "at", "before", "between"),
    *("by", "during", "for", "from", "in", "into", "like", "near", "of", "off", "on", "onto", "over"),
    *("than", "through", "to", "toward", "under", "until", "upon", "with", "within", "without"),
)
AVOIDS, TAKES, FAVOURS = -1, 1, 2

type Words = Sequence[str]


class Solutions(NamedTuple):
    """Word number `rows[i]` has the value `values[codes[i]]`; sorted by row, then by code."""

    rows: Indices
    codes: Indices
    values: list[str]

    def lists(self, size: int) -> list[list[str]]:
        """The values of each of the `size` words."""
        found = [self.values[code] for code in self.codes.tolist()]
        ends = np.cumsum(np.bincount(self.rows, minlength=size)).tolist()
        return [found[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def solve(lexicon: Lexicon, predicate: str, words: Words) -> Solutions:
    """Every solution, once. Senses are listed general before specific: by depth, then by id."""
    return _SOLVERS[predicate](lexicon, words)


def holds(lexicon: Lexicon, predicate: str, words: Words, values: Words) -> NDArray[np.bool_]:
    """For each word, whether the value beside it is one of its solutions."""
    forms = {word: number for number, word in enumerate(dict.fromkeys(words))}
    found = solve(lexicon, predicate, list(forms))
    codes = {value: code for code, value in enumerate(found.values)}
    rows = np.fromiter(map(forms.__getitem__, words), np.int64, len(words))
    wanted = np.fromiter(map(codes.get, values, repeat(len(codes))), np.int64, len(words))
    return locate(pack(found.rows, found.codes), pack(rows, wanted)) >= 0


def _numbered(rows: Indices, keys: Indices, spell: Callable[[Indices], list[str]]) -> Solutions:
    """Solutions from pairs that may repeat; `spell` gives the atoms of the distinct keys, in order."""
    rows, keys = unpack(distinct(pack(rows, keys)))
    used = distinct(keys)
    codes = np.empty(used[-1] + 1 if len(used) else 0, np.int64)
    codes[used] = np.arange(len(used))
    return Solutions(rows, codes[keys], spell(used))


def _spelt(lists: Sequence[Sequence[str]]) -> Solutions:
    values = sorted({value for row in lists for value in row})
    codes = {value: code for code, value in enumerate(values)}
    table = Ragged.from_rows([sorted([codes[value] for value in row]) for row in lists])
    return Solutions(*table.gather(np.arange(len(lists))), values)


def _senses(lexicon: Lexicon, rows: Indices, synsets: Indices) -> Solutions:
    size = len(lexicon.ids)
    keys = lexicon.depths[synsets] * size + synsets
    return _numbered(rows, keys, lambda used: list(map(str, lexicon.ids[used % size].tolist())))


def _entries(pos: Pos, lexicon: Lexicon, words: Words) -> tuple[Indices, Indices]:
    return Ragged.from_rows([entries(lexicon, word, pos) for word in words]).gather(np.arange(len(words)))


def _lexical_entry(pos: Pos, lexicon: Lexicon, words: Words) -> Solutions:
    return _numbered(*_entries(pos, lexicon, words), lambda used: [lexicon.lemmas[i] for i in used.tolist()])


def _entry_id(pos: Pos, lexicon: Lexicon, words: Words) -> Solutions:
    rows, found = _entries(pos, lexicon, words)
    return _numbered(rows, lexicon.entry_numbers[found], lambda used: [f"id{i}" for i in used.tolist()])


def _sense(pos: Pos, lexicon: Lexicon, words: Words) -> Solutions:
    rows, found = _entries(pos, lexicon, words)
    owners, synsets = lexicon.senses.gather(found)
    below, hypernyms = lexicon.closure(synsets)
    return _senses(lexicon, rows[owners[below]], hypernyms)


def _shares(pos: Pos, lexicon: Lexicon, words: Words) -> tuple[Indices, Indices, Floats]:
    found = Ragged.from_rows([likely_entries(lexicon, word, pos) for word in words])
    rows, places, shares = sense_shares(lexicon, words, found)
    return rows, lexicon.senses.items[places], shares


def _likely(rows: Indices, values: Indices, shares: Floats) -> tuple[Indices, Indices]:
    rows, values, totals = sum_pairs(rows, values, shares)
    likely = totals > LIKELY_SHARE + 1e-9  # a share of exactly 0.3 must not hang on rounding
    return rows[likely], values[likely]


def _likely_sense(pos: Pos, lexicon: Lexicon, words: Words) -> Solutions:
    rows, synsets, shares = _shares(pos, lexicon, words)
    below, hypernyms = lexicon.closure(synsets)
    return _senses(lexicon, *_likely(rows[below], hypernyms, shares[below]))


def _class(pos: Pos, lexicon: Lexicon, words: Words) -> Solutions:
    rows, synsets, shares = _shares(pos, lexicon, words)
    rows, classes = _likely(rows, lexicon.broad_classes[synsets], shares)
    return _numbered(rows, classes, lambda used: [lexicon.class_values[i] for i in used])


def _lemma(pos: Pos, lexicon: Lexicon, words: Words) -> Solutions:
    return _spelt([lemmas(lexicon, word, pos) for word in words])


def _prepositions(pos: Pos, levels: tuple[int, ...], lexicon: Lexicon, words: Words) -> Solutions:
    found = [likely_entries(lexicon, word, pos) for word in words]
    known = np.flatnonzero(list(map(len, found)))
    best = [commonest_entry(lexicon, each) for each in found if each]
    rows, codes = np.nonzero(np.isin(lexicon.affinities[best], levels))
    return _numbered(known[rows], codes, lambda used: [PREPOSITIONS[i] for i in used])


_OF_PREPOSITIONS = {
    "noun_takes_prep": partial(_prepositions, "n", (TAKES, FAVOURS)),
    "verb_takes_prep": partial(_prepositions, "v", (TAKES, FAVOURS)),
    "noun_favours_prep": partial(_prepositions, "n", (FAVOURS,)),
    "verb_favours_prep": partial(_prepositions, "v", (FAVOURS,)),
    "noun_avoids_prep": partial(_prepositions, "n", (AVOIDS,)),
    "verb_avoids_prep": partial(_prepositions, "v", (AVOIDS,)),
}
_SOLVERS: dict[str, Callable[[Lexicon, Words], Solutions]] = {
    "nlx": partial(_lexical_entry, "n"),
    "vlx": partial(_lexical_entry, "v"),
    "noun_id": partial(_entry_id, "n"),
    "verb_id": partial(_entry_id, "v"),
    "noun_sense": partial(_sense, "n"),
    "verb_sense": partial(_sense, "v"),
    "lower_case": lambda lexicon, words: _spelt([[word.lower()] for word in words]),
    "word_shape": lambda lexicon, words: _spelt([shapes(word) for word in words]),
    "noun_lemma": partial(_lemma, "n"),
    "verb_lemma": partial(_lemma, "v"),
    "noun_class": partial(_class, "n"),
    "verb_class": partial(_class, "v"),
    "likely_noun_sense": partial(_likely_sense, "n"),
    "likely_verb_sense": partial(_likely_sense, "v"),
    **_OF_PREPOSITIONS,
}
PREDICATES = tuple(_SOLVERS)
PREPOSITION_PREDICATES = tuple(_OF_PREPOSITIONS)
SENSE_PREDICATES = ("noun_sense", "verb_sense", "likely_noun_sense", "likely_verb_sense")
