"""Rows of quadruples, held by column, with the line that each came from."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from ilp.attachment.quadruple import Quadruple
from ilp.errors import InputError

WORD_COLUMNS = Quadruple._fields
SENSE_COLUMNS = ("verb_sense", "noun1_sense", "noun2_sense")

type Columns = dict[str, list[str]]


@dataclass(frozen=True, slots=True)
class Table:
    """Every cell is text, and an unknown one is empty. The columns are in the file's order."""

    source: str
    columns: Columns
    lines: Sequence[int]

    @classmethod
    def from_rows(
        cls, source: str, names: Sequence[str], rows: Sequence[Sequence[str]], lines: Sequence[int]
    ) -> Table:
        cells = list(chain.from_iterable(rows))
        return cls(source, {name: cells[place :: len(names)] for place, name in enumerate(names)}, lines)

    def __len__(self) -> int:
        return len(self.lines)

    def words(self) -> tuple[list[str], list[str], list[str], list[str]]:
        verbs, first_nouns, preps, second_nouns = (self.columns[name] for name in WORD_COLUMNS)
        return verbs, first_nouns, preps, second_nouns

    def quadruples(self) -> list[Quadruple]:
        return list(map(Quadruple, *self.words(), strict=True))

    def column(self, name: str) -> list[str]:
        """The cells under `name`, all empty where the table has no such column."""
        return self.columns.get(name) or [""] * len(self)

    def attachments(self) -> list[str]:
        """N or V for every row."""
        labels = self.column("attachment")
        if "" in labels:
            remedy = "Give N or V at the end of the line, or in a column named attachment."
            raise self.error(labels.index(""), "the row has no attachment", remedy)
        return labels

    def weights(self) -> list[float]:
        return [float(cell) if cell else 1.0 for cell in self.column("weight")]

    def take(self, indices: Iterable[int]) -> Table:
        rows = list(indices)
        columns = {name: [cells[row] for row in rows] for name, cells in self.columns.items()}
        return Table(self.source, columns, [self.lines[row] for row in rows])

    def chunks(self, size: int) -> Iterator[Table]:
        """At most `size` rows at a time. An empty table is its own chunk."""
        if len(self) <= size:
            yield self
            return
        for start in range(0, len(self), size):
            columns = {name: cells[start : start + size] for name, cells in self.columns.items()}
            yield Table(self.source, columns, self.lines[start : start + size])

    def error(self, row: int, cause: str, remedy: str = "") -> InputError:
        """An error that names the file and line of `row`."""
        return InputError(cause, self.source, self.lines[row], remedy)


def concatenate(tables: Sequence[Table]) -> Table:
    """The rows of one source's chunks, in order."""
    if len(tables) == 1:
        return tables[0]
    names = dict.fromkeys(name for table in tables for name in table.columns)
    columns = {name: list(chain.from_iterable(table.column(name) for table in tables)) for name in names}
    return Table(tables[0].source, columns, list(chain.from_iterable(table.lines for table in tables)))
