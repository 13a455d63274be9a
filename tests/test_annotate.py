"""`ilp annotate` in a pseudo-terminal, and the gold file under any sequence of answers."""

import csv
import json
import os
import signal
import sys
import termios
from contextlib import ExitStack
from pathlib import Path

import pexpect
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ilp.attachment.reading import read_table
from ilp.errors import InputError
from ilp.tagging.annotation import Annotation
from wordnet_bk import load_lexicon

LEXICON = load_lexicon()
DATA = (
    "verb,noun1,prep,noun2,attachment,noun2_sense,row\n"
    "ate,pizza,with,fork,,,[bold]\x9b31m\n"
    "broke,it,in,=zorg,V,,\n"
    "sold,shares,of,fund,N,fund.n.02,\n"
)
HEADER = "row\tverb\tnoun1\tprep\tnoun2\tattachment\tnoun2_sense\tasked\n"
# Frequency alone ranks the senses, so that they come in WordNet's order.
TAGGER = "duality-tagger\t1\nwordnet\t3.0\nlog_share\t1\t1\t1\n"
DOWN, RIGHT, ENTER = "\x1b[B", "\x1bOC", "\r"


@pytest.fixture
def annotate(tmp_path):
    """Starts the command in a terminal of its own."""
    for name, text in {"in.csv": DATA, "rules.pl": "n(_, _, of, _).\n", "tagger.txt": TAGGER}.items():
        (tmp_path / name).write_text(text, "utf-8")

    def start(options="", data="in.csv", size=(30, 100)):
        command = f"{sys.executable} -m ilp annotate {data} -o gold.tsv --theory rules.pl --tagger tagger.txt"
        inherited = {name: value for name, value in os.environ.items() if name not in ("LINES", "COLUMNS")}
        child = pexpect.spawn(
            "sh",
            ["-c", f"exec {command} {options}"],
            cwd=tmp_path,
            env=inherited | {"TERM": "xterm"},
            encoding="utf-8",
            dimensions=size,
            timeout=120,
        )
        return children.enter_context(child)

    with ExitStack() as children:
        yield start


def converse(child, *steps):
    """Each step is what the screen has to show, and the keys to press then."""
    for shown, keys in steps:
        child.expect_exact(shown)
        child.send(keys)


def finish(child, status=0):
    said = child.read()
    assert child.wait() == status, said
    assert "Traceback" not in said
    return said


def answers(folder):
    with (folder / "gold.tsv").open(encoding="utf-8", newline="") as file:
        names = ("row", "attachment", "verb_sense", "noun1_sense", "noun2_sense")
        return [tuple(row[name] for name in names) for row in csv.DictReader(file, delimiter="\t")]


def test_a_sitting_gives_a_file_that_the_other_commands_read(annotate, ilp, tmp_path):
    child = annotate()
    converse(
        child,
        (r"input_row: [bold]\x9b31m", "n"),
        ('verb "ate"', "u"),
        ('"with fork" attach', "V"),
        ("< consume", "x0" + ENTER),  # keys without a meaning do nothing
        ("pizza, pizza pie", ENTER),
        ('noun2 "fork"', " " + DOWN + " " + ENTER),
        ('verb "broke"', "s"),
        ('verb "sold"', "2"),
        ('noun1 "shares"', DOWN + ENTER),
        ("the last question", "q"),
    )
    assert "3 of 3 rows. Senses: 6." in finish(child)
    assert answers(tmp_path) == [
        ("1", "V", "eat%2:34:00::", "pizza%1:13:00::", "fork%1:06:00::;fork%1:04:00::"),
        ("2", "V", "", "", ""),
        ("3", "N", "sell%2:42:00::", "share%1:21:01::", "fund.n.02"),
    ]
    assert read_table(tmp_path / "gold.tsv").words() == read_table(tmp_path / "in.csv").words()
    scored = ilp("score", "gold.tsv", "--method", "frequent-sense", "--json", cwd=tmp_path)
    assert json.loads(scored.stdout)["accuracy"] == pytest.approx((1 + 0) / 2)
    assert "attach(" in ilp("learn", "gold.tsv", "--learner", "clog", cwd=tmp_path).stdout
    assert "from 3 rows" in ilp("train", "gold.tsv", "--theory", "rules.pl", cwd=tmp_path).stderr


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGHUP, signal.SIGINT])
def test_it_resumes_after_a_kill_and_can_undo_what_came_before(annotate, tmp_path, number):
    child = annotate()
    converse(child, ("attach?", "v"), ('verb "ate"', "2"), ('noun1 "pizza"', "s"), ('noun2 "fork"', ""))
    child.kill(number)
    child.expect(pexpect.EOF)
    assert answers(tmp_path) == [("1", "V", "eat%2:34:01::", "", "")]
    child = annotate(data="- < in.csv")
    converse(child, ('noun2 "fork"', "u"), ('noun1 "pizza"', "u"), ('verb "ate"', "1"), ("pizza pie", "q"))
    assert "Stopped at row 1" in finish(child)
    assert answers(tmp_path) == [("1", "V", "eat%2:34:00::", "", "")]


