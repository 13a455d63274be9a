"""Works out from a table's first lines what separates its cells and what its columns are."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ilp.attachment.formats.cells import STRAY, column_name
from ilp.attachment.formats.splitting import BLANKS, SEPARATORS, split_line
from ilp.attachment.table import WORD_COLUMNS
from ilp.errors import InputError

_COMMA_IN_NUMBER = re.compile(r"(?<=\d),(?=\d{3})")
# Three points make a line a header: `use verb with preposition` is still a row.
_HEADER_POINTS = Counter(noun1=2, noun2=2, n1=2, n2=2, verb=1, prep=1, noun=1, object=1, obj=1, pobj=1)


class Layout(NamedTuple):
    separator: str
    names: tuple[str, ...]  # empty for a column without a heading
    header_line: int = 0  # 0 where there is none


def find_header(lines: Sequence[str], source: str) -> Layout | None:
    """The first line that names the four words. What stands above it is a title."""
    for number, line in enumerate(lines, 1):
        for separator in SEPARATORS if "verb" in line.lower() else ():
            names = [column_name(cell) for cell in split_line(line, separator)]
            if set(names) >= set(WORD_COLUMNS):
                _refuse_repeats(names, source, number)
                return Layout(separator, _named(names, lines[number:], separator), number)
    return None


def bare_layout(lines: Sequence[str], source: str) -> Layout:
    """For Ratnaparkhi's lines: the shape that most of them have, with or without number and label."""
    votes: Counter[Layout] = Counter()
    for number, line in enumerate(lines, 1):
        text = (
            _COMMA_IN_NUMBER.sub("", line) if BLANKS in line else line
        )  # `cut 1,000,000 to 2,000` is no CSV
        for separator in SEPARATORS:
            cells = [cell.strip(STRAY) for cell in split_line(text, separator)]
            _refuse_partial_header(cells, source, number)
            if names := _bare_names(cells):
                votes[Layout(separator, names)] += len(names)
    return votes.most_common(1)[0][0] if votes else Layout(BLANKS, WORD_COLUMNS)


def _bare_names(cells: list[str]) -> tuple[str, ...]:
    while cells and not cells[-1]:
        cells.pop()
    if len(cells) < len(WORD_COLUMNS):
        return ()
    numbered, labelled = cells[0].isdecimal(), cells[-1].upper() in ("N", "V")
    if len(cells) == 6:
        numbered = labelled = numbered or labelled  # an id may be any text, and a bad label is named later
    names = (*["id"] * numbered, *WORD_COLUMNS, *["attachment"] * labelled)
    return names if len(cells) <= len(names) else ()


def _named(names: list[str], lines: Sequence[str], separator: str) -> tuple[str, ...]:
    """A column without a heading, such as a data frame's index, gets one unless it looks empty."""
    rows = (split_line(line, separator) for line in lines)
    used = {place for row in rows for place, cell in enumerate(row) if cell.strip(STRAY)}
    return tuple(name or (f"column{place + 1}" if place in used else "") for place, name in enumerate(names))


def _refuse_repeats(names: list[str], source: str, line: int) -> None:
    for name, times in Counter(filter(None, names)).items():
        if times > 1:
            raise InputError(f"the header has {times} columns named {name}", source, line, "Rename one.")


def _refuse_partial_header(cells: list[str], source: str, line: int) -> None:
    names = {column_name(cell.lower()) for cell in cells}
    if sum(_HEADER_POINTS[name] for name in names) >= 3:
        missing = ", ".join(name for name in WORD_COLUMNS if name not in names)
        remedy = "The four words go under verb, noun1, prep and noun2."
        raise InputError(f"the header has no column named {missing}", source, line, remedy)
