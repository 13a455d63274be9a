"""Nothing is lost: not to a kill, a full disk, Ctrl-C, a closed pipe, a second run or a damaged cache."""

import os
import resource
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from ilp.attachment.reading import EMBEDDED
from ilp.files import writing

COMMAND = [sys.executable, "-m", "ilp"]
EXAMPLES = Path(__file__).parents[1] / "examples"
THEORY = Path(__file__).parent / "stored" / "attachment-1-progol.pl"
ROWS = EMBEDDED["rrr:train"].read_text()
OLD = "what was there before\n"


@pytest.fixture
def output(tmp_path):
    (path := tmp_path / "out").write_text(OLD)
    return path


def start(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *map(str, arguments)], text=True, **pipes | options)


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def half_written(output, **options):
    """A predict that has written some of its rows, and waits for more."""
    process = start("predict", "-", "--theory", THEORY, "-o", output, **options)
    process.stdin.write(ROWS)
    process.stdin.flush()
    wait_until(lambda: any(draft.stat().st_size for draft in output.parent.glob(".*.part")))
    return process


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_while_writing_leaves_the_old_file_and_no_draft(output, ending):
    with half_written(output, preexec_fn=lambda: signal.signal(ending, signal.SIG_DFL)) as process:
        process.send_signal(ending)
        assert (process.wait(), process.stderr.read()) == (128 + ending, "")
    assert (output.read_text(), list(output.parent.iterdir())) == (OLD, [output])


def test_under_nohup_a_hangup_changes_nothing(output):
    with half_written(output, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)) as process:
        process.send_signal(signal.SIGHUP)
        process.communicate()
    assert output.read_text().count("\n") == 1 + ROWS.count("\n")


def test_a_kill_leaves_the_old_file_and_does_not_hinder_the_next_run(ilp, output):
    with half_written(output) as process:
        process.kill()
    assert output.read_text() == OLD
    ilp("predict", "-", "--theory", THEORY, "-o", output, stdin="eat pizza with fork")
    assert output.read_text().count("\n") == 2


def test_of_two_runs_at_once_the_last_to_end_leaves_its_whole_file(ilp, output):
    with half_written(output) as slow:
        ilp("predict", "-", "--theory", THEORY, "-o", output, stdin="eat pizza with fork")
        assert output.read_text().count("\n") == 2
        slow.communicate()
    assert output.read_text() == ilp("predict", "rrr:train", "--theory", THEORY).stdout


def test_a_bad_row_far_down_leaves_the_old_file(ilp, output):
    ilp("predict", "-", "--theory", THEORY, "-o", output, stdin=ROWS + "too few\n", status=2)
    assert (output.read_text(), list(output.parent.iterdir())) == (OLD, [output])


@pytest.mark.parametrize(
    "arguments",
    [
        ("predict", "rrr:dev", "--theory", THEORY, "-o"),
        ("tag", "brown:dev", "--method", "frequent-sense", "-o"),
        ("show", "--theory", THEORY, "--examples", "rrr:dev", "--html"),
        ("learn", "rrr:dev", "--learner", "progol", "--max-rules", "20", "-o"),
    ],
    ids=lambda arguments: arguments[0],
)
def test_a_full_disk_leaves_the_old_file(ilp, output, arguments):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

    assert "It is unchanged" in ilp(*arguments, output, status=2, preexec_fn=fill_the_disk).stderr
    assert (output.read_text(), list(output.parent.iterdir())) == (OLD, [output])


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
@pytest.mark.parametrize("command", ["predict", "evaluate"])
def test_a_full_standard_output_is_an_error(command):
    with (
        Path("/dev/full").open("w") as full,
        start(command, "rrr:dev", "--theory", THEORY, stdout=full) as run,
    ):
        assert (run.stderr.read(), run.wait()) == ("ilp: standard output: No space left on device.\n", 2)


@pytest.mark.parametrize("arguments", [("predict", "rrr:train", "--theory", THEORY), ("show",)])
def test_a_closed_pipe_ends_the_command_quietly(arguments):
    with start(*arguments, env=os.environ | {"PYTHONUNBUFFERED": ""}) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 1)


# The signal is sent at a known step of the learner, so that no test depends on the machine's speed.
SIGNAL_AT_STEP = """
import contextlib, itertools, os, sys
import ilp.cli.terminal
from ilp.progress import display
number, step, steps = int(sys.argv.pop(1)), int(sys.argv.pop(1)), itertools.count()
def advance(done):
    if next(steps) == step:
        os.kill(os.getpid(), number)
ilp.cli.speak_on_stderr = lambda: display.set(lambda title, total: contextlib.nullcontext(advance))
ilp.cli.main()
"""


