import pytest

from ilp.attachment.formats import blocks
from ilp.attachment.reading import read_chunks, read_table
from ilp.errors import InputError

WORDS = [("join", "board", "as", "director"), ("NA", "1,000", "null", "%")]
HEADER = "verb,noun1,prep,noun2,attachment\n"
CSV = HEADER + 'join,board,as,director,V\nNA,"1,000",null,%,N\n'
TSV = "verb\tnoun1\tprep\tnoun2\tattachment\njoin\tboard\tas\tdirector\tV\nNA\t1,000\tnull\t%\tN\n"
JSON = '{"verb": "a", "noun1": "b", "prep": "of", "noun2": "c"}\n'
LABELLED = {
    "numbered": "0 join board as director V\n1 NA 1,000 null % N\n",
    "unnumbered": "join board as director V\nNA 1,000 null % N",
    "stray spaces": "  0  join board\tas director v \n\n \n1 NA 1,000 null % n\n\n",
    "tsv": TSV,
    "tsv without a header": TSV.partition("\n")[2],
    "blanks under a header": TSV.replace("\t", "  "),
    "csv": CSV,
    "csv without a header": CSV.removeprefix(HEADER),
    "spaces round quotes": CSV.replace(",null", " , null").replace(',"', ' , "'),
    "semicolons": TSV.replace("\t", ";"),
    "title": "Verb attachments, 2024;;;;\n;;;;\n" + TSV.replace("\t", ";"),
    "empty rows and columns": "".join(f"\t{line}\t\t\n\t\t\t\t\t\t\t\n" for line in TSV.splitlines()),
    "order and case": "Attachment;NOUN 2;Preposition;Noun_1;Verb\n"
    "verb;director;as;board;join\nn;%;null;1,000;NA\n",
    "two files joined": TSV.replace("V\n", "V\n\ufeffverb\tnoun1\tprep\tnoun2\tattachment\n"),
    "json lines": '{"verb": "join", "noun1": "board", "prep": "as", "noun2": "director", '
    '"attachment": "v"}\n\n'
    '{"attachment": "N", "Verb": "NA", "noun1": "1,000", "prep": "null", "noun2": " % "}\n',
    "prolog": "% n(verb, noun1, prep, noun2)\nv(join,board,as,director).\n"
    "n('NA', '1,000', null, '%'). % last",
    "negatives": ":- dynamic n/4.\n:- n(join,board,as,director).\n"
    "/*\nn(a,b,c,d).\n*/\n:-v('NA',\n'1,000',null,'\\x25\\').",
}
BAD = [
    ("0 join board as director V\n1 is chairman of N\n2 a b of c N\n", 2, "expected 6 fields"),
    ("1 is chairman of N\n0 join board as director V\n2 a b of c N\n", 1, "expected 6 fields"),
    ("0 join board director V\n", 1, "expected 6 fields"),
    ("join board as\n", 1, "found 3"),
    ("0 join board as director X\n", 1, "attachment cannot be 'X'"),
    (CSV + "a,1,000,of,c,N\n", 4, "found 6"),
    (CSV + "a,of,c,N\n", 4, "found 4"),
    (CSV + "\na, ,of,c,N\n", 5, "no noun1"),
    (CSV + 'a,"b,of,c,N\na,b,of,c,N\n', 4, "quote is not closed"),
    (CSV + 'a,",of,c,N\na,",of,c,N\n', 4, "runs over"),
    (CSV + "a,\x1b[2J,of,c,N\n", 4, "control character"),
    (CSV + "caf\udce9,b,of,c,N\n", 4, "not UTF-8"),
    (CSV + "x" * 1_000_001, 4, "over 1,000,000 characters"),
    ("title\nverb,noun1,prep,object\na,b,of,c\n", 2, "no column named noun2"),
    ("verb,noun1,prep,noun2,Verb\n", 1, "2 columns named verb"),
    ("verb,noun1,prep,noun2,\n" + "a,b,of,c,\n" * 200 + "a,b,of,c,d\n", 202, "no heading"),
    *(
        (f"verb;noun1;prep;noun2;weight\na;b;of;c;{w}\n", 2, "weight")
        for w in ("-1", "nan", "1e999", "1,500")
    ),
    (JSON + '{"verb": "a",\n', 2, "not JSON"),
    (JSON + "[1]\n", 2, "not a JSON object"),
    (JSON + '{"x": ' + "[" * 100_000, 2, "not JSON"),
    (JSON + JSON.replace('"of"', "null"), 2, "no prep"),
    (JSON + JSON.replace("of", "\\ud800"), 2, "control character"),
    ("n(a,b,of,c).\nn(a,Board,of,c).\n", 2, "Board is a variable"),
    ("n(a,b,of,c).\n\nn(a,b,c).\n", 3, "not a fact of n/4"),
    ("n(a,b,of,c).\n:- shell(ls).\n", 2, "not a fact of n/4"),
    ("n(a,b,of,c).\nn(a,b,of,c)\n", 2, "syntax error"),
    ("n(a,b,of,c).\nn(a,'b,of,c).\n", 2, "never closed"),
    ("", 0, "no quadruples"),
    (HEADER, 0, "no quadruples"),
]


