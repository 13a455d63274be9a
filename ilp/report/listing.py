"""Rules with their counts, as Prolog or English for a terminal, or as records."""

from collections.abc import Iterable
from typing import Any

from ilp.attachment.theory import Rule
from ilp.general.program import ProgramRule
from ilp.report.text import printable

AnyRule = Rule | ProgramRule


def format_rules(rules: Iterable[AnyRule], sentences: Iterable[str] | None = None) -> str:
    """The rules' Prolog, or in its place their English `sentences`."""
    if sentences is None:
        return printable("\n\n".join(f"% {rule.number}. {_figures(rule)}\n{rule.text}" for rule in rules))
    pairs = zip(rules, sentences, strict=True)
    return printable("\n".join(f"{rule.number}. {sentence} ({_figures(rule)})" for rule, sentence in pairs))


def _figures(rule: AnyRule) -> str:
    if not (total := rule.right + rule.wrong):
        return "no counts"
    return f"{rule.right} right, {rule.wrong} wrong, {rule.right / total:.0%}"


def rule_record(rule: AnyRule, english: str) -> dict[str, Any]:
    record = {"number": rule.number, "right": rule.right, "wrong": rule.wrong, "weight": rule.weight}
    record |= {"attachment": rule.attachment} if isinstance(rule, Rule) else {}
    return record | {"prolog": rule.text, "english": english}
