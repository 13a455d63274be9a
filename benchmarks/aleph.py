"""Times Duality beside Aleph: python benchmarks/aleph.py ALEPH [TASK.pl ...]

ALEPH is a clone of friguzzi/aleph. Without tasks it times attachment, with the paper's background on both
sides. A task is in the one-file form, an example to a line, and is also cross-validated on the same folds.
Seconds are by the clock, for a whole process. Duality's are the median of three warm runs.
"""

import json
import re
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev
from tempfile import TemporaryDirectory

from commands import print_table
from jobs import TRAINING_ROWS

EXAMPLES = re.compile(r"(?<=^:- begin_in_(pos|neg)\.\n).*?(?=^:- end_in_\1\.)", re.MULTILINE | re.DOTALL)
SEEDS = 40
TIME_SEEDS = """
    get_time(Start), forall((between(1, {seeds}, K), Seed is K * 250), (sat(Seed), reduce(_))), get_time(End),
    Seconds is (End - Start) / {seeds}, open('{out}', write, Out), print(Out, Seconds), close(Out)"""
WRITE_THEORY = """
    induce(Theory), open('{out}', write, Out),
    forall(member(Clause, Theory), portray_clause(Out, Clause)), close(Out)"""


def seconds_of(*command: object) -> float:
    start = time.perf_counter()
    subprocess.run(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def ilp(*arguments: object) -> str:
    command = [sys.executable, "-m", "ilp", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def learning_seconds(*arguments: object) -> float:
    ilp("learn", *arguments)
    return median(seconds_of(sys.executable, "-m", "ilp", "learn", *arguments) for _ in range(3))


def aleph_seconds(aleph: Path, task: Path, goal: str, out: Path) -> float:
    goal = f"consult('{task}'), {goal.format(out=out, seeds=SEEDS)}"
    return seconds_of("swipl", "-O", "-p", f"library={aleph / 'prolog'}", "-g", goal, "-t", "halt")


def one_file(stem: Path) -> Path:
    """The task that `ilp export --aleph` wrote, in the form that this Aleph reads."""
    modes = stem.with_suffix(".b").read_text().replace(":- set(", ":- aleph_set(").replace(":- [facts].", "")
    parts = {
        "bg": stem.with_name("facts.pl"),
        "in_pos": stem.with_suffix(".f"),
        "in_neg": stem.with_suffix(".n"),
    }
    sections = [f":- begin_{name}.\n{file.read_text()}:- end_{name}.\n" for name, file in parts.items()]
    stem.with_suffix(".pl").write_text(
        "\n".join([":- use_module(library(aleph)).", ":- aleph.", modes, *sections])
    )
    return stem.with_suffix(".pl")


def attachment(aleph: Path, folder: Path, *, induce: bool) -> Iterator[list[str]]:
    ilp("export", folder, "--aleph", "--background", "paper")
    task, out = one_file(folder / "n"), folder / "out"
    aleph_seconds(aleph, task, TIME_SEEDS, out)
    every_seed = float(out.read_text()) * TRAINING_ROWS
    seeds = f"mean of {SEEDS} seeds, times all seeds", every_seed
    runs = [(f"--learner {each}", *seeds) for each in ("progol-max", "progol-max --threads 1", "clog")]
    if induce:
        runs.append(("--learner progol", "induce, n/4 alone", aleph_seconds(aleph, task, WRITE_THEORY, out)))
    for options, peer, theirs in runs:
        ours = learning_seconds("--background", "paper", *options.split())
        yield [f"`{options}`", f"{ours:.2f}", peer, f"{theirs:,.0f}", f"{theirs / ours:,.0f}"]


def cross_validation(aleph: Path, task: Path, folder: Path, folds: int) -> Iterator[tuple[float, float]]:
    """For each fold, our accuracy and Aleph's."""
    text, training, theory = task.read_text(), folder / "training.pl", folder / "theory.pl"
    examples = {match[1]: match[0].splitlines(keepends=True) for match in EXAMPLES.finditer(text)}
    order = {sign: Random(0).sample(range(len(lines)), len(lines)) for sign, lines in examples.items()}
    for fold in range(folds):
        kept = {}
        for sign, lines in examples.items():
            held_out = set(order[sign][fold::folds])
            (folder / f"test.{'f' if sign == 'pos' else 'n'}").write_text(
                "".join(lines[at] for at in held_out)
            )
            kept[sign] = "".join(line for at, line in enumerate(lines) if at not in held_out)
        training.write_text(EXAMPLES.sub(lambda match, kept=kept: kept[match[1]], text))
        test = "evaluate", task, "--test", folder / "test", "--theory", theory, "--json"
        ilp("learn", training, "-o", theory)
        ours = json.loads(ilp(*test))["accuracy"]
        aleph_seconds(aleph, training, WRITE_THEORY, theory)
        yield ours, json.loads(ilp(*test))["accuracy"]


def general(aleph: Path, task: Path, folder: Path, folds: int) -> list[str]:
    theirs, ours = aleph_seconds(aleph, task, WRITE_THEORY, folder / "out"), learning_seconds(task)
    sides = zip(*cross_validation(aleph, task, folder, folds), strict=True)
    accuracies = [f"{100 * fmean(each):.1f} ± {100 * stdev(each) / folds**0.5:.1f}" for each in sides]
    return [task.stem, f"{ours:.2f}", f"{theirs:.1f}", f"{theirs / ours:.1f}", *accuracies]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("aleph", type=Path)
    parser.add_argument("tasks", type=Path, nargs="*")
    parser.add_argument("--folds", type=int, default=5)
    parser.add_argument("--no-induce", action="store_true", help="it takes 20 minutes on attachment")
    chosen = parser.parse_args()
    with TemporaryDirectory() as name:
        if chosen.tasks:
            rows = (general(chosen.aleph, task, Path(name), chosen.folds) for task in chosen.tasks)
            print_table(("task", "seconds", "Aleph's", "ratio", "accuracy", "Aleph's"), rows)
        else:
            print_table(
                ("Duality", "seconds", "Aleph", "seconds", "ratio"),
                attachment(chosen.aleph, Path(name), induce=not chosen.no_induce),
            )


if __name__ == "__main__":
    main()
