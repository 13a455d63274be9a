"""Rules with their counts, as Prolog or English for a terminal, or as records."""

from collections.abc import Iterable
from typing import Any

from ilp.attachment.theory import Rule, Theory
from ilp.general.program import Program, ProgramRule
from ilp.report.text import printable

type AnyRule = Rule | ProgramRule


def has_weights(theory: Theory | Program) -> bool:
    """Whether weights decide. A decision list's only give the probability."""
    return theory.combine != "first" if isinstance(theory, Theory) else theory.learner == "weighted"


def cover(rule: AnyRule) -> int:
    return rule.right + rule.wrong


def format_rules(rules: Iterable[AnyRule], sentences: Iterable[str] | None = None, *, weighted: bool) -> str:
    """The rules' Prolog, or in its place their English `sentences`, with any weights if `weighted`."""
    if sentences is None:
        entries = (f"% {rule.number}. {format_figures(rule, weighted=False)}\n{rule.text}" for rule in rules)
        return printable("\n\n".join(entries).replace("\r\n", "\n"))
    pairs = zip(rules, sentences, strict=True)
    lines = (f"{rule.number}. {text} ({format_figures(rule, weighted=weighted)})" for rule, text in pairs)
    return "\n".join(printable(line).replace("\n", "\\n") for line in lines)


def format_figures(rule: AnyRule, *, weighted: bool) -> str:
    total = cover(rule)
    counts = f"{rule.right:,} right, {rule.wrong:,} wrong, {rule.right / total:.1%}" if total else "no counts"
    return f"{counts}; weight {rule.weight:g}" if weighted and rule.weight is not None else counts


def rule_record(rule: AnyRule, english: str) -> dict[str, Any]:
    record: dict[str, Any] = {name: getattr(rule, name) for name in ("number", "right", "wrong", "weight")}
    record |= {"attachment": rule.attachment} if isinstance(rule, Rule) else {}
    return record | {"prolog": rule.text, "english": english}
