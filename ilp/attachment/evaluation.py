"""How often a theory attaches labelled quadruples rightly."""

from collections import Counter
from collections.abc import Iterable
from itertools import compress
from typing import Any

from ilp.attachment.prediction import NO_RULE, Predictor
from ilp.attachment.table import Table
from ilp.errors import InputError


def evaluate(predictor: Predictor, tables: Iterable[Table]) -> dict[str, Any]:
    examples, right, uncovered, source = Counter[str](), Counter[str](), 0, ""
    for table in tables:
        labels, decisions, source = table.attachments(), predictor.decide(table.words()), table.source
        examples.update(table.columns["prep"])
        right.update(compress(table.columns["prep"], map(str.__eq__, labels, decisions.attachments())))
        uncovered += int((decisions.rule == NO_RULE).sum())
    if not examples:
        raise InputError("there are no examples to evaluate on", source)
    return {
        "accuracy": right.total() / examples.total(),
        "right": right.total(),
        "examples": examples.total(),
        "rules": len(predictor.theory.rules),
        "by_default": uncovered,
        "prepositions": {
            prep: {"accuracy": right[prep] / total, "examples": total}
            for prep, total in examples.most_common()
        },
    }
