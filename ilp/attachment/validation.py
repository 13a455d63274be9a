"""Cross-validates a learner on labelled quadruples."""

from typing import Any

import numpy as np

from ilp.attachment.evaluation import evaluate
from ilp.attachment.learning import learn_theory
from ilp.attachment.prediction import Predictor
from ilp.attachment.table import Table
from ilp.learn.bitsets import Array
from ilp.learn.folds import fold_numbers, over_folds
from ilp.learn.workers import run_jobs
from wordnet_bk import Lexicon


def cross_validate(table: Table, folds: int, lexicon: Lexicon, **choices: Any) -> dict[str, Any]:
    numbers = fold_numbers(np.array(table.attachments()), folds)
    results = list(run_jobs(_fold, (table, numbers, lexicon, choices), range(folds), threaded=False))
    figures, weights = over_folds(results), np.array(table.weights())
    if (weights != 1).any():
        accuracies = [each.get("weighted_accuracy", each["accuracy"]) for each in results]
        figures["weighted_accuracy"] = float(np.average(accuracies, weights=np.bincount(numbers, weights)))
    return figures


def _fold(shared: tuple[Table, Array, Lexicon, dict[str, Any]], fold: int) -> dict[str, Any]:
    table, numbers, lexicon, choices = shared
    training, test = (
        table.take(np.flatnonzero(rows).tolist()) for rows in (numbers != fold, numbers == fold)
    )
    theory = learn_theory(
        training.words(), training.attachments(), training.weights(), lexicon=lexicon, **choices
    )
    return evaluate(Predictor(theory, lexicon), [test])
