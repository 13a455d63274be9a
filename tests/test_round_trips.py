"""What any writer writes reads back the same, wherever blocks end; damaged files give only clean errors."""

import csv
import io
import json
import os
import random
from contextlib import suppress
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ilp.attachment.formats import blocks
from ilp.attachment.reading import read_table
from ilp.attachment.writing import TableWriter
from ilp.errors import InputError

NAMES = ("verb", "noun1", "prep", "noun2", "attachment", "note")
FUZZ_CASES = int(os.environ.get("DUALITY_FUZZ_CASES", 3000))


def texts(alphabet):
    return st.text("aNv1é語\"'\\,;=+-@%#.:({ " + alphabet, max_size=6).map(str.strip)


word = texts("").filter(bool)
tables = st.lists(
    st.tuples(word, word, word, word, st.sampled_from("NV"), texts("\t\n")), min_size=1, max_size=9
)


def by_us(rows):
    text = io.StringIO()
    TableWriter(text).write(dict(zip(NAMES, zip(*rows, strict=True), strict=True)))
    return text.getvalue()


def by_csv(rows, **options):
    text = io.StringIO()
    csv.writer(text, **options).writerows([NAMES, *rows])
    return text.getvalue()


def as_json(rows):
    return "".join(json.dumps(dict(zip(NAMES, row, strict=True))) + "\n" for row in rows)


def as_prolog(rows):
    def atom(text):
        return "'" + text.replace("\\", "\\\\").replace("'", "''") + "'"

    return "".join(f"/* .\n*/ {row[4].lower()}({', '.join(map(atom, row[:4]))}).\n" for row in rows)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("round_trips") / "data"

    def rows_of(text, block_size=blocks.BLOCK_SIZE):
        path.write_bytes(text.encode(errors="surrogateescape"))
        with patch.object(blocks, "BLOCK_SIZE", block_size):
            return list(zip(*read_table(path).columns.values(), strict=True))

    return rows_of


@given(tables, st.integers(10, 200))
def test_our_tables_json_and_prolog_read_back_unchanged(read, rows, block_size):
    assert read(by_us(rows), block_size) == rows
    assert read(as_json(rows), block_size) == rows
    assert read(as_prolog(rows), block_size) == [row[:5] for row in rows]


@given(
    tables, st.sampled_from(",;\t"), st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]), st.integers(10, 200)
)
def test_the_csv_modules_tables_read_back_unchanged(read, rows, delimiter, quoting, block_size):
    rows = [tuple(cell.replace("'", "a") for cell in row) for row in rows]  # an apostrophe may be a guard
    assert read(by_csv(rows, delimiter=delimiter, quoting=quoting), block_size) == rows


@given(tables)
def test_a_spreadsheet_finds_no_formula_in_our_tables(rows):
    seen = list(csv.reader(io.StringIO(by_us(rows)), delimiter="\t"))[1:]
    assert len(seen) == len(rows)
    for cell in (cell for row in seen for cell in row if cell.startswith(tuple("=+-@"))):
        assert set(cell) <= set("=+-@") or set(cell[1:]) <= set("1,.%")


def test_later_chunks_go_under_the_first_header():
    text = io.StringIO()
    writer = TableWriter(text)
    writer.write({"a": ["1"], "b": ["=2"]})
    with patch("ilp.attachment.writing.log") as log:
        writer.write({"c": ["3"], "a": ["-4"]})
    assert text.getvalue() == "a\tb\n1\t'=2\n-4\t\n"
    assert log.warning.call_args.args[1] == "c"


def test_damaged_files_give_whole_rows_or_a_clean_error(read):
    rows = [("eat", "1,000", "with", 'a "fork"', "V", "x\ny"), ("saw", "it's", "of", "=1", "N", "")] * 2
    tree = "# sent_id = 1\n" + "".join(
        f"{n}\tw\t_\tX\tX\t_\t{head}\t{relation}\t_\t_\n"
        for n, (head, relation) in enumerate([(0, "root"), (1, "obj"), (4, "case"), (2, "nmod")], 1)
    )
    samples = [
        by_us(rows),
        by_csv(rows),
        as_json(rows),
        as_prolog(rows),
        "0 a b of c N\n" * 3,
        tree + "\n" + tree,
    ]
    scraps = [
        *"\t\n\r ,;\"'\\%#{}[]():.-0129NV_\0\x0c\x85\u2028\ufeff\udcff²",
        "/*",
        "verb",
        "null",
        "9" * 5000,
        "",
    ]
    chance, outcomes = random.Random(0), []
    for _ in range(FUZZ_CASES):
        text = chance.choice(samples)
        for _ in range(chance.randint(1, 4)):
            place = chance.randrange(len(text) + 1)
            text = text[:place] + chance.choice(scraps) + text[place + chance.choice([0, 0, 1, 5]) :]
        with suppress(InputError):
            outcomes.append(read(text, chance.choice([20, 1000])))
    assert FUZZ_CASES / 20 < len(outcomes) < FUZZ_CASES
    assert all(len(row) >= 4 and "".join(row).encode() for rows in outcomes for row in rows)
