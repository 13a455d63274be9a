"""Tables as TSV that a spreadsheet shows as text and that our reader reads back unchanged."""

import re
from collections.abc import Mapping, Sequence
from typing import TextIO

from ilp.progress import log

# What a spreadsheet would compute: it opens with one of = + - @, and is neither a number nor a mere dash.
# Apostrophes before it count too, so that taking one off always undoes putting one on.
FORMULA = re.compile(r"'*(?![-+][\d.,]+%?\Z|[-+=@]+\Z)[-+=@]")
_NEEDS_QUOTES = re.compile(r'\A"|[\t\r\n]')
_SUSPECT_CELL = re.compile(r"""([\t\n])([-+=@"'][^\t\n]*)""")


class TableWriter:
    """Writes a table a chunk at a time, under the header of the first chunk."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._names: list[str] = []
        self._left_out: set[str] = set()

    def write(self, columns: Mapping[str, Sequence[str]]) -> None:
        if not self._names:
            self._names = list(columns)
            self._file.write("\t".join(map(_protect, self._names)) + "\n")
        for name in [name for name in columns if name not in self._names and name not in self._left_out]:
            log.warning(
                "The column %s is left out of the output, since the first rows did not have it.", name
            )
            self._left_out.add(name)
        empty = [""] * max(map(len, columns.values()))
        if empty:
            self._file.write(_lines([columns.get(name, empty) for name in self._names]))


def _lines(columns: list[Sequence[str]]) -> str:
    """Joined in bulk; only where a cell holds a tab or a line end does each need a look of its own."""
    rows = len(columns[0])
    text = "\n".join(["", *map("\t".join, zip(*columns, strict=True)), ""])
    if "\r" in text or text.count("\n") != rows + 1 or text.count("\t") != rows * (len(columns) - 1):
        return "".join("\t".join(map(_protect, row)) + "\n" for row in zip(*columns, strict=True))
    return _SUSPECT_CELL.sub(lambda match: match[1] + _protect(match[2]), text)[1:]


def _protect(cell: str) -> str:
    if FORMULA.match(cell):
        cell = "'" + cell
    return '"' + cell.replace('"', '""') + '"' if _NEEDS_QUOTES.search(cell) else cell
