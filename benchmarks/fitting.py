"""Times learning inside one process: python benchmarks/fitting.py

It compares two threads with one on the search, and `weighted` with BOOMER (pip install mlrl-boomer) on the
paper's background. Our time runs from the words to the theory; BOOMER's leaves out making its features.
"""

import time
from collections.abc import Callable, Iterator
from statistics import median

import numpy as np
from commands import print_table
from sklearn.feature_extraction import DictVectorizer

import ilp
from ilp.attachment.declarations import declarations
from ilp.attachment.learning import examples_in
from ilp.attachment.task import attachment_task
from ilp.learn.progol import progol_max
from ilp.learn.settings import Settings
from ilp.learn.workers import workers
from wordnet_bk import load_lexicon
from wordnet_bk.predicates import solve

NOUN_PREDICATES = ("noun_sense", "nlx", "noun_id")
PREDICATES = (("verb_sense", "vlx", "verb_id"), NOUN_PREDICATES, (), NOUN_PREDICATES)
QUICK = {"rounds": 0, "l1": 2, "minpos": 10}  # chosen on rrr:dev


def seconds_of(job: Callable[[], object], repeats: int = 3) -> float:
    """The median, after a run that loads whatever is loaded once."""
    times = []
    for _ in range(repeats + 1):
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return median(times[1:])


def threads() -> Iterator[list[str]]:
    words, attachments, _ = examples_in(["rrr:train"])
    settings = Settings().updated(**declarations().settings_for("progol-max", "paper"))
    labels = (np.array(attachments) == "V").astype(int)
    task = attachment_task(words, labels, None, background="paper", lexicon=load_lexicon(), settings=settings)
    for count in (1, 2):
        with workers(count):
            yield [str(count), f"{seconds_of(lambda: progol_max(task, [])):.2f}"]


def features(rows: list[ilp.Quadruple]) -> list[dict[str, int]]:
    found = [{f"prep={row.prep}": 1, "same": int(row.noun1 == row.noun2)} for row in rows]
    for slot, predicates in enumerate(PREDICATES):
        for name in predicates:
            lists = solve(load_lexicon(), name, [row[slot] for row in rows]).lists(len(rows))
            for row, values in zip(found, lists, strict=True):
                row.update({f"{slot} {name} {value}": 1 for value in values})
    return found


def against_boomer() -> Iterator[list[str]]:
    from mlrl.boosting import BoomerClassifier

    (rows, labels), (test_rows, test_labels) = ilp.load_data("rrr:train"), ilp.load_data("rrr:test")
    vectorizer, is_verb = (
        DictVectorizer(dtype=np.float32),
        (np.array(labels) == "V").astype(np.uint8)[:, None],
    )
    matrix = vectorizer.fit_transform(features(rows)).tocsc()
    boomer = BoomerClassifier(max_rules=10_000, random_state=1)
    seconds = seconds_of(lambda: boomer.fit(matrix, is_verb), 1)
    predicted = boomer.predict(vectorizer.transform(features(test_rows)))
    right = predicted.ravel() == (np.array(test_labels) == "V")
    yield ["BOOMER", f"{seconds:.2f}", f"{100 * right.mean():.2f}"]
    for name, settings in (("`--minpos 10 --set rounds=0 --set l1=2`", QUICK), ("its defaults", {})):
        ours = ilp.AttachmentClassifier(background="paper", threads=1, settings=settings)
        seconds = seconds_of(lambda ours=ours: ours.fit(rows, labels))
        yield [f"`weighted`, {name}", f"{seconds:.2f}", f"{100 * ours.score(test_rows, test_labels):.2f}"]


if __name__ == "__main__":
    print_table(("threads", "seconds"), threads())
    print_table(("learner", "seconds", "accuracy on rrr:test"), against_boomer())
