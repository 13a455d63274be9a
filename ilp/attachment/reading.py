"""The one place where quadruples are read."""

import csv
from collections.abc import Iterator

from ilp.attachment.table import WORD_COLUMNS, Table, concatenate
from ilp.files import DATA_FOLDER, PathLike, reading

EMBEDDED = {
    f"{corpus}:{part}": DATA_FOLDER / corpus / f"{part}.{suffix}"
    for corpus, suffix in (("rrr", "txt"), ("brown", "tsv"))
    for part in ("train", "dev", "test")
}


def read_table(source: PathLike) -> Table:
    """All the rows of a path, of `-` (standard input) or of an embedded set such as `rrr:train`."""
    return concatenate(list(read_chunks(source)))


def read_chunks(source: PathLike, size: int = 50_000) -> Iterator[Table]:
    """The same rows as they are read, at most `size` at a time."""
    with reading(EMBEDDED.get(str(source), source)) as file:
        lines = file.readlines()
    if "\t" in lines[0]:
        names, *rows = csv.reader(lines, delimiter="\t")
    else:
        names, rows = ["id", *WORD_COLUMNS, "attachment"], [line.split() for line in lines]
    for start in range(0, len(rows), size):
        part = rows[start : start + size]
        first = start + 1 + len(lines) - len(rows)
        columns = dict(zip(names, map(list, zip(*part, strict=True)), strict=True))
        yield Table(str(source), columns, range(first, first + len(part)))
