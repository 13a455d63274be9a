"""Tables as TSV that a spreadsheet shows as text and that our reader reads back unchanged."""

import re
from collections.abc import Mapping, Sequence
from typing import TextIO

from ilp.progress import log

# What a spreadsheet would compute: it opens with one of = + - @, and is neither a number nor a mere dash.
# Apostrophes before it count too, so that taking one off always undoes putting one on.
FORMULA = re.compile(r"'*(?![-+][\d.,]+%?\Z|[-+=@]+\Z)[-+=@]")
_NEEDS_QUOTES = re.compile(r'\A"|[\t\r\n]')
_SUSPECT_START = re.compile("\n'*[-+=@\"]")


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
        rows = zip(*(_protect_column(columns.get(name, empty)) for name in self._names), strict=True)
        self._file.write("\n".join([*map("\t".join, rows), ""]))


def _protect_column(cells: Sequence[str]) -> Sequence[str]:
    text = "\n".join(["", *cells])  # one scan clears most columns
    if "\t" in text or "\r" in text or text.count("\n") != len(cells) or _SUSPECT_START.search(text):
        protected = {cell: _protect(cell) for cell in set(cells)}
        return list(map(protected.__getitem__, cells))
    return cells


def _protect(cell: str) -> str:
    if FORMULA.match(cell):
        cell = "'" + cell
    return '"' + cell.replace('"', '""') + '"' if _NEEDS_QUOTES.search(cell) else cell
