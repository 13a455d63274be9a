"""JSON Lines: an object a line, whose keys are the columns."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

from ilp.attachment.formats.blocks import Block
from ilp.attachment.formats.cells import STRAY, column_name, trimmed
from ilp.attachment.table import SENSE_COLUMNS, Table
from ilp.errors import InputError

_REMEDY = 'Give one object a line: {"verb": "eat", "noun1": "pizza", "prep": "with", "noun2": "fork"}'


class _Number(str):
    """A number as it was typed: the word 1.50 is not 1.5."""

    __slots__ = ()


_decode = json.JSONDecoder(parse_int=_Number, parse_float=_Number, parse_constant=_Number).decode


def read_json_lines(blocks: Iterator[Block], source: str) -> Iterator[Table]:
    for block in blocks:
        texts = {
            n: text
            for n, line in enumerate(block.text.split("\n"), block.line)
            if (text := line.strip(STRAY))
        }
        records = _records(texts, source)
        table = Table(source, {}, list(texts))
        for key in dict.fromkeys(chain.from_iterable(records)):
            cells = [record.get(key, "") for record in records]
            if set(map(type, cells)) != {str}:
                cells = [_text(cell, key, texts[line]) for cell, line in zip(cells, texts, strict=True)]
            _add_column(table, column_name(key), cells)
        yield trimmed(table)


def _records(texts: dict[int, str], source: str) -> list[dict[str, Any]]:
    with suppress(ValueError, RecursionError):  # at once if all is well; a line at a time to name the bad one
        records = _decode("[" + ",\n".join(texts.values()) + "]")
        if len(records) == len(texts) and set(map(type, records)) == {dict}:
            return records
    return [_record(text, source, line) for line, text in texts.items()]


def _record(text: str, source: str, line: int) -> dict[str, Any]:
    try:
        record = _decode(text)
    except (json.JSONDecodeError, RecursionError) as error:
        detail = (
            f"{error.msg}: column {error.colno}" if isinstance(error, json.JSONDecodeError) else "too deep"
        )
        raise InputError(f"the line is not JSON ({detail})", source, line, _REMEDY) from None
    if not isinstance(record, dict):
        raise InputError("the line is not a JSON object", source, line, _REMEDY)
    return record


def _text(value: object, key: str, line: str) -> str:
    if value is None or isinstance(value, str):
        return str(value or "")
    if isinstance(value, list) and column_name(key) in SENSE_COLUMNS:
        return ";".join(map(str, value))
    return json.dumps(json.loads(line)[key], ensure_ascii=False)  # read again, for its numbers


def _add_column(table: Table, name: str, cells: list[str]) -> None:
    """Keys that differ only in spelling, such as `Verb` and `verb`, fill the same column."""
    if name in table.columns:
        pairs = list(zip(table.columns[name], cells, strict=True))
        for row in (row for row, pair in enumerate(pairs) if all(pair)):
            raise table.error(row, f"the object has two keys for {name}", "Rename one.")
        cells = [old or new for old, new in pairs]
    table.columns[name] = cells
