"""Turns what a Python caller has into the tables that the commands read from files."""

import os
from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Any

from ilp.attachment.formats.cells import checked, column_name, trimmed
from ilp.attachment.quadruple import Quadruple
from ilp.attachment.reading import read_table
from ilp.attachment.table import SENSE_COLUMNS, WORD_COLUMNS, Table
from ilp.errors import InputError
from ilp.files import PathLike

# A file or an embedded set; a table, a data frame or a dict of columns; or rows of four words.
type Data = PathLike | Table | Iterable[Any]

_COLUMNS = (*WORD_COLUMNS, *SENSE_COLUMNS, "attachment", "weight")
_ROWS = 'Give a list of rows, such as [("eat", "pizza", "with", "fork")].'


def load_data(source: PathLike) -> tuple[list[Quadruple], list[str]]:
    """`X` and `y` of a labelled file, or of an embedded set such as `rrr:train`."""
    table = read_table(source)
    return table.quadruples(), table.attachments()


def as_table(data: Data, **more: Iterable[Any]) -> Table:
    """`more` are columns to add or replace. An error's line is the row's place in `X`, from 1."""
    if isinstance(data, str | os.PathLike):
        data = read_table(data)
    if isinstance(data, Table):
        if not more:
            return data
        table, given = Table(data.source, dict(data.columns), data.lines), {}
    else:
        given = _columns_of(data)
        table = Table("X", {}, range(1, len(given["verb"]) + 1))
    for name, cells in (given | {name: list(cells) for name, cells in more.items()}).items():
        if len(cells) != len(table):
            raise InputError(f"there are {len(table)} rows, but {len(cells)} values of {name}", table.source)
        is_text = set(map(type, cells)) <= {str}
        table.columns[name] = cells if is_text else [_text(table, name, *each) for each in enumerate(cells)]
    return checked(trimmed(table))


def _columns_of(data: Any) -> dict[str, list[Any]]:
    if not (isinstance(data, Mapping) or hasattr(data, "columns")):
        return dict(zip(WORD_COLUMNS, transposed(data, len(WORD_COLUMNS), "X", _ROWS), strict=True))
    headings = list(getattr(data, "columns", data))
    named = {name: heading for heading in headings if (name := column_name(str(heading))) in _COLUMNS}
    if missing := [name for name in WORD_COLUMNS if name not in named]:
        # Four columns under other names are the words in order, unless a name says otherwise.
        in_order = dict(zip(WORD_COLUMNS, headings, strict=False))
        if len(headings) != len(WORD_COLUMNS) or not named.items() <= in_order.items():
            remedy = "Name the columns verb, noun1, prep and noun2, or give only those four, in that order."
            raise InputError(f"there is no column named {', '.join(missing)}", "X", remedy=remedy)
        named = in_order
    if any(isinstance(data[heading], str) for heading in named.values()):
        raise InputError("is one row", "X", remedy=_ROWS)
    return {name: _listed(data[heading]) for name, heading in named.items()}


def transposed(rows: Any, width: int, source: str, remedy: str) -> list[list[Any]]:
    """The columns of rows that are sequences, or texts with spaces between their cells."""
    cells: list[Any] = []
    for line, row in enumerate(_listed(getattr(rows, "values", rows)), 1):
        row = row.split() if isinstance(row, str) else row
        if isinstance(row, Mapping) or not hasattr(row, "__len__") or len(row) != width:
            raise InputError(f"the row is not a sequence of {width} values", source, line, remedy)
        cells += row
    return [cells[place::width] for place in range(width)]


def _listed(values: Any) -> list[Any]:
    return values.tolist() if hasattr(values, "tolist") else list(values)


def _text(table: Table, name: str, row: int, cell: Any) -> str:
    if isinstance(cell, str | Integral):
        return str(cell)
    if name in WORD_COLUMNS:  # pandas reads the word `null` as NaN, and `1.50` as 1.5
        remedy = "Give words as text. For pandas.read_csv, that is dtype=str, keep_default_na=False."
        raise table.error(row, f"the {name} is {cell!r}, which is no word", remedy)
    is_missing = cell is None or str(cell) in ("nan", "<NA>")
    return "" if is_missing and name != "weight" else str(cell)
