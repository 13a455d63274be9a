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
PENALTY = 20.0
LEAST_WEIGHT = 0.02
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

    cues = sparse.csr_array(np.concatenate([batch.cues for batch in batches]))
    matches = sparse.vstack([_matches(batch, names, keys) for batch in batches], "csr")
    right = np.concatenate([batch.right for batch in batches])
    firsts = [np.diff(batch.choices.rows[batch.kept], prepend=-1) > 0 for batch in batches]
    rows = np.cumsum(np.concatenate(firsts)) - 1
    _, weights = _fit(cues, matches, rows, right)
    strong = np.flatnonzero(np.abs(weights) >= LEAST_WEIGHT)
    cue_weights, weights = _fit(cues, matches[:, strong], rows, right)
    noun_cues, verb_cues = cue_weights.round(3).reshape(2, -1)
    return SenseModel(
        tagger.lexicon.version, {"n": noun_cues, "v": verb_cues}, names, keys[strong], weights.round(3)
    )


def _batches(tagger: Tagger, table: Table, names: Names) -> Iterator[_Batch]:
    for start in range(0, len(table), ROWS_AT_ONCE):
        part = table.take(range(start, min(start + ROWS_AT_ONCE, len(table))))
        words, attachments = part.words(), part.column("attachment")
        if table.source != PAIRS:
            attachments = tagger.attach(words, attachments)
        # The theory knows whole quadruples only.
        cover = tagger.cover(words, ["-"] * len(part) if table.source == PAIRS else attachments)
        surroundings = Surroundings(tagger.lexicon, words, attachments, names)
        for (slot, pos), gold in zip(PARTS_OF_SPEECH.items(), gold_senses(tagger.lexicon, part), strict=True):
            choices = Choices(tagger.lexicon, words[slot], slot)
            right = np.isin(np.arange(len(choices.rows)), choices.find(*gold.gather(np.arange(len(part)))))
            share = np.bincount(choices.rows, right, len(part))
            telling = (share > 0) & (share < np.diff(choices.by_row.starts))
            kept = np.flatnonzero(telling[choices.rows])
            cues = np.kron([pos == "n", pos == "v"], choices.cues(cover, choices.votes(cover))[kept])
            contexts = surroundings.contexts(slot, np.flatnonzero(telling))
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
    cues: sparse.csr_array, matches: sparse.csr_array, rows: Indices, right: Floats
) -> tuple[Floats, Floats]:
    """The weights of the cues and of the rules. With little data they stay near frequency alone."""
    features = sparse.hstack((cues.astype(np.float32), matches), "csr")
    start, penalties = np.zeros(features.shape[1]), np.full(features.shape[1], PENALTY)
    start[: 2 * len(CUES)] = np.tile(np.array(CUES) == "log_share", 2)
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

    with progress("Weighting the sense rules", 60) as advance:
        steps = minimize(
            loss, np.zeros_like(start), jac=True, method="L-BFGS-B", options={"maxfun": 60, "ftol": 1e-6}
        ).x
    weights = start + steps * scale
    return weights[: 2 * len(CUES)], weights[2 * len(CUES) :]
