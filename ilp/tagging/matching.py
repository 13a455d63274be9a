"""Finds the sense rules that hold, for many words and contexts at once."""

from itertools import pairwise

import numpy as np

from ilp.tagging.sense_rules import split_keys
from wordnet_bk.ragged import Indices, Ragged, distinct, locate, pack, unpack

CELLS = 1 << 18  # of the table for one block of contexts, which stays in the processor's cache
TRIES = 1 << 16


def find_rules(
    keys: Indices, contexts: Indices, words: Indices, kinds: Ragged
) -> tuple[Indices, Indices, Indices]:
    """Word `words[i]` stands in `contexts[i]`, and its senses are of the `kinds` in that word's row.

    Returns for each rule that holds: that `i`, the place in `kinds.items`, and the rule's place in `keys`.
    """
    rule_contexts, rule_kinds = split_keys(keys)
    known, columns = distinct(rule_contexts), distinct(kinds.items)
    found = locate(known, contexts)
    asked = np.flatnonzero(found >= 0)
    # A word and a context are tried once, however many rows they meet in.
    meetings, meeting_of = np.unique(pack(found[asked], words[asked]), return_inverse=True)
    context, word = unpack(meetings)
    column_of, width = np.searchsorted(columns, kinds.items), len(columns) + 1
    rule_rows = np.searchsorted(known, rule_contexts)
    cells = rule_rows * width + locate(columns, rule_kinds) % width  # the last column is never read

    height = CELLS // width + 1
    blocks = np.diff(context // height, prepend=-1) | np.diff(
        np.cumsum(kinds.lengths[word]) // TRIES, prepend=-1
    )
    bounds = np.flatnonzero(np.append(blocks, 1)).tolist()
    table, hits = np.zeros(height * width, np.int32), [np.zeros((3, 0), np.int64)]
    for start, end in pairwise(bounds):
        first, last = np.searchsorted(rule_rows, (context[start], context[end - 1] + 1))
        filled = cells[first:last] - context[start] * width
        table[filled] = np.arange(first, last) + 1
        tried, places = kinds.places(word[start:end])
        rules = table[((context[start:end] - context[start]) * width)[tried] + column_of[places]]
        held = np.flatnonzero(rules)
        hits.append(np.stack((tried[held] + start, places[held], rules[held] - 1)))
        table[filled] = 0
    meeting, places, rules = np.concatenate(hits, axis=1)
    which, at = Ragged.from_pairs(meeting, places, len(meetings)).places(meeting_of)
    return asked[which], places[at], rules[at]
