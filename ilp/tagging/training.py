"""Learns the ranked tagger from gold senses.

Every kind that a right sense is of, with every context that it is seen in, is a possible sense rule.
Those seen often enough are weighted by penalised maximum likelihood; the weak ones are dropped, and
the rest are weighted again.
"""

import csv
import gzip
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from ilp.attachment.table import Table
from ilp.errors import InputError
from ilp.files import DATA_FOLDER
from ilp.tagging.candidates import PARTS_OF_SPEECH
from ilp.tagging.evidence import Surroundings, kinds
from ilp.tagging.fitting import Examples, fit
from ilp.tagging.gold import NO_SENSES, gold_senses
from ilp.tagging.ranking import Choices, Pairs
from ilp.tagging.reverse import Cover
from ilp.tagging.sense_rules import CUES, Names, SenseModel
from ilp.tagging.tagger import Tagger
from wordnet_bk.ragged import Floats, Indices, Ragged, distinct

PAIRS = "brown:pairs"
LEAST_SEEN = 3
FIRST_PENALTY, SECOND_PENALTY = 120, 60  # high, since a word's hypernyms make many rules that say the same
LEAST_WEIGHT = 0.005
MOST_RULES = 15_000
ROWS_AT_ONCE = 4000


def brown_pairs() -> Table:
    """Objects and prepositional phrases that are in no quadruple, so each row lacks some words."""
    with gzip.open(DATA_FOLDER / "brown" / "pairs.tsv.gz", "rt", encoding="utf-8", newline="") as file:
        names, *rows = csv.reader(file, delimiter="\t")
    return Table.from_rows(PAIRS, names, rows, range(2, len(rows) + 2))


@dataclass(frozen=True, slots=True)
class _Batch:
    """One slot of some rows. `kept` are the choices of the rows that have both a right and a wrong one."""

    choices: Choices
    kept: Indices
    right: Floats
    cues: Floats
    contexts: Pairs


def train(tagger: Tagger, tables: Sequence[Table]) -> SenseModel:
    """`tagger` gives the lexicon and the theory; the model then serves with any other theory too."""
    names = Names()
    names.growing = True
    batches = [batch for table in tables for batch in _batches(tagger, table, names) if len(batch.kept)]
    if not batches:
        cause = "no word with several senses has one of them as its gold sense"
        raise InputError(cause, tables[0].source if len(tables) == 1 else "", remedy=NO_SENSES)
    keys = _common_rules(batches, names)
    names.growing = False
    firsts = [np.diff(batch.choices.rows[batch.kept], prepend=-1) > 0 for batch in batches]
    examples = Examples(
        words=np.cumsum(np.concatenate(firsts)) - 1,
        right=np.concatenate([batch.right for batch in batches]),
        cues=np.concatenate([batch.cues for batch in batches]),
        rules=sparse.vstack([_matches(batch, names, keys) for batch in batches], "csr"),
    )
    sizes = np.abs(fit(examples, FIRST_PENALTY)[1])
    strongest = np.argsort(-sizes, kind="stable")[:MOST_RULES]
    kept = np.sort(strongest[sizes[strongest] >= LEAST_WEIGHT])
    cue_weights, weights = fit(replace(examples, rules=examples.rules[:, kept]), SECOND_PENALTY)
    return SenseModel(tagger.lexicon.version, cue_weights.reshape(-1, len(CUES)), names, keys[kept], weights)


def _batches(tagger: Tagger, table: Table, names: Names) -> Iterator[_Batch]:
    for part in filter(None, table.chunks(ROWS_AT_ONCE)):
        words, attachments = part.words(), part.column("attachment")
        cover = Cover(tagger.lexicon, words)
        if table.source != PAIRS:  # a theory knows whole quadruples only
            attachments = tagger.attach(words, attachments)
            cover = tagger.cover(words, attachments)
        surroundings = Surroundings(tagger.lexicon, words, attachments, names)
        slots = [Choices(tagger.lexicon, words[slot], slot) for slot in PARTS_OF_SPEECH]
        for choices, gold in zip(slots, gold_senses(tagger.lexicon, part), strict=True):
            right = np.isin(np.arange(len(choices.rows)), choices.find(*gold.gather(np.arange(len(part)))))
            rights = np.bincount(choices.rows, right, len(part))
            telling = (rights > 0) & (rights < choices.by_row.lengths)
            kept = np.flatnonzero(telling[choices.rows])
            cues = choices.cues(cover, choices.votes(cover), slots)[kept]
            by_slot = np.kron([choices is each for each in slots], cues)  # each slot has its own weights
            contexts = surroundings.contexts(choices.slot, np.flatnonzero(telling))
            yield _Batch(choices, kept, right[kept].astype(float), by_slot.astype(float), contexts)


def _common_rules(batches: list[_Batch], names: Names) -> Indices:
    keys = np.concatenate([_possible_rules(batch, names) for batch in batches])
    keys.sort()
    later = keys[LEAST_SEEN - 1 :]
    return distinct(later[later == keys[: len(later)]])


def _possible_rules(batch: _Batch, names: Names) -> Indices:
    """The key of a rule, for each time that it holds of a right sense."""
    choices, right = batch.choices, batch.kept[batch.right > 0]
    senses, codes = kinds(choices.lexicon, choices.candidates, names)
    which, codes = Ragged.from_pairs(senses, codes, len(choices.candidates.owners)).gather(choices.at[right])
    by_row = Ragged.from_pairs(choices.rows[right][which], codes, len(choices.candidates.codes))
    rows, contexts = batch.contexts
    at, codes = by_row.gather(rows)
    return contexts[at] + codes


def _matches(batch: _Batch, names: Names, keys: Indices) -> sparse.csr_array:
    choices, rules = batch.choices.matches(batch.contexts, names, keys).gather(
        np.arange(len(batch.choices.rows))
    )
    places = np.searchsorted(batch.kept, choices).astype(np.int32), rules.astype(np.int32)
    return sparse.csr_array((np.ones(len(rules), np.float32), places), (len(batch.kept), len(keys)))
