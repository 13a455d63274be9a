"""The figures of `ilp score` as a table."""

from ilp.attachment.quadruple import ATTACHMENTS
from ilp.report.text import format_table
from ilp.tagging.scoring import Figures

_LINES = {
    "examples": ("examples", ","),
    "readings": ("readings an example", ".2f"),
    "score": ("score", ".3f"),
    "stetina_nagao": ("score by Stetina and Nagao", ".3f"),
    "accuracy": ("exactly the gold sense", ".1%"),
    "top3_recall": ("gold among the first three", ".1%"),
    "right": ("gold or a hypernym of it", ".1%"),
    "single": ("a single sense", ".1%"),
    "top": ("tagged top", ".1%"),
}


def format_scores(figures: Figures) -> str:
    columns = {"all": figures, **{side: figures[side] for side in ATTACHMENTS}, **figures["slots"]}
    rows = [
        [title, *("-" if each[key] is None else format(each[key], style) for each in columns.values())]
        for key, (title, style) in _LINES.items()
        if figures[key] is not None
    ]
    table, gain = format_table([figures["method"], *columns], rows), figures["difference"]
    if gain["from"] == figures["method"]:
        return table
    return (
        table
        + "\n\nScore less that of {from}: {score:+.3f} (95% interval {low:+.3f} to {high:+.3f}).".format_map(
            gain
        )
    )
