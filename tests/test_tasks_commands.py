"""Learning, testing and exporting a task from the command line, and its theory in a stock swipl."""

import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ilp.errors import DualityError
from ilp.general.problem import Problem
from ilp.general.program import load_program, parse_program

EXAMPLES = Path(__file__).parents[1] / "examples"
STORED = Path(__file__).parent / "stored"
BIRDS = EXAMPLES / "birds.b"


def in_stock_swipl(goal, *files):
    """What the goal prints. Loading must give no warning."""
    loads = [part for file in files for part in ("-g", f"consult('{file}')")]
    done = subprocess.run(["swipl", *loads, "-g", goal, "-t", "halt"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


def proved_in(examples):
    return f"read_file_to_terms('{examples}', Es, []), include(call, Es, Ps), length(Ps, N), writeln(N)"


@pytest.mark.parametrize("learner", ["progol", "progol-max", "clog", "weighted"])
def test_a_theory_answers_the_same_in_a_stock_swipl(ilp, tmp_path, learner):
    """The background has a clause for the target, and names that a theory would use."""
    task, theory = tmp_path / "birds.b", tmp_path / "theory.pl"
    task.write_text(BIRDS.read_text() + "flies(mouse).\ntheory(a, b).\nvote(flies(cat), 9).\n")
    for suffix in (".f", ".n"):
        shutil.copy(BIRDS.with_suffix(suffix), tmp_path)
    ilp("learn", task, "--learner", learner, "-o", theory)
    ilp("export", tmp_path / "out", task)
    figures = json.loads(ilp("evaluate", task, "--theory", theory, "--json").stdout)
    counting = (f"\\+ \\+ ({proved_in(task.with_suffix(suffix))})" for suffix in (".f", ".n"))
    goal = ", ".join(["theory(a, b), \\+ theory(format, _)", *counting])
    counts = in_stock_swipl(goal, tmp_path / "out" / "background.pl", theory)
    assert counts == [str(figures["true_positives"]), str(figures["false_positives"])]
    assert figures["true_positives"] == 5 and load_program(theory).learner == learner


def test_the_export_of_a_one_file_task_has_no_examples(ilp, tmp_path):
    ilp("export", tmp_path, EXAMPLES / "ancestor.pl")
    goal = "forall(parent(gaia, X), writeln(X)), \\+ current_predicate(ancestor/2)"
    assert in_stock_swipl(goal, tmp_path / "background.pl") == ["cronus", "rhea"]


def test_a_theory_that_uses_wordnet_runs_outside(ilp, tmp_path):
    (tmp_path / "words").write_text("plumber\ndecade\n")
    ilp("learn", EXAMPLES / "relative.b", "-o", tmp_path / "theory.pl")
    ilp("export", tmp_path, EXAMPLES / "relative.b", "--words", tmp_path / "words")
    goal = f"{proved_in(EXAMPLES / 'relative.f')}, relative(plumber, A), relative(decade, B), writeln(A-B)"
    assert in_stock_swipl(goal, tmp_path / "background.pl", tmp_path / "theory.pl") == ["46", "who-when"]


def test_an_export_does_not_overwrite_a_file_of_the_task(ilp, tmp_path):
    (tmp_path / "background.pl").write_text("p(a).\n")
    (tmp_path / "t.b").write_text(":- modeh(1, t(+x)).\n:- [background].\n")
    (tmp_path / "t.f").write_text("t(a).\n")
    assert "is also an input" in ilp("export", tmp_path, tmp_path / "t.b", status=2).stderr
    assert (tmp_path / "background.pl").read_text() == "p(a).\n"


@pytest.mark.parametrize("name", ["t.b", "t.f", "t.n", "included.pl", "nested.pl", "loaded.pl"])
def test_a_theory_does_not_overwrite_a_file_of_the_task(ilp, tmp_path, name):
    files = {"t.b": ":- modeh(1, t(+x)).\n:- include(included).", "t.f": "t(a).", "t.n": "t(b)."}
    files |= {"included.pl": ":- include(nested).", "nested.pl": ":- [loaded].", "loaded.pl": ":- set(i, 1)."}
    for each, text in files.items():
        (tmp_path / each).write_text(text)
    assert "is also an input" in ilp("learn", tmp_path / "t.b", "-o", tmp_path / name, status=2).stderr
    assert (tmp_path / name).read_text() == files[name]


def test_generalise_leaves_a_functions_list_alone(ilp):
    plain, asked = (
        ilp("learn", EXAMPLES / "past.b", "--set", f"generalise={on}").stdout for on in ("false", "true")
    )
    assert asked.replace("generalise = true", "generalise = false") == plain


def test_the_past_tense_of_new_verbs(ilp, tmp_path):
    pairs = {"talk": "talked", "bake": "baked", "marry": "married", "creep": "crept"}
    (tmp_path / "new.f").write_text("".join(f"past({list(a)}, {list(b)}).\n" for a, b in pairs.items()))
    (tmp_path / "new.n").write_text(f"past({list('bake')}, {list('bakeed')}).\n")
    ilp("learn", EXAMPLES / "past.b", "-o", tmp_path / "past.pl")
    testing = "--theory", tmp_path / "past.pl", "--test", tmp_path / "new", "--json"
    figures = json.loads(ilp("evaluate", EXAMPLES / "past.b", *testing).stdout)
    assert (figures["true_positives"], figures["true_negatives"], figures["examples"]) == (4, 1, 5)


def test_folds_test_on_what_was_not_learnt_from(ilp, tmp_path):
    """Nothing generalises, so each theory is its training examples."""
    (tmp_path / "t.b").write_text(":- modeh(1, t(+x)).\n")
    (tmp_path / "t.f").write_text("".join(f"t({n}).\n" for n in range(6)))
    (tmp_path / "t.n").write_text("".join(f"t({n}).\n" for n in range(6, 9)))
    figures = json.loads(ilp("evaluate", tmp_path / "t", "--folds", 3, "--json").stdout)
    assert (figures["right"], figures["examples"], figures["rules"]) == (3, 9, 4)


def test_the_attachment_task_in_alephs_format_is_learnt(ilp, tmp_path):
    rows = [f"0 eat pizza with {noun} V" for noun in ("fork", "spoon", "knife", "chopstick")]
    rows += [f"0 eat pizza with {noun} N" for noun in ("cheese", "ham", "o'clock", "75")]
    (tmp_path / "rows.txt").write_text("\n".join(rows))
    ilp("export", tmp_path / "out", tmp_path / "rows.txt", "--aleph")
    with Problem(tmp_path / "out" / "v.b") as problem:
        assert problem.evaluate(problem.learn())["right"] == 8


@pytest.mark.parametrize("learner", ["progol", "clog", "weighted"])
def test_a_theory_of_the_first_format_still_runs(learner):
    program = load_program(STORED / f"task-1-{learner}.pl")
    with Problem(BIRDS) as problem:
        assert (program.learner, problem.evaluate(program)["right"]) == (learner, 11)


def test_a_later_format_is_refused_even_if_it_does_not_parse(ilp, tmp_path):
    (tmp_path / "new.pl").write_text("theory(format, 2).\ntheory(task, 'flies/1').\nflies <<< ] later.\n")
    assert "Upgrade Duality" in ilp("show", "--theory", tmp_path / "new.pl", status=2).stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("past(a, b).", "mine.pl: the theory has no clause for flies/1"),
        ("flies(bat).\nswims(bat).", "mine.pl:2: No permission to define swims/1"),
        ("flies(X) :- X > 1.", "flies/1 cannot answer flies.swan."),
    ],
)
def test_a_theory_that_does_not_fit_the_task(text, message):
    with Problem(BIRDS) as problem, pytest.raises(DualityError, match=message):
        problem.evaluate(parse_program(text, "mine.pl"))


