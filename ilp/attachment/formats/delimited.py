"""Ratnaparkhi's lines, TSV and CSV."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from ilp.attachment.formats.blocks import Block
from ilp.attachment.formats.cells import STRAY, column_name, trimmed
from ilp.attachment.formats.layout import Layout
from ilp.attachment.formats.splitting import BLANKS, split_evenly, split_rows
from ilp.attachment.table import WORD_COLUMNS, Table
from ilp.attachment.writing import FORMULA
from ilp.errors import InputError
from ilp.progress import log

_GUARD = re.compile("'[-+=@]")


def read_delimited(blocks: Iterator[Block], source: str, layout: Layout) -> Iterator[Table]:
    keys = [name or f"\0{place}" for place, name in enumerate(layout.names)]
    blocks = _below_header(blocks, source, layout.header_line)
    for block in blocks:
        if columns := split_evenly(block.text, layout.separator, len(keys)):
            lines = range(block.line, block.line + len(columns[0]))
            table = Table(source, dict(zip(keys, columns, strict=True)), lines)
        else:
            rows, numbers = split_rows(block, blocks, layout.separator, source)
            table = Table.from_rows(source, keys, _evened(rows, numbers, layout, source), numbers)
        table = _without_fillers(trimmed(_without_unnamed(table)))
        yield _unguarded(table) if layout.header_line and "'" in block.text else table


def _below_header(blocks: Iterator[Block], source: str, header_line: int) -> Iterator[Block]:
    *above, rest = (next(blocks).text + "\n" * bool(header_line)).split("\n", header_line)
    if titles := sum(bool(line.strip(STRAY + ",;")) for line in above[:-1]):
        log.info(
            "%s:%d: took this line as the header, and %d above it as a title.", source, header_line, titles
        )
    return chain([Block(rest[:-1] if header_line else rest, header_line + 1)], blocks)


def _evened(rows: list[list[str]], numbers: list[int], layout: Layout, source: str) -> list[list[str]]:
    """Editors drop and add empty cells at a line's end. A short row that may have lost a word is refused."""
    names, width = layout.names, len(layout.names)
    needed = 1 + max(place for place, name in enumerate(names) if name in (*WORD_COLUMNS, "attachment"))
    for row, number in zip(rows, numbers, strict=True):
        if len(row) != width:
            if _has_text(row[width:]) or (len(row) < needed and _has_text(row)):
                raise InputError(_wrong_width(len(row), layout), source, number, _remedy(layout))
            row[:] = (row + [""] * width)[:width]
    return rows


def _has_text(cells: Sequence[str]) -> bool:
    return bool("".join(cells).strip(STRAY))


def _wrong_width(found: int, layout: Layout) -> str:
    expected = " ".join(name or "-" for name in layout.names)
    return f"expected {len(layout.names)} fields ({expected}) but found {found}"


def _remedy(layout: Layout) -> str:
    if layout.separator == BLANKS:
        return "Give every line the same fields, as in `join board as director V`, with _ inside a multiword."
    return "Give every row the same cells, with quotes around one that holds the separator."


def _without_unnamed(table: Table) -> Table:
    for key in [key for key in table.columns if key.startswith("\0")]:
        if _has_text(cells := table.columns.pop(key)):
            row = next(row for row, cell in enumerate(cells) if cell.strip(STRAY))
            raise table.error(row, f"column {int(key[1:]) + 1} has a value but no heading", "Give it one.")
    return table


def _without_fillers(table: Table) -> Table:
    """Without its empty rows, and the further headers of files that were joined end to end."""
    verbs = table.columns["verb"]
    if {"", "verb", "Verb", "VERB"}.isdisjoint(verbs):
        return table

    def is_filler(row: int) -> bool:
        if verbs[row]:
            return all(column_name(table.columns[name][row]) == name for name in WORD_COLUMNS)
        return not any(cells[row] for cells in table.columns.values())

    return table.take(row for row, verb in enumerate(verbs) if len(verb) not in (0, 4) or not is_filler(row))


def _unguarded(table: Table) -> Table:
    """Without the apostrophes that `TableWriter` puts before formulas."""
    for name, cells in table.columns.items():
        if _GUARD.search("".join(cells)):
            table.columns[name] = [
                cell[1:] if cell[:1] == "'" and FORMULA.match(cell) else cell for cell in cells
            ]
    return table
