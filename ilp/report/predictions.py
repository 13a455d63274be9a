"""A table's rows with a theory's decisions beside them."""

from collections.abc import Iterable

import numpy as np

from ilp.attachment.prediction import NO_RULE, Decisions, Predictor
from ilp.attachment.table import Columns, Table, concatenate
from ilp.errors import InputError
from ilp.report.english import in_english
from wordnet_bk import Lexicon

_THOUSANDTHS = np.array([f"{number / 1000:.3f}" for number in range(1001)], object)


def predicted_rows(table: Table, decisions: Decisions) -> Columns:
    """`rule` is the rule's number in `ilp show`, or `default`."""
    numbers = np.array([*map(str, range(1, int(decisions.rule.max(initial=0)) + 2)), "default"], object)
    return table.columns | {
        "predicted": decisions.attachments(),
        "probability": _THOUSANDTHS[np.rint(decisions.probability * 1000).astype(int)].tolist(),
        "rule": numbers[decisions.rule].tolist(),
    }


def disputed_rows(tables: Iterable[Table], predictor: Predictor, lexicon: Lexicon) -> Columns:
    """The rows that the theory attaches otherwise than they say, the surest first."""
    disputed, labelled = [], False
    for table in tables:
        pairs = zip(table.column("attachment"), predictor.decide(table.words()).attachments(), strict=True)
        disputed.append(table.take(row for row, (given, ours) in enumerate(pairs) if given and given != ours))
        labelled = labelled or any(table.column("attachment"))
    table = concatenate(disputed)
    if not labelled:
        raise InputError("no row has an attachment to disagree with", table.source)
    table = table.take(np.argsort(-predictor.decide(table.words()).probability, kind="stable").tolist())
    decisions, theory = predictor.decide(table.words()), predictor.theory
    used = sorted(set(decisions.rule.tolist()) - {NO_RULE})
    reasons = dict(zip(used, in_english(theory, [theory.rules[at] for at in used], lexicon), strict=True))
    return predicted_rows(table, decisions) | {"reason": [reasons.get(at, "") for at in decisions.rule]}
