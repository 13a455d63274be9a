"""How often a theory attaches labelled quadruples rightly."""

from collections import Counter
from collections.abc import Iterable
from itertools import compress
from typing import Any

from ilp.attachment.prediction import NO_RULE, Predictor
from ilp.attachment.table import Table
from ilp.errors import InputError


def evaluate(predictor: Predictor, tables: Iterable[Table]) -> dict[str, Any]:
    """Each row counts once, but for `weighted_accuracy`, which is there if some row's weight is not 1."""
    examples, right, uncovered, source = Counter[str](), Counter[str](), 0, ""
    weight, weight_right, is_weighted = 0.0, 0.0, False
    for table in tables:
        labels, decisions, source = table.attachments(), predictor.decide(table.words()), table.source
        agreeing = list(map(str.__eq__, labels, decisions.attachments(), strict=True))
        weights = table.weights()
        examples.update(table.columns["prep"])
        right.update(compress(table.columns["prep"], agreeing))
        uncovered += int((decisions.rule == NO_RULE).sum())
        weight, weight_right = weight + sum(weights), weight_right + sum(compress(weights, agreeing))
        is_weighted = is_weighted or weights.count(1) < len(weights)
    if not examples:
        raise InputError("there are no examples to evaluate on", source)
    return {
        "accuracy": right.total() / examples.total(),
        **({"weighted_accuracy": weight_right / weight} if is_weighted and weight else {}),
        "right": right.total(),
        "examples": examples.total(),
        "rules": len(predictor.theory.rules),
        "by_default": uncovered,
        "prepositions": {
            prep: {"accuracy": right[prep] / total, "examples": total}
            for prep, total in examples.most_common()
        },
    }
