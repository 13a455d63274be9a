import json
import subprocess
import sys

import pytest
from nltk.parse import DependencyGraph

ROWS = "1 ate pizza with fork V\n2 ate pizza with olives N\n3 saw end of film N\n4 put it on table V\n"


@pytest.fixture
def small(tmp_path):
    (tmp_path / "small.txt").write_text(ROWS)
    return tmp_path / "small.txt"


def test_the_published_sets_bring_published_and_quoted_figures(ilp):
    figures = json.loads(ilp("compare", "majority", "preposition", "shipped", "--json").stdout)
    majority, preposition, shipped = figures["systems"]
    assert (round(majority["accuracy"], 3), majority["published"]) == (0.590, 0.590)
    assert majority["interval"][0] < majority["accuracy"] < majority["interval"][1]
    assert majority["without_of"] < 0.5
    assert majority["mcnemar_p"] < 0.001
    assert (figures["best"], preposition["mcnemar_p"]) == ("preposition", 1)
    assert shipped["teacher"]
    assert {"name": "people, given the four words", "published": 0.882} in figures["quoted"]


def test_the_text_keeps_the_teacher_and_the_quoted_apart(ilp):
    _, own, taught, quoted, _ = ilp("compare", "majority", "shipped").stdout.split("\n\n")
    assert "majority" in own
    assert taught.startswith("With a teacher")
    assert quoted.startswith("Quoted")


def test_other_sets_have_no_published_figures(ilp, small):
    figures = json.loads(ilp("compare", "--train", small, "--test", "-", "--json", stdin=ROWS).stdout)
    accuracies = {system["name"]: system["accuracy"] for system in figures["systems"]}
    assert (accuracies["majority"], accuracies["preposition"], accuracies["backed-off"]) == (0.5, 0.75, 1)
    assert {"c2c", "mst", "clog", "weighted"} < set(accuracies)
    assert "shipped" not in accuracies
    assert not figures["quoted"]
    assert not any(system["published"] for system in figures["systems"])


def test_the_graph_is_shown(ilp, small):
    graph = ilp("compare", "majority", "--graph", "--train", small).stdout.split("\n\n")[-1].splitlines()
    assert graph[0].split() == ["node", "parents", "weight"]
    assert len(graph[2:]) == 1 + 7 + 21


def test_nltk_reads_the_trees(ilp, small, tmp_path):
    (tmp_path / "paths").write_text("01 ate 5\n1 pizza 2\n")
    ilp("compare", "--train", small, "--test", small, "--clusters", "paths", "--conll", "trees", cwd=tmp_path)
    high, low, *_ = map(DependencyGraph, (tmp_path / "trees/train.conll").read_text().strip().split("\n\n"))
    assert (("ate", "V-01"), "OBL", ("with", "P-?")) in high.triples()
    assert (("pizza", "N-1"), "MOD", ("with", "P-?")) in low.triples()


def test_the_trees_never_replace_an_input(ilp, small, tmp_path):
    source = small.rename(tmp_path / "test.conll")
    assert "also an input" in ilp("compare", "--test", source, "--conll", tmp_path, status=2).stderr
    assert list(tmp_path.iterdir()) == [source]
    assert source.read_text() == ROWS


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (["netwerk"], "", "Did you mean network?"),
        (["--tags", "pos"], "", "hybrid"),
        (["--train", "-", "--test", "-"], ROWS, "both sets"),
        (["--test", "-"], "ate pizza with fork\n", "no attachment"),
        (["--train", "-"], "verb,noun1,prep,noun2,attachment,weight\na,b,c,d,N,2\n", "each row once"),
        (["--test", "-"], "verb,noun1,prep,noun2,attachment,weight\na,b,c,d,N,0.1\n", "each row once"),
        (["--conll", __file__], "", "cannot be made a folder"),
    ],
)
def test_bad_input_is_refused(ilp, arguments, stdin, message):
    assert message in ilp("compare", *arguments, stdin=stdin, status=2).stderr


def test_the_other_commands_import_no_baseline():
    code = "import sys, ilp.cli; print([name for name in sys.modules if 'baselines' in name])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
