"""The figures of an evaluation, as text."""

from itertools import islice
from typing import Any

from ilp.report.text import format_table

PREPOSITIONS_SHOWN = 10


def format_accuracy(figures: dict[str, Any]) -> str:
    counts = f"{figures['right']:,} of {figures['examples']:,} examples"
    rules = f"{figures['rules']:,} rule{'s' * (figures['rules'] != 1)}"
    if "folds" in figures:
        spread = f"± {100 * figures['standard_error']:.2f} (standard error of {len(figures['folds'])} folds)"
        return f"Accuracy {figures['accuracy']:.2%} {spread}: {counts}, with {rules} on average."
    summary = f"Accuracy {figures['accuracy']:.2%}: {counts}, with {rules}."
    if "prepositions" in figures:
        commonest = islice(figures["prepositions"].items(), PREPOSITIONS_SHOWN)
        rows = [(prep, f"{each['examples']:,}", f"{each['accuracy']:.1%}") for prep, each in commonest]
        return f"{summary}\n\n{format_table(('preposition', 'examples', 'accuracy'), rows)}"
    rows = [
        ("positive", figures["true_positives"], figures["false_negatives"]),
        ("negative", figures["false_positives"], figures["true_negatives"]),
    ]
    return f"{summary}\n\n{format_table(('examples', 'proved', 'not proved'), rows)}"
