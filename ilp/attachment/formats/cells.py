"""What every format's columns go through: their names, stray spaces, labels and weights."""

import re
from collections.abc import Callable

from ilp.attachment.table import SENSE_COLUMNS, WORD_COLUMNS, Table

MAX_WEIGHT = 1e9
STRAY = " \t\n\r\f\v\xa0\u2007\u2009\u200b\u202f\u3000\ufeff"
LABELS = {"n": "N", "noun": "N", "v": "V", "verb": "V", "": ""}

_KNOWN = {name.replace("_", ""): name for name in (*WORD_COLUMNS, *SENSE_COLUMNS, "attachment", "weight")}
_KNOWN |= {"preposition": "prep"}
_CONTROL = re.compile("[\0-\x08\x0e-\x1f\ud800-\udfff]")
_BREAK = re.compile("[\t\n\r]")
_DECIMAL_COMMA = re.compile(r"0,\d+|\d+,(?:\d\d?|\d{4,})")  # 1,500 could mean either
_WEIGHT = re.compile(r"\+?(?:\d++\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)


def column_name(heading: str) -> str:
    """Our name for a heading such as `Noun 1`; any other heading is kept."""
    heading = heading.strip(STRAY)
    return _KNOWN.get(re.sub(r"[\s_-]", "", heading.lower()), heading)


def trimmed(table: Table) -> Table:
    """Without the spaces around its cells."""
    for name, cells in table.columns.items():
        text = "".join(cells)  # two quick scans clear most columns
        if " " in text or not text.isprintable():
            table.columns[name] = [cell.strip(STRAY) for cell in cells]
            _refuse(table, name, _CONTROL, "holds a control character", "Take it out.")
            if name in WORD_COLUMNS:
                remedy = 'Look for a quote that is not closed; the word " is written """".'
                _refuse(table, name, _BREAK, "runs over a tab or a line end", remedy)
    return table


def checked(table: Table) -> Table:
    """With four words in each row, N or V for a label and a number for a weight."""
    missing = [(cells.index(""), name) for name in WORD_COLUMNS if not all(cells := table.column(name))]
    if missing:
        row, name = min(missing)
        raise table.error(row, f"the row has no {name}", "Give all of verb, noun1, prep and noun2.")
    _convert(table, "attachment", _label, "Write N for the noun or V for the verb.")
    _convert(table, "weight", _weight, f"Write a number from 0 to {MAX_WEIGHT:.0e}, such as 0.5 or 1500.")
    return table


def _refuse(table: Table, name: str, pattern: re.Pattern[str], cause: str, remedy: str) -> None:
    cells = table.columns[name]
    if pattern.search("".join(cells)):
        row = next(row for row, cell in enumerate(cells) if pattern.search(cell))
        raise table.error(row, f"the {name} {cells[row][:40]!r} {cause}", remedy)


def _convert(table: Table, name: str, convert: Callable[[str], str | None], remedy: str) -> None:
    """Each distinct cell is converted once; None stands for one that cannot be."""
    cells = table.columns.get(name, [])
    changes = {cell: new for cell in set(cells) if (new := convert(cell)) != cell}
    if None in changes.values():
        row = next(row for row, cell in enumerate(cells) if changes.get(cell, "") is None)
        raise table.error(row, f"the {name} cannot be {cells[row][:40]!r}", remedy)
    if changes:
        table.columns[name] = [changes.get(cell) or cell for cell in cells]


def _label(cell: str) -> str | None:
    return LABELS.get(cell.lower())


def _weight(cell: str) -> str | None:
    if _DECIMAL_COMMA.fullmatch(cell):
        cell = cell.replace(",", ".")
    return cell if not cell or (_WEIGHT.fullmatch(cell) and float(cell) <= MAX_WEIGHT) else None