def learn_until(ending, step, *arguments):
    return subprocess.run(
        [sys.executable, "-c", SIGNAL_AT_STEP, *map(str, (int(ending), step, "learn", *arguments))],
        capture_output=True,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@pytest.mark.parametrize("learner", ["progol", "progol-max"])
def test_ctrl_c_while_learning_keeps_the_theory_so_far(ilp, output, learner):
    done = learn_until(signal.SIGINT, 100, "rrr:dev", "--learner", learner, "-o", output)
    assert done.returncode == 130 and "theory so far" in done.stderr
    assert "theory(stopped, interrupt)." in output.read_text()
    assert "Accuracy" in ilp("evaluate", "rrr:dev", "--theory", output).stdout


@pytest.mark.parametrize(("ending", "step"), [(signal.SIGINT, 0), (signal.SIGTERM, 9), (signal.SIGKILL, 9)])
def test_learning_that_ends_without_a_theory_leaves_the_old_file(output, ending, step):
    done = learn_until(ending, step, "rrr:dev", "--learner", "progol", "-o", output)
    assert done.returncode in (128 + ending, -ending) and "Traceback" not in done.stderr
    assert (output.read_text(), list(output.parent.iterdir())) == (OLD, [output])


def test_a_time_limit_too_short_for_any_rule_leaves_the_old_file(ilp, output):
    assert "time" in ilp("learn", "rrr:dev", "--timeout", "0", "-o", output, status=2).stderr
    assert output.read_text() == OLD


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_prolog_ends_with_its_command(tmp_path, ending):
    """Prolog shares standard error, so that pipe reaches its end only when Prolog has."""
    (theory := tmp_path / "slow.pl").write_text("n(_, _, _, _) :- writeln(user_error, busy), sleep(3000).\n")
    restore = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with start("predict", "rrr:dev", "--theory", theory, "--engine", "swipl", **restore) as process:
        assert process.stderr.readline() == "busy\n"
        process.send_signal(ending)
        assert process.communicate(timeout=60) == ("", "")


def test_a_crash_of_prolog_leaves_the_old_file(ilp, output):
    crash = "n(_, _, _, _) :- current_prolog_flag(pid, Own), process_kill(Own, kill).\n"
    (theory := output.with_name("crash.pl")).write_text(crash)
    done = ilp("predict", "rrr:dev", "--theory", theory, "--engine", "swipl", "-o", output, status=2)
    assert "ended unexpectedly" in done.stderr and output.read_text() == OLD


@pytest.mark.parametrize(
    "line",
    [
        "predict rows -o rows",
        "predict rows -o link",
        "predict link -o ./rows",
        "predict rows -o hard",
        "predict - -o rows < rows",
        "predict rows >> rows",
        "predict rows --theory theory -o theory",
        "tag rows -o rows",
        "tag rows --theory theory -o theory",
        "tag rows --tagger tagger -o tagger",
        "extract rows -o rows",
        "learn rrr:dev rows -o rows",
        "learn birds.b -o birds.b",
        "learn birds.b -o birds.f",
        "train rows -o rows",
        "annotate rows -o rows",
        "teach rows -o rows",
        "show --theory theory --html theory",
        "show --examples rows --html rows",
        "export . background.pl",
    ],
)
def test_an_input_is_never_overwritten(tmp_path, line):
    for name in ("rows", "background.pl"):
        (tmp_path / name).write_text("eat pizza with fork V\n")
    (tmp_path / "link").symlink_to("rows")
    (tmp_path / "hard").hardlink_to(tmp_path / "rows")
    shutil.copy(THEORY, tmp_path / "theory")
    shutil.copy(THEORY.with_name("tagger-1.txt"), tmp_path / "tagger")
    shutil.copytree(EXAMPLES, tmp_path, dirs_exist_ok=True)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    script = ["sh", "-c", f'"$@" {line}', "sh", *COMMAND]
    done = subprocess.run(script, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 2 and "is also an input" in done.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_file_in_an_input_folder_is_not_overwritten(output):
    with pytest.raises(ValueError, match="is also an input"), writing(output, [output.parent]):
        pass


def test_replacing_keeps_a_link_and_the_mode(output):
    output.chmod(0o600)
    (link := output.with_name("l" * 255)).symlink_to(output)
    with writing(link) as file:
        file.write("new")
    assert (link.is_symlink(), output.read_text(), output.stat().st_mode & 0o777) == (True, "new", 0o600)


def test_dev_stdout_appends_where_the_shell_does(output):
    with output.open("a") as log:
        start("predict", "rrr:dev", "--theory", THEORY, "-o", "/dev/stdout", stdout=log).communicate()
    assert output.read_text().startswith(OLD + "id\t")
