"""The figures behind the page's two charts."""

from dataclasses import dataclass, replace
from itertools import islice
from math import ceil, floor, log
from typing import Any, NamedTuple

from ilp.attachment.evaluation import evaluate
from ilp.attachment.prediction import Predictor
from ilp.attachment.table import Table
from ilp.attachment.theory import Theory
from ilp.progress import progress
from ilp.report.accuracy import PREPOSITIONS_SHOWN
from ilp.report.listing import cover
from wordnet_bk import Lexicon


class Point(NamedTuple):
    """`x` and `y` are percentages of the plot, from its left and from its top."""

    rules: int
    accuracy: float
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Charts:
    """`whole` is the evaluation of all the rules. A tick is a value, and its place as in a Point."""

    source: str
    whole: dict[str, Any]
    prepositions: dict[str, dict[str, Any]]
    curve: list[Point]
    x_ticks: list[tuple[int, float]]
    y_ticks: list[tuple[int, float]]


def measure(theory: Theory, table: Table, lexicon: Lexicon) -> Charts:
    """Of a theory without foreign clauses, which the native engine runs without executing anything."""
    total = len(theory.rules)
    steps = (step * 10**power for power in range(len(str(total))) for step in (1, 3))
    sizes = sorted({0, total, *(size for size in steps if size * 1.3 < total)})
    scores = []
    with progress("Measuring", len(sizes)) as advance:
        for size in sizes:
            scores.append(evaluate(Predictor(cut_down(theory, size), lexicon), [table]))
            advance(1)
    accuracies = [score["accuracy"] for score in scores]
    low = min(floor(10 * min(accuracies)) * 10, 90)
    high = max(ceil(10 * max(accuracies)) * 10, low + 10)

    def x(size: int) -> float:  # a log scale, with a place for 0 to the left of 1
        return round(100 * log(3 * size) / log(3 * total), 2) if size else 0

    def y(percent: float) -> float:
        return round(100 * (high - percent) / (high - low), 2)

    ticks = [size for size in (0, *(10**power for power in range(len(str(total))))) if 3 * size <= total]
    return Charts(
        table.source,
        scores[-1],
        dict(islice(scores[-1]["prepositions"].items(), PREPOSITIONS_SHOWN)),
        [Point(size, each, x(size), y(100 * each)) for size, each in zip(sizes, accuracies, strict=True)],
        [(size, x(size)) for size in sorted({*ticks, total})],
        [(percent, y(percent)) for percent in range(low, high + 1, 10)],
    )


def cut_down(theory: Theory, size: int) -> Theory:
    """Only the rules that bear most on the training examples, in their own order and with their weights."""
    summed = theory.combine == "sum"
    by_bearing = sorted(theory.rules, key=lambda rule: -cover(rule) * (abs(rule.strength) if summed else 1))
    return replace(theory, rules=tuple(sorted(by_bearing[:size], key=lambda rule: rule.number)))