def test_skipped_and_given_answers_can_be_asked_for(annotate, tmp_path):
    child = annotate()
    converse(child, ("attach?", "ssss"), ("the last question", ENTER))
    assert "2 of 3 rows" in finish(child)
    assert "Nothing is left to ask" in finish(annotate())
    child = annotate("--ask all")
    converse(child, ('"in =zorg" attach', "n"), ('"of fund" attach', ENTER), ("> 2", ENTER + "q"))
    finish(child)
    child = annotate("--ask skipped")
    converse(child, ('"with fork" attach', ENTER + "q"))
    finish(child)
    assert answers(tmp_path) == [
        ("1", "V", "", "", ""),
        ("2", "N", "", "", ""),
        ("3", "N", "", "", "fund%1:21:01::"),
    ]


def test_the_pages_follow_the_terminal_which_gets_its_modes_back(annotate, tmp_path):
    child = annotate(size=(40, 80))
    converse(child, ("attach?", "s"), ("1 to 9 of 59", RIGHT), ("10 to 18 of 59", ""))
    assert not child.getecho()
    child.setwinsize(12, 80)
    converse(child, ("9 to 10 of 59", "2q"), ("Stopped at row 3", ""))
    modes = termios.tcgetattr(child.child_fd)[3]
    assert modes & termios.ECHO and modes & termios.ICANON
    assert LEXICON.find(answers(tmp_path)[0][2]) == LEXICON.find("break.v.10")


@pytest.mark.skipif("DUALITY_CORPORA" not in os.environ, reason="DUALITY_CORPORA names no full WordNet")
def test_a_full_wordnet_adds_the_glosses(annotate):
    child = annotate(f"--wordnet {Path(os.environ['DUALITY_CORPORA']).absolute() / 'wordnet'}")
    converse(child, ("attach?", "v"), ("take in solid food", "q"))
    assert "1 of 3 rows" in finish(child)


def test_a_file_that_changes_meanwhile_is_left_alone(annotate, tmp_path):
    child = annotate()
    child.expect_exact("attach?")
    (tmp_path / "gold.tsv").write_text("mine")
    child.send("v")
    assert "changed by another program" in finish(child, status=2)
    assert (tmp_path / "gold.tsv").read_text() == "mine"


@pytest.mark.parametrize(
    ("output", "message"),
    [("gold.tsv", "needs a terminal"), ("in.csv", "also an input"), ("-", "plain file")],
)
def test_an_impossible_sitting_is_refused(ilp, tmp_path, output, message):
    (tmp_path / "in.csv").write_text(DATA, "utf-8")
    assert message in ilp("annotate", "in.csv", "-o", output, cwd=tmp_path, status=2).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["in.csv"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ate pizza with fork V\n", "was not written by"),
        (HEADER + "2\tate\tpizza\twith\tfork\tV\t\t\n", ":2: `ate pizza with fork` is not row 2"),
        (HEADER + "0\tsold\tshares\tof\tfund\tN\t\t\n", ":2: .* is not row 0"),
        (HEADER + "1\tate\tpizza\twith\tfork\tV\t\t\n" * 2, ":3: row 1 stands twice"),
        (HEADER + "1\tate\tpizza\twith\tfork\t\tfork.n.01\t\n", ":2: the row has no attachment"),
        (HEADER + "1\tate\tpizza\twith\tfork\tV\tfork.n.99\t\n", ":2: fork.n.99 is not a noun sense"),
    ],
)
def test_a_file_that_does_not_fit_the_data_is_kept(tmp_path, text, message):
    (tmp_path / "in.csv").write_text(DATA, "utf-8")
    (tmp_path / "gold.tsv").write_text(text)
    with pytest.raises(InputError, match=message):
        Annotation(read_table(tmp_path / "in.csv"), tmp_path / "gold.tsv", LEXICON)
    assert (tmp_path / "gold.tsv").read_text() == text


@settings(max_examples=40)
@given(st.lists(st.sampled_from(["answer", "answer", "skip", "undo", "resume"]), max_size=14))
def test_the_file_always_holds_the_answers_that_stand(tmp_path_factory, actions):
    folder = tmp_path_factory.mktemp("sitting")
    (folder / "in.txt").write_text("ate pizza with fork V\nbroke it in =zorg N\nsold shares of fund N\n")
    data, path = read_table(folder / "in.txt"), folder / "gold.tsv"
    questions = [
        (0, "verb"),
        (0, "noun1"),
        (0, "noun2"),
        (1, "verb"),
        (2, "verb"),
        (2, "noun1"),
        (2, "noun2"),
    ]
    annotation, standing = Annotation(data, path, LEXICON), []
    for action in actions:
        if action == "resume":
            annotation = Annotation(data, path, LEXICON)
        elif action == "undo":
            annotation.undo()
            del standing[-1:]
        elif annotation.question:
            sense = "run.v.01" if annotation.question.field == "verb" else "cat.n.01"
            standing.append(sense if action == "answer" else "")
            annotation.answer(standing[-1])
        assert annotation.question == [*questions, None][len(standing)]
        saved = {
            (int(row) - 1, field): sense
            for row, _, *senses in answers(folder)
            for field, sense in zip(("verb", "noun1", "noun2"), senses, strict=True)
            if sense
        }
        assert saved == {
            question: sense for question, sense in zip(questions, standing, strict=False) if sense
        }
