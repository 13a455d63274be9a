"""Chooses how a task's clauses are searched: over tabulated literals where it can, else along chains."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from ilp.general.background import PrologBackground
from ilp.learn.bitsets import Array
from ilp.learn.chains import ChainLanguage
from ilp.learn.flat import FlatLanguage, Solutions, distinct_rows, equality_solutions
from ilp.learn.language import Language
from ilp.learn.modes import CONSTANT, INPUT, OUTPUT, Mode
from ilp.learn.prover import Answers
from ilp.learn.settings import Settings
from wordnet_bk import Lexicon
from wordnet_bk.predicates import PREDICATES, solve


class _PastRecall(Exception):
    """A literal has more answers than its recall, so which of them a seed gets depends on their order."""


def make_language(
    background: PrologBackground,
    head: Mode,
    body: Sequence[Mode],
    settings: Settings,
    answer_places: Sequence[int],
    answers: Answers,
    lexicon: Lexicon | None,
) -> Language:
    matching, values = background.heads[head]
    common = head, values, matching, background.term, settings, answer_places
    if settings.i > 0 and all(_can_tabulate(background, mode, lexicon) for mode in body):
        try:
            return FlatLanguage(*common).tabulate(body, partial(_solutions, background, lexicon))
        except _PastRecall:
            pass
    return ChainLanguage(*common).connect(background, list(map(background.modes.index, body)), answers)


def _is_wordnet(mode: Mode, lexicon: Lexicon | None) -> bool:
    roles = [place.role for place in mode.places]
    return bool(lexicon) and mode.is_flat and mode.signature[0] in PREDICATES and roles == [INPUT, CONSTANT]


def _is_equality(mode: Mode) -> bool:
    return mode.signature == ("=", 2) and mode.is_flat and mode.places[0].role == INPUT


def _can_tabulate(background: PrologBackground, mode: Mode, lexicon: Lexicon | None) -> bool:
    """Rules such as `gteq(X, X)` offer some constants and accept others, so only facts can list theirs."""
    number = background.modes.index(mode)
    if mode.positions(OUTPUT) or background.is_recursive(number) or background.is_lazy(number):
        return False
    lists_constants = background.kinds[number] == "table" or _is_equality(mode) or _is_wordnet(mode, lexicon)
    return lists_constants or not mode.positions(CONSTANT)


def _solutions(background: PrologBackground, lexicon: Lexicon | None, mode: Mode, inputs: Array) -> Solutions:
    number = background.modes.index(mode)
    if _is_equality(mode):
        background.terms(inputs.ravel().tolist())  # all at once
        found = equality_solutions(inputs, background.term)
    elif lexicon and _is_wordnet(mode, lexicon):
        words = background.terms(inputs[:, 0].tolist())
        atoms = np.flatnonzero([isinstance(word, str) for word in words])
        rows, codes, values = solve(lexicon, mode.signature[0], [str(words[at]) for at in atoms])
        found = Solutions(atoms[rows], codes, lambda code: (values[code],))
    else:
        bound = np.array([place.role == INPUT for place in mode.places], bool)
        sizes, _, flat = background.answers(number, bound, inputs, "all")
        rows = np.repeat(np.arange(len(inputs)), sizes)
        constants, codes = distinct_rows(
            flat.reshape(len(rows), int((~bound).sum())), np.ones(len(rows), bool)
        )
        background.terms(constants.ravel().tolist())  # now, while Prolog is sure to be running
        found = Solutions(rows, codes, lambda code: background.terms(constants[code].tolist()))
    if len(found.rows):
        background.answered.add(number)
        if np.bincount(found.rows).max() > (mode.recall or np.inf):
            raise _PastRecall
    return found
