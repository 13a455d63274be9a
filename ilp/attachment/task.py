"""Attachment as a task for the learners: the modes of prolog/attachment.pl, answered by the lexicon."""

from collections.abc import Sequence

import numpy as np

from ilp.attachment.declarations import declarations
from ilp.attachment.quadruple import NOUN1, NOUN2, PREP, VERB
from ilp.learn.bitsets import Array, bitset
from ilp.learn.flat import FlatLanguage, Solutions, equality_solutions
from ilp.learn.modes import Mode
from ilp.learn.settings import Settings
from ilp.learn.task import Task
from wordnet_bk import Lexicon
from wordnet_bk.predicates import holds, solve


def attachment_task(
    words: Sequence[Sequence[str]],
    labels: Array,
    weights: Array | None,
    *,
    background: str,
    lexicon: Lexicon,
    settings: Settings,
) -> Task:
    """The task for four columns of words. With `weights`, rows that have the same words are merged."""
    vocabulary = sorted({word for column in words for word in column})
    numbers = {word: number for number, word in enumerate(vocabulary)}
    values = np.column_stack([np.fromiter(map(numbers.__getitem__, column), np.int64) for column in words])
    # Examples that are alike share the words of a bitset, which lets the search skip the others.
    by_words = [values[:, slot] for slot in (NOUN2, NOUN1, VERB)]
    order = np.lexsort((*by_words, values[:, PREP], *([labels] if weights is None else [])))
    values, labels, shares = values[order], labels[order], None
    if weights is not None:
        firsts = np.flatnonzero(np.r_[True, (values[1:] != values[:-1]).any(axis=1)])
        for_noun = np.add.reduceat(weights[order] * (labels == 0), firsts)
        values, weights = values[firsts], np.add.reduceat(weights[order], firsts)
        shares = for_noun / weights
        labels = (shares < 0.5).astype(np.int64)

    def solutions(mode: Mode, inputs: Array) -> Solutions:
        if mode.signature[0] == "=":
            return equality_solutions(inputs, vocabulary.__getitem__)
        if inputs.shape[1] == 2:
            word, prep = ([vocabulary[at] for at in column] for column in inputs.T.tolist())
            rows = np.flatnonzero(holds(lexicon, mode.signature[0], word, prep))
            return Solutions(rows, np.zeros_like(rows), lambda code: ())
        rows, codes, atoms = solve(lexicon, mode.signature[0], [vocabulary[at] for at in inputs[:, 0]])
        return Solutions(rows, codes, lambda code: (atoms[code],))

    everything = np.ones(len(values), bool)
    language = FlatLanguage(declarations().head, values, everything, vocabulary.__getitem__, settings)
    return Task(
        languages=[language.tabulate(declarations().backgrounds[background], solutions)],
        labels=labels,
        training=bitset(everything),
        settings=settings,
        order=np.argsort(np.random.PCG64(0).random_raw(len(values))),
        weights=weights,
        shares=shares,
    )
