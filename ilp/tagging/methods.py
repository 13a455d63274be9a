"""The ways to tag and to annotate, apart from their machinery so that `--help` loads none of it."""

from enum import StrEnum


class Method(StrEnum):
    none = "none"
    readings = "readings"
    best_rule = "best-rule"
    frequent_sense = "frequent-sense"
    ranked = "ranked"


class Ask(StrEnum):
    """Which questions an annotator gets."""

    missing = "missing"  # the empty cells that were not asked before
    skipped = "skipped"  # every empty cell
    all = "all"  # every cell that was not asked before, even if the data fills it
