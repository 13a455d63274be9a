"""The quick way through learnt clauses gives just what the full Prolog reader gives."""

import random
from pathlib import Path

import pytest

from ilp.attachment import theory_file
from ilp.attachment.learnt_clauses import LearntClause, read_clauses
from ilp.errors import InputError
from ilp.logic.reader import read_terms
from wordnet_bk import load_lexicon

PIECES = ["/*\n", "*/\n", "'", "%", "\n", "\r", "N1", "_", "X", "7", ".", ",", ")", "é", "% 1 right, 2 wrong"]


def outcome(program):
    try:
        return theory_file.parse_theory(program, load_lexicon(), "file")
    except InputError as error:
        return str(error)


def check(programs):
    quick = list(map(outcome, programs))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(theory_file, "read_clauses", read_terms)
        assert quick == list(map(outcome, programs))


def test_the_shipped_theory():
    program = theory_file.SHIPPED.read_text()
    quick = sum(isinstance(each, LearntClause) for each in read_clauses(program, ""))
    assert quick > 0.99 * program.count(" wrong\n")
    check([program])


@pytest.mark.parametrize("learner", ["progol", "weighted"])
def test_edited_theories(learner):
    program = (Path(__file__).parent / "stored" / f"attachment-1-{learner}.pl").read_text()
    draw, programs = random.Random(0), []
    for _ in range(500):
        edited = program
        for _ in range(draw.randint(1, 2)):
            at = draw.randrange(program.index(" right, ") - 20, len(edited))
            edited = edited[:at] + draw.choice(PIECES) + edited[at + draw.randrange(3) :]
        programs.append(edited)
    commented_out = program.replace("\n% ", "\n/*\n% ", 99) + "*/\nn(_, _, of, _).\n"
    check([*programs, commented_out])
