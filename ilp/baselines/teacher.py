"""More examples than anyone has labelled: new quadruples, and a table of what a model says of them."""

import random
from collections.abc import Callable, Iterable, Sequence
from typing import TextIO

import numpy as np
from numpy.typing import NDArray

from ilp.attachment.prediction import Predictor
from ilp.attachment.quadruple import Quadruple
from ilp.attachment.table import WORD_COLUMNS
from ilp.attachment.theory_file import load_theory
from ilp.attachment.writing import TableWriter
from ilp.baselines.teacher_candidates import (
    Proposer,
    Sureness,
    doubt_by_preposition,
    draw,
    proposed,
    sifted,
    swapped,
    take_new,
)
from ilp.files import PathLike
from ilp.progress import log, progress
from wordnet_bk import load_lexicon

type Labeller = Callable[[Sequence[Quadruple]], NDArray[np.float64]]
"""For each quadruple, the probability that it attaches to the noun."""

COLUMNS = (*WORD_COLUMNS, "attachment", "weight", "origin")
MIN_WEIGHT = 0.02
CHUNK = 10_000


def new_quadruples(
    quadruples: Sequence[Quadruple],
    attachments: Sequence[str],
    count: int,
    *,
    unlabelled: Sequence[Quadruple] = (),
    propose: Proposer | None = None,
    proposed_share: float = 0.25,
    sureness: Sureness | None = None,
    seed: int = 0,
) -> list[Quadruple]:
    """The `unlabelled` quadruples and `count` made ones, all distinct and none among `quadruples`."""
    chance, seen = random.Random(seed), set(quadruples)
    real = [quadruple for quadruple in dict.fromkeys(unlabelled) if quadruple not in seen]
    seen.update(real)
    known, doubt = [*quadruples, *real], doubt_by_preposition(quadruples, attachments)

    def wanted(candidates: Iterable[Quadruple]) -> Iterable[Quadruple]:
        return sifted(candidates, sureness, chance) if sureness else candidates

    made = []
    if propose:
        proposals = proposed(draw(known, doubt, chance), propose, chance)
        made += take_new(wanted(proposals), round(count * proposed_share), seen)
    made += take_new(wanted(swapped(known, doubt, chance)), count - len(made), seen)
    if len(made) < count:
        log.warning("The examples gave only %s new quadruples, not %s.", f"{len(made):,}", f"{count:,}")
    chance.shuffle(made)  # so that the head of the table is a fair sample
    return [*wanted(real), *made]


def sureness_of(theory_file: PathLike) -> Sureness:
    lexicon = load_lexicon()
    theory = load_theory(theory_file, lexicon)

    def sureness(quadruples: Sequence[Quadruple]) -> list[float]:
        with Predictor(theory, lexicon) as predictor:
            return predictor.decide(list(zip(*quadruples, strict=True))).probability.tolist()

    return sureness


def write_labelled(quadruples: Sequence[Quadruple], label: Labeller, file: TextIO) -> None:
    """Write a probability p as two rows: N with the weight p, and V with 1 - p."""
    writer = TableWriter(file)
    writer.write(dict.fromkeys(COLUMNS, ()))
    with progress("Labelling", len(quadruples)) as advance:
        for start in range(0, len(quadruples), CHUNK):
            chunk = quadruples[start : start + CHUNK]
            rows = [
                (*quadruple, attachment, f"{weight:.3f}", "model-labelled")
                for quadruple, probability in zip(chunk, label(chunk), strict=True)
                for attachment, weight in (("N", probability), ("V", 1 - probability))
                if weight >= MIN_WEIGHT
            ]
            writer.write(dict(zip(COLUMNS, zip(*rows, strict=True), strict=True)))
            advance(len(chunk))


def accuracy(label: Labeller, quadruples: Sequence[Quadruple], attachments: Sequence[str]) -> float:
    return float(np.mean(np.where(label(quadruples) >= 0.5, "N", "V") == np.array(attachments)))
