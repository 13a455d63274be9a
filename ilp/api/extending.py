"""The interface's classes add methods to plain records of the layers below, which cannot import upwards."""

from dataclasses import fields
from typing import Any


def extended[Extended](kind: type[Extended], record: Any, **more: Any) -> Extended:
    """`record` as an instance of the subclass `kind`, which has `more` fields."""
    return kind(**{each.name: getattr(record, each.name) for each in fields(record)}, **more)
