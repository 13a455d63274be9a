"""The ways to tag, apart from their machinery so that the command's help loads none of it."""

from enum import StrEnum


class Method(StrEnum):
    none = "none"
    readings = "readings"
    best_rule = "best-rule"
    frequent_sense = "frequent-sense"
    ranked = "ranked"
