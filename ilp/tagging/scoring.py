"""How well a tagger does on rows with gold senses.

A tag scores one minus its distance from the nearest right sense. A reading scores the mean over its
slots that have a gold sense, a row the mean over its readings, and a set the mean over its rows.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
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
from ilp.tagging.tagger import ROWS_AT_ONCE, Readings, Tagger
from wordnet_bk import Lexicon
from wordnet_bk.ragged import Floats, Indices, Ragged, pack, unpack

# `right` is a gold sense or a hypernym of one, `single` is a sense of the word, and `top` says nothing.
MEASURES = ("score", "stetina_nagao", "accuracy", "right", "top", "single", "top3_recall")
RESAMPLES = 2000
GAIN_DECIMALS = 4  # which bound the number of distinct gains to count

type Figures = dict[str, Any]


def score(tagger: Tagger, tables: Iterable[Table]) -> Figures:
    """The MEASURES, `readings` a row and `examples`: overall, under `N` and `V`, and by slot under `slots`.

    `difference` has the score less that of frequent-sense, and the 95% bootstrap interval of that.
    """
    baseline = Tagger(None, tagger.lexicon, Method.frequent_sense)
    tallies = {group: _Tally() for group in ("all", *ATTACHMENTS, *FIELDS)}
    gains: Counter[float] = Counter()
    source, rows, total_gain = "", 0, 0.0
    for table in (chunk for each in tables for chunk in each.chunks(ROWS_AT_ONCE)):
        source, rows, gold = table.source, rows + len(table), gold_senses(tagger.lexicon, table)
        known = np.column_stack([slot.lengths > 0 for slot in gold])
        attachments = tagger.attach(table.words(), table.column("attachment"))
        ours, readings = _measure(tagger, table, attachments, gold)
        theirs, _ = _measure(baseline, table, attachments, gold)
        for at, field in enumerate(FIELDS):
            tallies[field].add(ours[known[:, at], at], readings[known[:, at]])
        scored = known.any(axis=1)
        by_row, baseline_by_row = (
            (each * known[..., None]).sum(1)[scored] / known.sum(1)[scored, None] for each in (ours, theirs)
        )
        readings, sides = readings[scored], np.array(attachments)[scored]
        tallies["all"].add(by_row, readings)
        for side in ATTACHMENTS:
            tallies[side].add(by_row[sides == side], readings[sides == side])
        gain = by_row[:, 0] - baseline_by_row[:, 0]
        total_gain += float(gain.sum())
        gains.update(gain.round(GAIN_DECIMALS).tolist())
    if not (examples := tallies["all"].examples):
        raise InputError("there are no gold senses to score against", source, remedy=NO_SENSES)
    if rows > examples:
        log.info("Rows with no gold sense, and so not scored: %s.", f"{rows - examples:,}")
    low, high = bootstrap_interval(gains)
    return {
        "method": str(tagger.method),
        **tallies["all"].means(),
        **{side: tallies[side].means() for side in ATTACHMENTS},
        "slots": {field: tallies[field].means() for field in FIELDS},
        "difference": {
            "from": str(baseline.method),
            "score": total_gain / examples,
            "low": low,
            "high": high,
        },
    }


def bootstrap_interval(times_seen: Mapping[float, int]) -> tuple[float, float]:
    """The central 95% of the means of seeded resamples. Drawing counts is quick at any size."""
    values, counts = np.array(sorted(times_seen.items())).T
    draw, size = np.random.default_rng(0).multinomial, int(counts.sum())
    means = [draw(size, counts / size) @ values / size for _ in range(RESAMPLES)]
    low, high = np.quantile(means, (0.025, 0.975)).tolist()
    return low, high


class _Tally:
    """Running sums, so that memory does not grow with the rows."""

    def __init__(self) -> None:
        self.examples, self._sums = 0, np.zeros(len(MEASURES) + 1)

    def add(self, measures: Floats, readings: Indices) -> None:
        self.examples += len(readings)
        self._sums += np.append(measures.sum(axis=0), readings.sum())

    def means(self) -> Figures:
        """None stands for a figure that has no meaning: with no examples, or a recall with no ranking."""
        means = zip((*MEASURES, "readings"), (self._sums / (self.examples or np.nan)).tolist(), strict=True)
        return {name: None if np.isnan(mean) else mean for name, mean in means} | {"examples": self.examples}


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
