"""Readings in words: the columns of `ilp tag`, a treebank's MISC values, and one quadruple's senses."""

from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

import numpy as np

from ilp.attachment.quadruple import Quadruple
from ilp.attachment.table import Columns, Table
from ilp.attachment.theory import Rule
from ilp.tagging.candidates import FIELDS, once_each, sense_key
from ilp.tagging.distance import TOP
from ilp.tagging.evidence import synset_name
from ilp.tagging.methods import Method
from ilp.tagging.ranking import Ranking, strongest
from ilp.tagging.sense_rules import SenseRule
from ilp.tagging.tagger import NO_MORE, ROWS_AT_ONCE, Picks, Tagger
from wordnet_bk import Lexicon
from wordnet_bk.ragged import Indices


class Sense(NamedTuple):
    """One sense of a word, with the rules behind it, the strongest first."""

    name: str
    key: str
    probability: float
    attachment_rules: list[Rule]  # of the theory: they leave the word this sense, and rule out another
    sense_rules: list[SenseRule]  # of the ranked tagger; those with a negative weight speak against it


def ranked_senses(tagger: Tagger, quadruple: Sequence[str], attachment: str = "") -> dict[str, list[Sense]]:
    """For `verb`, `noun1` and `noun2`, all the senses, the likeliest first; none for an unknown word."""
    rankings = tagger.rank([[word] for word in Quadruple(*quadruple)], [attachment])
    return {
        field: [_sense(tagger, ranking, at) for at in ranking.best(len(ranking.probabilities))[0].tolist()]
        for field, ranking in zip(FIELDS, rankings, strict=True)
    }


def _sense(tagger: Tagger, ranking: Ranking, choice: int) -> Sense:
    rules = [tagger.theory.rules[at] for at in ranking.attachment_rules[choice]]
    matched = ranking.sense_rules.gather(np.array([choice]))[1].tolist()
    return Sense(
        tagger.lexicon.name(int(ranking.choices.synsets[choice])),
        sense_key(tagger.lexicon, int(ranking.choices.places[choice])),
        float(ranking.probabilities[choice]),
        sorted(rules, key=lambda rule: -rule.strength),
        sorted(map(tagger.model.rule, matched), reverse=True) if matched else [],
    )


def tag_table(tagger: Tagger, table: Table, first_row: int = 1) -> Columns:
    """A row for each reading."""
    columns: Columns = {}
    for number, chunk in enumerate(table.chunks(ROWS_AT_ONCE)):
        for name, cells in _tag_chunk(tagger, chunk, first_row + number * ROWS_AT_ONCE).items():
            columns.setdefault(name, []).extend(cells)
    return columns


def _tag_chunk(tagger: Tagger, table: Table, first_row: int) -> Columns:
    rows, tags, rules, picks = tagger.read(table.words(), table.column("attachment"))
    ours = {f"{field}_tag": _names(tagger.lexicon, tags[:, at]) for at, field in enumerate(FIELDS)}
    ours["rule"] = _spelt(rules, lambda index: str(index + 1))
    if tagger.method == Method.ranked:
        details = [_details(tagger, each) for each in picks]
        for at, detail in enumerate(("key", "probability", "reason")):
            ours |= {f"{field}_{detail}": each[at] for field, each in zip(FIELDS, details, strict=True)}
    given = (table if len(rows) == len(table) else table.take(rows.tolist())).columns
    return {"row": list(map(str, (rows + first_row).tolist()))} | apart_from({"row", *ours}, given) | ours


def apart_from(ours: Container[str], given: Columns) -> Columns:
    """The input's columns. One that has the name of one of ours gets `input_` before it."""
    columns: Columns = {}
    for name, cells in given.items():
        while name in ours or name in columns:
            name = f"input_{name}"
        columns[name] = cells
    return columns


def tag_tokens(tagger: Tagger, table: Table) -> Columns:
    """For `verb`, `noun1` and `noun2`, each row's tags with commas between them; empty for `top`."""
    rows, tags, _, _ = tagger.read(table.words(), table.column("attachment"))
    values = {}
    for field, column in zip(FIELDS, tags.T, strict=True):
        names: list[dict[str, None]] = [{} for _ in range(len(table))]
        for row, name in zip(rows[column >= 0], _names(tagger.lexicon, column[column >= 0]), strict=True):
            names[row][name] = None
        values[field] = list(map(",".join, names))
    return values


def _details(tagger: Tagger, picks: Picks) -> tuple[list[str], list[str], list[str]]:
    """The sense key, the probability, and the sense rule that speaks most for the tag."""
    ranking, model = picks.ranking, tagger.model
    places = np.append(ranking.choices.places, -1)[picks.choices]
    thousandths = np.where(picks.tags == NO_MORE, -1, np.rint(picks.probabilities * 1000).astype(np.int64))
    readings, rules = ranking.sense_rules.gather(picks.choices)
    in_favour = model.weights[rules] > 0
    reasons = strongest(readings[in_favour], rules[in_favour], model.weights, len(places))
    return (
        _spelt(places, lambda place: sense_key(tagger.lexicon, place)),
        _spelt(thousandths, lambda amount: f"{amount / 1000:.3f}"),
        _spelt(reasons, lambda index: str(model.rule(index))),
    )


def _names(lexicon: Lexicon, tags: Indices) -> list[str]:
    return _spelt(tags - TOP, lambda above: synset_name(lexicon, above + TOP) if above else "top")


def _spelt(numbers: Indices, spell: Callable[[int], str]) -> list[str]:
    """A negative number is left empty."""
    return once_each(numbers, lambda number: spell(number) if number >= 0 else "").tolist()
