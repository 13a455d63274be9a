"""Learns a theory of attachment from labelled quadruples."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import chain
from sys import intern
from typing import Any

import numpy as np

from ilp.attachment.declarations import declarations
from ilp.attachment.native import Words
from ilp.attachment.reading import read_chunks
from ilp.attachment.task import attachment_task
from ilp.attachment.theory import Combination, Rule, Theory, conditions_of
from ilp.attachment.theory_file import parse_theory
from ilp.attachment.theory_text import format_theory
from ilp.errors import InputError
from ilp.files import PathLike
from ilp.learn.bitsets import Array, count
from ilp.learn.learners import Learnt, learn, log_odds
from ilp.learn.settings import LEARNERS, Settings, one_of
from ilp.learn.task import Task
from ilp.logic.terms import Struct
from wordnet_bk import Lexicon, load_lexicon

MOST_REPEATS = 10_000_000

_COMBINATIONS: dict[str, Combination] = {"weighted": "sum", "clog": "first"}


def learn_theory(
    words: Words,
    attachments: Sequence[str],
    weights: Sequence[float] | None = None,
    *,
    learner: str = "weighted",
    background: str = "rich",
    lexicon: Lexicon | None = None,
    **settings: Any,
) -> Theory:
    """`words` has four columns, and `attachments` N or V for each row."""
    lexicon = lexicon or load_lexicon()
    one_of("the learner", learner, LEARNERS)
    one_of("the background", background, tuple(declarations().backgrounds))
    chosen = Settings().updated(**declarations().settings_for(learner, background) | settings)
    labels = np.fromiter(map("V".__eq__, attachments), np.int64, len(attachments))
    amounts = np.ones(len(labels)) if weights is None else np.asarray(weights, float)
    if not amounts.any():
        raise InputError("there are no examples to learn from")
    merged = None
    if (amounts != 1).any():
        rows = np.flatnonzero(amounts) if learner == "weighted" else _repeated(amounts, learner)
        words, labels = [np.array(column, object)[rows].tolist() for column in words], labels[rows]
        merged = amounts[rows] if learner == "weighted" else None
    task = attachment_task(words, labels, merged, background=background, lexicon=lexicon, settings=chosen)
    return _theory(task, learn(task, learner), learner, background, lexicon)


def examples_in(sources: Sequence[PathLike]) -> tuple[Words, list[str], list[float]]:
    """The words, attachments and weights of several tables together."""
    words: list[list[str]] = [[], [], [], []]
    attachments, weights = [], []
    for table in chain.from_iterable(map(read_chunks, sources)):
        for column, cells in zip(words, table.words(), strict=True):
            column += map(intern, cells)  # millions of rows have only thousands of words
        attachments += table.attachments()
        weights += table.weights()
    return words, attachments, weights


def _repeated(weights: Array, learner: str) -> Array:
    """Each row as many times as its weight."""
    if (weights != weights.round()).any() or weights.sum() > max(MOST_REPEATS, len(weights)):
        cause = f"{learner} takes only whole weights, which add up to {MOST_REPEATS:,} at most"
        raise InputError(cause, remedy="Use the weighted learner.")
    return np.repeat(np.arange(len(weights)), weights.astype(int))


def _theory(task: Task, learnt: Learnt, learner: str, background: str, lexicon: Lexicon) -> Theory:
    rules = []
    for each in learnt.rules:
        assert isinstance(each.clause.head, Struct)
        conditions, _ = conditions_of(each.clause.head.args, each.clause.body)
        rules.append(Rule("NV"[each.label], conditions, each.weight, each.right, each.wrong))
    if learner == "weighted":
        bias = next((rule for rule in rules if not rule.conditions), Rule("N", (), 0.0))
        rules, default = [rule for rule in rules if rule.conditions], (bias.attachment, bias.strength)
    else:
        left = learnt.uncovered if count(learnt.uncovered) else task.training
        odds = log_odds(count(left & task.examples(0)), count(left & task.examples(1)))
        default = "NV"[odds < 0 if task.default is None else task.default], abs(odds)
    record = {"wordnet": lexicon.version, "learner": learner, "background": background}
    record |= {"stopped": learnt.stopped} if learnt.stopped else {}
    combine = _COMBINATIONS.get(learner, "strongest")
    return parse_theory(
        format_theory(rules, combine, default, record, asdict(task.settings), lexicon), lexicon
    )
