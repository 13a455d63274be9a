"""What every theory file records: `theory(Key, Value)` facts, and each clause's counts."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from ilp.errors import InputError
from ilp.logic.reader import Sentence
from ilp.logic.terms import List, Struct, Term
from ilp.logic.writer import ENCODING, format_atom, format_comment, format_term

FORMAT = 1

_COUNTS = re.compile(r"% (\d{1,15}) right, (\d{1,15}) wrong")


def format_header(title: Iterable[str], record: Mapping[str, str], settings: Mapping[str, Any]) -> str:
    facts = [f"theory({key}, {format_atom(value)})." for key, value in record.items()]
    pairs = [f"{name} = {format_term(_setting_term(value))}" for name, value in settings.items()]
    lines = ["    " + ", ".join(pairs[at : at + 5]) for at in range(0, len(pairs), 5)]
    listed = "theory(settings, [\n" + ",\n".join(lines) + "\n])."
    return "\n".join(
        [ENCODING, *map(format_comment, title), "", f"theory(format, {FORMAT}).", *facts, listed]
    )


def _setting_term(value: Any) -> Term:
    return "none" if value is None else str(value).lower() if isinstance(value, bool) else value


def read_header(sentences: Iterable[Sentence], file: str) -> tuple[dict[str, str], dict[str, Any]]:
    """The record and the settings. A file of a later format is refused."""
    record: dict[str, str] = {}
    settings: dict[str, Any] = {}
    for sentence in filter(is_header, sentences):
        match sentence.term:
            case Struct(_, ("format", version)) if version != FORMAT:
                cause = f"the theory has format {format_term(version)}, and this Duality reads {FORMAT}"
                raise InputError(cause, file, sentence.line, "Upgrade Duality.")
            case Struct(_, ("settings", List(items))):
                for item in items:
                    if isinstance(item, Struct) and item.name == "=" and isinstance(item.args[0], str):
                        settings[item.args[0]] = _SETTING_VALUES.get(item.args[-1], item.args[-1])
            case Struct(_, (str(key), value)):
                record[key] = value if isinstance(value, str) else format_term(value)
    return record, settings


_SETTING_VALUES: dict[Term, Any] = {"none": None, "true": True, "false": False}


def is_header(sentence: Sentence) -> bool:
    term = sentence.term
    return isinstance(term, Struct) and term.name == "theory" and len(term.args) == 2


def format_counts(right: int, wrong: int) -> str:
    return f"% {right} right, {wrong} wrong"


def read_counts(sentence: Sentence) -> tuple[int, int]:
    """The training examples that the clause got right and wrong; none for a clause that a person wrote."""
    for comment in reversed(sentence.comments):
        if found := _COUNTS.match(comment):
            return int(found[1]), int(found[2])
    return 0, 0
