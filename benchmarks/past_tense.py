"""Accuracy of examples/past.b on UniMorph: python benchmarks/past_tense.py ENG

ENG is the file `eng` of unimorph/eng. Each trial learns from the first past form of 2,000 random verbs,
and is tested on 2,000 others. Some verbs have several forms, so two accuracies are given.
"""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from commands import print_table

import ilp
from ilp.logic.terms import List, Struct
from ilp.logic.writer import format_term

TASK = Path(__file__).parent.parent / "examples" / "past.b"
VERBS = 2000
SEEDS = range(11, 16)


def past_forms(table: Path) -> dict[str, list[str]]:
    forms = defaultdict(list)
    for line in table.read_text("utf-8").splitlines():
        if line.endswith("\tV;PST"):
            verb, form, _ = line.split("\t")
            forms[verb].append(form)
    return {verb: list(dict.fromkeys(found)) for verb, found in forms.items()}


def problem(stem: Path, pairs: list[tuple[str, str]]) -> ilp.Problem:
    facts = (Struct("past", tuple(List(tuple(word)) for word in pair)) for pair in pairs)
    stem.with_suffix(".f").write_text("".join(f"{format_term(fact)}.\n" for fact in facts), "utf-8")
    return ilp.Problem(TASK, examples=stem)


def trials(forms: dict[str, list[str]], stem: Path) -> Iterator[list[str]]:
    for seed in SEEDS:
        verbs, start = Random(seed).sample(sorted(forms), 2 * VERBS), time.perf_counter()
        with problem(stem, [(verb, forms[verb][0]) for verb in verbs[:VERBS]]) as training:
            program = training.learn()
        cells = [str(seed), f"{time.perf_counter() - start:.1f}", str(len(program.rules))]
        for most in (1, None):  # a decision list gives one answer, so it proves one form of a verb at most
            with problem(
                stem, [(verb, form) for verb in verbs[VERBS:] for form in forms[verb][:most]]
            ) as test:
                cells.append(f"{100 * test.evaluate(program)['right'] / VERBS:.1f}")
        yield cells


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        rows = trials(past_forms(Path(sys.argv[1])), Path(folder, "verbs"))
        print_table(("seed", "seconds", "rules", "the first form", "any form"), rows)