@pytest.fixture
def stalling(tmp_path):
    """A rule is found for t(a) and t(b). Then the bottom clause of t(c) stalls, and says so."""
    modes = "modeh(1, t(+x)), modeb(1, v(+x, -c)), modeb(1, w(+c)), modeb(1, slow(+x, -d))"
    (tmp_path / "t.b").write_text(
        f":- {modes}, forall(member(P, [v/2, w/1, slow/2]), determination(t/1, P)).\n"
        "v(a, k). v(b, k). v(d, j). w(k).\nslow(c, _) :- writeln(user_error, stalled), sleep(600).\n"
    )
    for suffix in (".f", ".n"):
        shutil.copy(STORED / f"task-letters{suffix}", tmp_path / f"t{suffix}")
    return tmp_path / "t.b"


def test_ctrl_c_keeps_the_theory_so_far(stalling):
    command = [sys.executable, "-m", "ilp", "learn", stalling]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        assert "stalled\n" in iter(process.stderr.readline, "")
        process.send_signal(signal.SIGINT)
        program = parse_program(process.communicate(timeout=60)[0])
    assert (process.returncode, program.stopped) == (130, "interrupt")
    assert [rule.right for rule in program.rules] == [2]


def test_a_timeout_keeps_the_theory_so_far(ilp, stalling):
    ilp("learn", BIRDS)  # so that no time goes on compiling
    program = parse_program(ilp("learn", stalling, "--timeout", 8).stdout)
    assert (program.stopped, [rule.right for rule in program.rules]) == ("timeout", [2])


@pytest.mark.parametrize("command", [["learn"], ["evaluate", "--folds", 2]])
def test_a_timeout_with_nothing_to_keep_says_so(ilp, command):
    assert "time ran out" in ilp(*command, BIRDS, "--timeout", 0.001, status=2).stderr
