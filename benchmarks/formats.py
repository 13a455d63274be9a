"""CPU seconds to read a million rows in each format, and to write them: python benchmarks/formats.py"""

import csv
import io
import json
import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from ilp.attachment.reading import read_chunks, read_table
from ilp.attachment.table import Table
from ilp.attachment.writing import TableWriter
from ilp.logic.terms import Struct
from ilp.logic.writer import format_term
from ilp.report.text import format_table

ROWS = 1_000_000


def samples(table: Table) -> dict[str, tuple[str, list[str]]]:
    """The header and the lines of each format."""
    names, rows = list(table.columns), list(zip(*table.columns.values(), strict=True))
    quoted = io.StringIO()
    csv.writer(quoted).writerows(rows)
    return {
        "Ratnaparkhi's lines": ("", [" ".join(row) for row in rows]),
        "TSV": ("\t".join(names), ["\t".join(row) for row in rows]),
        "CSV": (",".join(names), quoted.getvalue().splitlines()),
        "JSON Lines": ("", [json.dumps(dict(zip(names, row, strict=True))) for row in rows]),
        "Prolog": ("", [format_term(Struct(row[5].lower(), row[1:5])) + "." for row in rows]),
    }


def seconds(path: Path) -> tuple[str, str]:
    start, writing = time.process_time(), 0.0
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere:
        writer = TableWriter(nowhere)
        for table in read_chunks(path):
            before = time.process_time()
            writer.write(table.columns)
            writing += time.process_time() - before
    return f"{time.process_time() - start - writing:.1f}", f"{writing:.1f}"


def main() -> None:
    results = []
    with TemporaryDirectory() as folder:
        path = Path(folder, "rows")
        for name, (header, lines) in samples(read_table("rrr:train")).items():
            repeated = (lines * (ROWS // len(lines) + 1))[:ROWS]
            path.write_text("\n".join([header, *repeated] if header else repeated), encoding="utf-8")
            results.append((name, *seconds(path)))
    print(format_table(("format", "read", "write as TSV"), results))


if __name__ == "__main__":
    main()
