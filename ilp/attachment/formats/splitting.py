"""Lines into cells, with a spreadsheet's quotes. The separator BLANKS is any run of them, without quotes."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any

from ilp.attachment.formats.blocks import Block
from ilp.errors import InputError

BLANKS = " "
SEPARATORS = ("\t", ";", ",", BLANKS)

_LINE_END = "\0"  # no text holds it
_CELL = {
    separator: re.compile(
        rf'(?:\A|{separator})(?: *+"((?:[^"]|"")*+)" *+(?={separator}|\Z)|([^{separator}]*+))'
    )
    for separator in SEPARATORS
}


def split_line(line: str, separator: str) -> list[str]:
    """The cells of one line. A quote that does not enclose a whole cell is part of the text."""
    if separator == BLANKS:
        return line.split()
    found = _CELL[separator].findall(" " + line.rstrip("\n"))  # the space lets the first cell be empty
    return [quoted.replace('""', '"') or plain for quoted, plain in found]


def split_evenly(text: str, separator: str, width: int) -> list[list[str]] | None:
    """The fast path: the columns of lines that all have `width` cells, or else None."""
    text = text.removesuffix("\n") + "\n"
    lines, step = text.count("\n"), width + 1
    marked = text.replace("\n", f"{separator}{_LINE_END}{separator}")[:-1]  # all the lines as one row
    if separator == BLANKS or '"' not in text:
        cells = marked.split(None if separator == BLANKS else separator)
    else:
        try:
            cells = next(_csv_reader([marked], separator))
        except csv.Error:
            return None
    if len(cells) != lines * step or cells[width::step].count(_LINE_END) != lines:
        return None
    return [cells[place::step] for place in range(width)]


def split_rows(
    block: Block, later: Iterator[Block], separator: str, source: str
) -> tuple[list[list[str]], list[int]]:
    """The rows and their line numbers. A quoted cell that runs past the block takes in the next one."""
    lines = block.lines()
    if separator == BLANKS:
        return list(map(str.split, lines)), list(range(block.line, block.line + len(lines)))

    def lines_from(first: int) -> Iterator[str]:
        for place in count(first):
            if place == len(lines):
                lines.extend(next(later, Block("", 0)).lines())
            if place == len(lines):
                return
            yield lines[place]

    rows: list[list[str]] = []
    numbers: list[int] = []
    start = 0
    while start < len(lines):
        first = start
        reader = _csv_reader(lines_from(first), separator)
        try:
            while start < len(lines):
                row, end = next(reader), first + reader.line_num
                if end > start + 1 and separator == "\t" and _are_rows(lines[start:end]):
                    raise csv.Error
                rows.append(row)
                numbers.append(block.line + start)
                start = end
        except csv.Error:
            rows.append(_split_leniently(lines[start], separator, source, block.line + start))
            numbers.append(block.line + start)
            start += 1
    return rows, numbers


def _csv_reader(lines: Iterable[str], separator: str) -> Any:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)


def _are_rows(lines: list[str]) -> bool:
    """Many programs write TSV without quoting, so two stray quotes can look like one long cell."""
    return lines[0].count("\t") >= 3 and lines[-1].count("\t") >= 3


def _split_leniently(line: str, separator: str, source: str, number: int) -> list[str]:
    unclosed = any(
        plain.lstrip().startswith('"') for _, plain in _CELL[separator].findall(" " + line.rstrip())
    )
    if unclosed and separator != "\t":
        remedy = 'Put a quote at each end of the cell, and write "" for one inside it.'
        raise InputError("a quote is not closed where its cell ends", source, number, remedy)
    return split_line(line, separator)
