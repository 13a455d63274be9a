"""Learns the ranked tagger from gold senses.

Every kind that a right sense is of, with every context that it is seen in, is a possible sense rule.
Those seen often enough are weighted by penalised maximum likelihood; the weak ones are dropped, and
the rest are weighted again.
"""

import csv
import gzip
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.optimize import minimize

from ilp.attachment.table import Table
from ilp.errors import InputError
from ilp.files import DATA_FOLDER
from ilp.progress import progress
from ilp.tagging.candidates import PARTS_OF_SPEECH
from ilp.tagging.evidence import Surroundings, kinds
from ilp.tagging.gold import NO_SENSES, gold_senses
from ilp.tagging.ranking import Choices, Pairs, softmax
from ilp.tagging.sense_rules import CUES, Names, SenseModel
from ilp.tagging.tagger import Tagger
from wordnet_bk.ragged import Floats, Indices, Ragged

PAIRS = "brown:pairs"
LEAST_SEEN = 3
FIRST_PENALTY, SECOND_PENALTY = 120, 60  # high, since a word's hypernyms make many rules that say the same
CUE_PENALTY = 1
LEAST_WEIGHT = 0.005
MOST_RULES = 15_000
STEPS = 50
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
    batches = [batch for table in tables for batch in _batches(tagger, table, names)]
    if not any(len(batch.kept) for batch in batches):
        source = tables[0].source if len(tables) == 1 else ""
        raise InputError(
            "no word with several senses has one of them as its gold sense", source, 0, NO_SENSES
        )
    keys, counts = np.unique(
        np.concatenate([_possible_rules(each, names) for each in batches]), return_counts=True
    )
    keys, names.growing = keys[counts >= LEAST_SEEN], False

    cues = np.concatenate([batch.cues for batch in batches])
    matches = sparse.vstack([_matches(batch, names, keys) for batch in batches], "csr")
    right = np.concatenate([batch.right for batch in batches])
    firsts = [np.diff(batch.choices.rows[batch.kept], prepend=-1) > 0 for batch in batches]
    rows = np.cumsum(np.concatenate(firsts)) - 1
    _, weights = _fit(cues, matches, rows, right, FIRST_PENALTY)
    strongest = np.argsort(-np.abs(weights), kind="stable")[:MOST_RULES]
    kept = np.sort(strongest[np.abs(weights[strongest]) >= LEAST_WEIGHT])
    cue_weights, weights = _fit(cues, matches[:, kept], rows, right, SECOND_PENALTY)
    return SenseModel(tagger.lexicon.version, cue_weights.reshape(-1, len(CUES)), names, keys[kept], weights)


def _batches(tagger: Tagger, table: Table, names: Names) -> Iterator[_Batch]:
    for start in range(0, len(table), ROWS_AT_ONCE):
        part = table.take(range(start, min(start + ROWS_AT_ONCE, len(table))))
        words, attachments = part.words(), part.column("attachment")
        if table.source != PAIRS:
            attachments = tagger.attach(words, attachments)
        # The theory knows whole quadruples only.
        cover = tagger.cover(words, ["-"] * len(part) if table.source == PAIRS else attachments)
        surroundings = Surroundings(tagger.lexicon, words, attachments, names)
        slots = [Choices(tagger.lexicon, words[slot], slot) for slot in PARTS_OF_SPEECH]
        for choices, gold in zip(slots, gold_senses(tagger.lexicon, part), strict=True):
            right = np.isin(np.arange(len(choices.rows)), choices.find(*gold.gather(np.arange(len(part)))))
            share = np.bincount(choices.rows, right, len(part))
            telling = (share > 0) & (share < np.diff(choices.by_row.starts))
            kept = np.flatnonzero(telling[choices.rows])
            cues = choices.cues(cover, choices.votes(cover), slots)[kept]
            cues = np.kron([choices is each for each in slots], cues)  # each slot has its own weights
            contexts = surroundings.contexts(choices.slot, np.flatnonzero(telling))
            yield _Batch(choices, kept, right[kept].astype(float), cues.astype(float), contexts)


def _possible_rules(batch: _Batch, names: Names) -> Indices:
    """The key of a rule, for each time that it holds of a right sense."""
    choices, right = batch.choices, batch.kept[batch.right > 0]
    table = Ragged.from_pairs(
        *kinds(choices.lexicon, choices.candidates, names), len(choices.candidates.owners)
    )
    which, codes = table.gather(choices.at[right])
    rows, contexts = batch.contexts
    at, codes = Ragged.from_pairs(choices.rows[right][which], codes, len(choices.candidates.codes)).gather(
        rows
    )
    return contexts[at] + codes


def _matches(batch: _Batch, names: Names, keys: Indices) -> sparse.csr_array:
    choices, rules = batch.choices.matches(batch.contexts, names, keys)
    places = np.searchsorted(batch.kept, choices).astype(np.int32), rules.astype(np.int32)
    return sparse.csr_array((np.ones(len(rules), np.float32), places), (len(batch.kept), len(keys)))


def _fit(
    cues: Floats, matches: sparse.csr_array, rows: Indices, right: Floats, penalty: float
) -> tuple[Floats, Floats]:
    """The weights of the cues and of the rules. With little data they stay near frequency alone."""
    features = sparse.hstack((sparse.csr_array(cues.astype(np.float32)), matches), "csr")
    size = cues.shape[1]
    start, penalties = np.zeros(features.shape[1]), np.full(features.shape[1], penalty, float)
    start[:size], penalties[:size] = np.resize(np.array(CUES) == "log_share", size), CUE_PENALTY
    # Steps in units of each weight's curvature get there several times sooner.
    scale = 1 / np.sqrt(penalties + 0.1 * features.power(2).sum(axis=0))

    def loss(steps: Floats) -> tuple[float, Floats]:
        moved = steps * scale
        probabilities = softmax((features @ (start + moved).astype(np.float32)).astype(float), rows)
        of_right = np.bincount(rows, probabilities * right) + 1e-300
        errors = (probabilities * (1 - right / of_right[rows])).astype(np.float32)
        advance(1)
        return penalties @ moved**2 / 2 - np.log(of_right).sum(), (
            errors @ features + penalties * moved
        ) * scale

    with progress("Weighting the sense rules", STEPS) as advance:
        found = minimize(loss, np.zeros_like(start), jac=True, method="L-BFGS-B", options={"maxfun": STEPS})
    weights = (start + found.x * scale).round(3) + 0.0  # no negative zero
    return weights[:size], weights[size:]
