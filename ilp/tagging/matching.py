"""Finds the sense rules that hold, for many words and contexts at once."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ilp.tagging.sense_rules import split_keys
from wordnet_bk.ragged import Floats, Indices, Ragged, distinct, locate, pack, unpack

CELLS = 1 << 18  # of the table for one block of contexts, which stays in the processor's cache
TRIES = 1 << 16
CHOICES_AT_ONCE = 1 << 12


@dataclass(frozen=True, slots=True)
class Matches:
    """The sense rules that hold for each choice, which is sense number `ranks[i]` in row `rows[i]`.

    A verb's senses meet hundreds of rules in a row, so those of a word in a context are kept only once:
    `rules` has a run of lists for each such meeting, a list for each sense. `runs` has each row's.
    """

    rows: Indices
    ranks: Indices
    runs: Ragged
    rules: Ragged

    def _lists(self, choices: Indices) -> tuple[Indices, Indices]:
        which, starts = self.runs.gather(self.rows[choices])
        return which, starts + self.ranks[choices][which]

    def gather(self, choices: Indices) -> tuple[Indices, Indices]:
        """Pairs of a place in `choices` and one of that choice's rules. The choice -1 has none."""
        places = np.flatnonzero(choices >= 0)
        which, lists = self._lists(choices[places])
        at, rules = self.rules.gather(lists)
        return places[which[at]], rules

    def sums(self, weights: Floats) -> Floats:
        """For each choice, of its rules' weights."""
        lengths, sums = self.rules.lengths, np.zeros(len(self.rows))
        by_list = np.bincount(
            np.repeat(np.arange(len(lengths)), lengths), weights[self.rules.items], len(lengths)
        )
        for start in range(0, len(sums), CHOICES_AT_ONCE):
            choices = np.arange(start, min(start + CHOICES_AT_ONCE, len(sums)))
            which, lists = self._lists(choices)
            sums[choices] = np.bincount(which, by_list[lists], len(choices))
        return sums


class Senses(NamedTuple):
    """Word `i` has `counts[i]` senses, of the `kinds` in its row. `ranks` says which sense is of each."""

    counts: Indices
    kinds: Ragged
    ranks: Indices


def find_rules(
    keys: Indices, contexts: tuple[Indices, Indices], words: Indices, senses: Senses
) -> tuple[Ragged, Ragged]:
    """The `runs` and `rules` of Matches. Row `i` has `words[i]`, and `contexts` pairs rows with keys."""
    (rows, wanted), kinds = contexts, senses.kinds
    rule_contexts, rule_kinds = split_keys(keys)
    known, columns = distinct(rule_contexts), distinct(kinds.items)
    found = locate(known, wanted)
    rows, found = unpack(np.sort(pack(rows, found)[found >= 0]))
    # A word and a context are tried once, however many rows they meet in.
    meetings, meeting_of = np.unique(pack(found, words[rows]), return_inverse=True)
    context, word = unpack(meetings)
    run_starts = np.append(0, np.cumsum(senses.counts[word]))
    column_of, width = np.searchsorted(columns, kinds.items), len(columns) + 1
    rule_rows = np.searchsorted(known, rule_contexts)
    cells = rule_rows * width + locate(columns, rule_kinds) % width  # the last column is never read

    height = CELLS // width + 1
    blocks = np.diff(context // height, prepend=-1) | np.diff(
        np.cumsum(kinds.lengths[word]) // TRIES, prepend=-1
    )
    bounds = np.flatnonzero(np.append(blocks, 1)).tolist()
    table, hits = np.zeros(height * width, np.int32), [np.zeros((2, 0), np.int64)]
    for start, end in pairwise(bounds):
        first, last = np.searchsorted(rule_rows, (context[start], context[end - 1] + 1))
        filled = cells[first:last] - context[start] * width
        table[filled] = np.arange(first, last) + 1
        tried, places = kinds.places(word[start:end])
        rules = table[((context[start:end] - context[start]) * width)[tried] + column_of[places]]
        held = np.flatnonzero(rules != 0)
        hits.append(np.stack((run_starts[tried[held] + start] + senses.ranks[places[held]], rules[held] - 1)))
        table[filled] = 0
    lists, rules = np.concatenate(hits, axis=1)
    runs = Ragged.from_pairs(rows, run_starts[meeting_of], len(words))
    return runs, Ragged.from_pairs(lists, rules, int(run_starts[-1]))
