import io

import pytest

from ilp.attachment.misc_column import write_misc
from ilp.attachment.reading import read_table, read_treebank
from ilp.errors import InputError


def tree(tokens):
    """From `form/head/relation` or `form/head/relation/tag`."""
    cells = [[*token.split("/"), "_"] for token in tokens.split()]
    return (
        "".join(f"{n}\t{c[0]}\t_\t{c[3]}\t_\t_\t{c[1]}\t{c[2]}\t_\t_\n" for n, c in enumerate(cells, 1))
        + "\n"
    )


FORK = tree("ate/0/root pizza/1/obj with/5/case a/5/det fork/1/obl")
TREEBANK = (
    "# newdoc\n# sent_id = first\n1-2\tI'll\t_\t_\t_\t_\t_\t_\t_\t_\n"
    + tree("I/3/nsubj 'll/3/aux eat/0/root #/3/obj of/6/case pizza/4/nmod").replace(
        "5\tof", "4.1\tate\t_\t_\t_\t_\t_\t_\t3:conj\t_\n5\tof"
    )
    + FORK
)


@pytest.fixture
def save(tmp_path):
    def to_path(text):
        (tmp_path / "trees").write_bytes(text.encode())
        return tmp_path / "trees"

    return to_path


@pytest.mark.parametrize(
    "tokens, expected",
    [
        ("ate/0/root pizza/1/obj with/4/case ham/2/nmod with/6/case fork/1/obl", "ate pizza with ham N"),
        ("At/2/case noon/3/obl ate/0/root it/3/obj by/6/case hand/3/obl:agent", "ate it by hand V"),
        ("quit/0/root job/1/obj because/5/case of/3/fixed pay/1/obl", "quit job because_of pay V"),
        ("got/0/root it/1/dobj out/5/case of/5/case box/1/nmod", "got it out_of box V"),
        ("ate/0/root pizza/1/obj today/1/obl:tmod", None),
        ("ate/0/root Ann/4/nmod:poss 's/2/case pizza/1/obj", None),
        ("what/2/obj ate/0/root with/4/case fork/2/obl", None),
        ("ate/0/root at/3/case noon/1/obl pizza/1/obj", None),
        ("ate/0/ROOT pizza/1/dobj with/1/prep a/5/det fork/3/pobj", "ate pizza with fork V"),
        ("ate/0/ROOT pizza/1/dobj with/2/prep ham/3/pobj", "ate pizza with ham N"),
        ("gave/0/ROOT it/1/dobj to/1/dative Ann/3/pobj", "gave it to Ann V"),
        ("got/0/ROOT it/1/dobj out/1/prep of/3/prep/ADP box/4/pobj", "got it out_of box V"),
        ("quit/0/ROOT job/1/dobj because/1/prep of/3/pcomp/ADP pay/3/pobj", "quit job because_of pay V"),
        ("won/0/ROOT it/1/dobj by/1/prep telling/3/pcomp/VERB lies/4/dobj", None),
    ],
)
def test_what_is_extracted(save, tokens, expected):
    (table,) = read_treebank(save(tree(tokens)))
    rows = zip(*table.words(), table.columns["attachment"], strict=True)
    assert list(map(" ".join, rows)) == ([expected] if expected else [])


def test_extract_gives_ids_and_its_output_is_the_same_data(ilp, save):
    output = ilp("extract", "-", stdin=TREEBANK).stdout
    assert [line.split("\t") for line in output.splitlines()[1:]] == [
        ["eat", "#", "of", "pizza", "N", "first", "3", "4", "5", "6"],
        ["ate", "pizza", "with", "fork", "V", "2", "1", "2", "3", "5"],
    ]
    direct = read_table(save(TREEBANK))
    assert list(direct.lines) == [9, 14]
    assert direct.columns == read_table(save(output)).columns


def test_extract_from_no_trees_gives_the_header(ilp):
    assert ilp("extract", "-", stdin="").stdout.startswith("verb\tnoun1\t")


@pytest.mark.parametrize(
    "text, line, cause",
    [
        (FORK.replace("\tobj", " obj"), 2, "9 columns"),
        (FORK.replace("5\tcase", "6\tcase"), 3, "head 6"),
        (FORK.replace("5\tcase", "_\tcase"), 3, "head '_'"),
        (FORK.rstrip() + "\n" + FORK, 6, "expected token 6"),
    ],
)
def test_a_bad_tree_is_named_by_its_line(save, text, line, cause):
    with pytest.raises(InputError, match=f"trees:{line}: .*{cause}"):
        read_table(save(text))


@pytest.mark.parametrize(
    "start, line_end, end", [("", "\n", "\n"), ("\ufeff", "\r\n", ""), ("\n", "\n", "\n\n\n# x")]
)
def test_only_misc_changes(save, start, line_end, end):
    def treebank(verb, fork):
        text = TREEBANK.replace("root\t_\t_\n2\tpizza", f"root\t_\t{verb}\n2\tpizza").removesuffix("_\n\n")
        return (start + text + fork + end).replace("\n", line_end)

    def annotate(table):
        assert table.columns["verb"] == ["eat", "ate"]
        return {"verb": ["", "eat.v.01"], "noun2": ["", "fork.n.01"]}

    output = io.StringIO(newline="")
    assert write_misc(save(treebank("_", "A=1|Sense=old|Z=é")), output, annotate) == 2
    assert output.getvalue() == treebank("Sense=eat.v.01", "A=1|Sense=fork.n.01|Z=é")
