"""How well a tagger does on rows with gold senses.

A tag scores one minus its distance from the nearest right sense. A reading scores the mean over its
slots that have a gold sense, a row the mean over its readings, and a set the mean over its rows.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np

from ilp.attachment.quadruple import ATTACHMENTS
from ilp.attachment.table import Table
from ilp.errors import InputError
from ilp.progress import log
from ilp.tagging.candidates import FIELDS
from ilp.tagging.distance import TOP, distance, links_up
from ilp.tagging.gold import NO_SENSES, gold_senses
from ilp.tagging.methods import Method
from ilp.tagging.ranking import Ranking
from ilp.tagging.tagger import Readings, Tagger
from wordnet_bk import Lexicon
from wordnet_bk.ragged import Floats, Indices, Ragged, pack, unpack

# `right` is a gold sense or a hypernym of one, `single` is a sense of the word, and `top` says nothing.
MEASURES = ("score", "stetina_nagao", "accuracy", "right", "top", "single", "top3_recall")
RESAMPLES = 2000

Figures = dict[str, Any]


def score(tagger: Tagger, tables: Iterable[Table]) -> Figures:
    """The MEASURES, `readings` a row and `examples`: overall, under `N` and `V`, and by slot under `slots`.

    `difference` has the score less that of frequent-sense, and the 95% bootstrap interval of that.
    """
    baseline = Tagger(None, tagger.lexicon, Method.frequent_sense)
    parts, source, skipped = [], "", 0
    for table in tables:
        source, gold = table.source, gold_senses(tagger.lexicon, table)
        known = np.column_stack([slot.lengths > 0 for slot in gold])
        attachments = tagger.attach(table.words(), table.column("attachment"))
        ours, readings = _measure(tagger, table, attachments, gold)
        theirs, _ = _measure(baseline, table, attachments, gold)
        scored = known.any(axis=1)
        skipped += len(table) - int(scored.sum())
        parts.append([each[scored] for each in (ours, theirs, known, readings, np.array(attachments))])
    if not any(len(part[0]) for part in parts):
        raise InputError("there are no gold senses to score against", source, remedy=NO_SENSES)
    if skipped:
        log.info("Rows with no gold sense, and so not scored: %s.", f"{skipped:,}")
    ours, theirs, known, readings, sides = map(np.concatenate, zip(*parts, strict=True))
    by_row, baseline_by_row = (
        (each * known[..., None]).sum(1) / known.sum(1)[:, None] for each in (ours, theirs)
    )
    gains = by_row[:, 0] - baseline_by_row[:, 0]
    low, high = bootstrap_interval(gains)
    return {
        "method": str(tagger.method),
        **_means(by_row, readings),
        **{side: _means(by_row[sides == side], readings[sides == side]) for side in ATTACHMENTS},
        "slots": {
            field: _means(ours[known[:, at], at], readings[known[:, at]]) for at, field in enumerate(FIELDS)
        },
        "difference": {"from": str(baseline.method), "score": float(gains.mean()), "low": low, "high": high},
    }


def bootstrap_interval(values: Floats) -> tuple[float, float]:
    """The central 95% of the means of seeded resamples."""
    distinct, counts = np.unique(values.round(4), return_counts=True)  # drawing counts is quick at any size
    draw = np.random.default_rng(0).multinomial
    means = [draw(len(values), counts / len(values)) @ distinct / len(values) for _ in range(RESAMPLES)]
    low, high = np.quantile(means, (0.025, 0.975)).tolist()
    return low, high


def _means(measures: Floats, readings: Indices) -> Figures:
    """None stands for a figure that has no meaning: with no examples, or a recall with no ranking."""
    values = dict(zip(MEASURES, measures.T, strict=True)) | {"readings": readings}
    means = {name: float(each.mean()) if len(each) else np.nan for name, each in values.items()}
    return {name: None if np.isnan(mean) else mean for name, mean in means.items()} | {
        "examples": len(readings)
    }


def _measure(
    tagger: Tagger, table: Table, attachments: list[str], gold: list[Ragged]
) -> tuple[Floats, Indices]:
    """The MEASURES by row and slot, and the number of each row's readings."""
    readings = tagger.read(table.words(), attachments)
    counts = np.bincount(readings.rows, minlength=len(table))
    measures = np.full((len(table), len(FIELDS), len(MEASURES)), np.nan)
    rankings = [each.ranking for each in readings.picks] or tagger.rank(table.words(), attachments)
    for at, ranking in enumerate(rankings):
        for number, values in enumerate(_judge(tagger.lexicon, readings, at, ranking, gold[at]).T):
            measures[:, at, number] = np.bincount(readings.rows, values, len(table)) / counts
        if readings.picks:
            rows, senses = gold[at].gather(np.arange(len(table)))
            choices = ranking.choices.find(rows, senses)
            among = (ranking.best(3)[rows] == choices[:, None]).any(axis=1) & (choices >= 0)
            measures[:, at, -1] = np.bincount(rows, among, len(table)) > 0
    return measures, counts


def _judge(lexicon: Lexicon, readings: Readings, at: int, ranking: Ranking, gold: Ragged) -> Floats:
    """All the MEASURES but the last, for each reading's tag in one slot."""
    tags = readings.tags[:, at]
    which, senses = gold.gather(readings.rows)
    pairs, pair_of = np.unique(pack(tags[which], senses), return_inverse=True)
    cases = zip(*(each.tolist() for each in unpack(pairs)), strict=True)
    verdicts = np.array([_verdict(lexicon, tag, sense) for tag, sense in cases], float).reshape(-1, 4)
    best = np.zeros((len(tags), 4))
    np.maximum.at(best, which, verdicts[pair_of])
    return np.column_stack((best, tags == TOP, ranking.choices.find(readings.rows, tags) >= 0))


def _verdict(lexicon: Lexicon, tag: int, gold: int) -> tuple[float, float, bool, bool]:
    printed, stetina_nagao = distance(lexicon, tag, gold)
    return 1 - printed, 1 - stetina_nagao, tag == gold, tag == TOP or tag in links_up(lexicon, gold)