@pytest.fixture
def read(tmp_path):
    def from_text(text):
        (tmp_path / "data").write_bytes(text.encode(errors="surrogateescape"))
        return read_table(tmp_path / "data")

    return from_text


@pytest.mark.parametrize("start, line_end", [("", "\n"), ("\ufeff", "\r\n"), ("", "\r")])
@pytest.mark.parametrize("form", LABELLED)
def test_every_form_gives_the_same_rows(read, form, start, line_end):
    table = read(start + LABELLED[form].replace("\n", line_end))
    assert table.quadruples() == WORDS
    assert table.attachments() == ["V", "N"]
    assert set(table.columns) <= {"id", "verb", "noun1", "prep", "noun2", "attachment"}


@pytest.mark.parametrize("text, line, cause", BAD, ids=[cause for _, _, cause in BAD])
def test_a_bad_row_is_named_by_its_line(read, text, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read(text)
    assert (caught.value.file.endswith("data"), caught.value.line) == (True, line)
    assert caught.value.remedy


@pytest.mark.parametrize("number", ["", "7 "])
def test_unlabelled_lines_may_end_in_the_word_v(read, number):
    lines = ["raised 1,000,000 to 2,000", "saw play about V", "use verb with preposition"]
    table = read("".join(f"{number}{line}\n" for line in lines))
    assert list(map(str, table.quadruples())) == lines
    with pytest.raises(InputError, match="1: the row has no attachment"):
        table.attachments()


def test_other_columns_pass_through_and_lines_count_those_inside_a_cell(read):
    table = read(',verb,noun1,prep,noun2,My Note\n0,a,b,of,c,"one\n""two"""\n1,a,b,of,c\n')
    assert table.columns["column1"] == ["0", "1"]
    assert table.columns["My Note"] == ['one\n"two"', ""]
    assert list(table.lines) == [2, 4]


def test_bare_quotes_in_tsv_are_text_and_swallow_no_row(read):
    rows = [
        ["a", '"', "of", "c", '"Go," he said'],
        ["a", '"', "of", "d", '"Stop'],
        ["a", "b", "of", "e", 'now"'],
    ]
    table = read("\n".join(map("\t".join, [["verb", "noun1", "prep", "noun2", "text"], *rows])))
    assert list(map(list, zip(*table.columns.values(), strict=True))) == rows


def test_weights_take_a_decimal_comma_and_default_to_one(read):
    assert read("verb;noun1;prep;noun2;Weight\na;b;of;c;0,25\na;b;of;c;\n").weights() == [0.25, 1]


def test_json_keeps_numbers_as_typed_and_joins_senses(read):
    table = read('{"verb": "a", "noun1": 1.50, "prep": "of", "noun2": 7, "verb_sense": ["x", "y"], "k": [1]}')
    assert [cells[0] for cells in table.columns.values()] == ["a", "1.50", "of", "7", "x;y", "[1]"]


@pytest.mark.parametrize("gap", ["", "\n"])
def test_the_papers_tagged_examples(read, gap):
    table = read(f"n(receive:'201513366',{gap}portion:'100702886',of,funds:'109618851').\nv(a,75,of,c).")
    assert table.quadruples() == [("receive", "portion", "of", "funds"), ("a", "75", "of", "c")]
    assert table.columns["verb_sense"] == ["201513366", ""]
    assert table.columns["noun2_sense"] == ["109618851", ""]


def test_a_pipe_is_read_before_it_ends(tmp_path, monkeypatch):
    (tmp_path / "data").write_text("a b of c N\n" * 200_000)
    with (tmp_path / "data").open() as stream:
        monkeypatch.setattr("sys.stdin", stream)
        chunks = read_chunks("-", size=1000)
        first = next(chunks)
        assert (len(first), first.source) == (1000, "standard input")
        assert stream.buffer.tell() < 2 * blocks.BLOCK_SIZE
        assert [line for chunk in chunks for line in chunk.lines] == list(range(1001, 200_001))


def test_ratnaparkhis_sets_are_whole():
    assert [len(read_table(f"rrr:{part}")) for part in ("train", "dev", "test")] == [20_801, 4039, 3097]
    with pytest.raises(InputError, match="They are rrr:train"):
        read_table("rrr:tests")
