"""What all the commands share: help, completion, streams, progress bars, and a light start."""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pexpect
import pytest

from ilp.cli import COMMANDS

ROOT = Path(__file__).parents[1]
THEORY = ROOT / "tests" / "stored" / "attachment-1-progol.pl"
ROW = "eat pizza with fork V\n"
LEARN = ("learn", "rrr:dev", "--learner", "progol", "--max-rules", "5")


def test_version(ilp):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert ilp("--version").stdout == f"Duality {version}\n"


def test_the_wheel_is_to_have_every_package():
    """The other tests run on an editable install, which finds a package that is not listed."""
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    modules = [file for top in ("ilp", "wordnet_bk") for file in (ROOT / top).rglob("*.py")]
    assert {".".join(file.parent.relative_to(ROOT).parts) for file in modules} < set(listed)


def test_help_lists_every_command(ilp):
    assert tuple(re.findall(r"^  (\w+)  ", ilp("--help").stdout, re.MULTILINE)) == COMMANDS


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("ilp ex", ["explain", "extract", "export"]), ("ilp predict --th", ["--theory"])],
)
def test_shell_completion(ilp, typed, offered):
    shell = {"_ILP_COMPLETE": "complete_bash", "COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    assert ilp(env=os.environ | shell).stdout.split() == offered


def imported_by(ilp, *arguments):
    done = ilp(*arguments, stdin=ROW, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    return set(re.findall(r"\| +([\w.]+)$", done.stderr, re.MULTILINE))


def test_help_loads_no_arrays(ilp):
    modules = imported_by(ilp, "--help")
    assert "typer" in modules and not modules & {"numpy", "numba", "ilp.baselines"}


@pytest.mark.parametrize(
    "line",
    ["predict -", "evaluate -", "tag -", "score brown:dev", "explain eat pizza with fork", "show --top 1"],
)
def test_using_a_theory_loads_no_learner_and_no_baseline(ilp, line):
    modules = imported_by(ilp, *line.split())
    assert "numpy" in modules and not modules & {
        "numba",
        "scipy",
        "sklearn",
        "nltk",
        "pyswip",
        "ilp.baselines",
    }


def test_exporting_loads_no_compiler(ilp, tmp_path):
    modules = imported_by(ilp, "export", tmp_path, "-", "--aleph")
    assert "numpy" in modules and "numba" not in modules


def test_learning_loads_no_baseline_and_no_cluster(ilp):
    modules = imported_by(ilp, *LEARN)
    assert "numba" in modules and not modules & {"ilp.baselines", "distributed", "torch", "nltk"}


def test_progress_bars_are_for_a_terminal_only(ilp, tmp_path):
    arguments = ["-m", "ilp", *LEARN, "-o", str(tmp_path / "theory.pl")]
    with pexpect.spawn(
        sys.executable, arguments, env=os.environ | {"TERM": "xterm"}, timeout=600
    ) as terminal:
        assert re.search(rb"\x1b\[.*Covering", terminal.read(), re.DOTALL)
    piped = ilp(*LEARN, env=os.environ | {"FORCE_COLOR": "1"})
    assert piped.stderr == "Learnt 5 rules.\n"
    assert piped.stdout == (tmp_path / "theory.pl").read_text()


@pytest.mark.parametrize("line", ["learn - -", "train - -", "export folder - -"])
def test_standard_input_twice_is_refused(ilp, tmp_path, line):
    assert "only once" in ilp(*line.split(), stdin=ROW, status=2, cwd=tmp_path).stderr


def test_a_dash_names_a_standard_stream_in_options_too(ilp, tmp_path):
    piped = ilp("predict", "rrr:dev", "--theory", "-", "-o", "-", stdin=THEORY.read_text(), cwd=tmp_path)
    assert piped.stdout == ilp("predict", "rrr:dev", "--theory", THEORY).stdout
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("line", "status"), [("predict - <&-", 2), ("evaluate rrr:dev >&-", 0)])
def test_a_closed_stream_is_no_crash(line, status):
    script = ["sh", "-c", f'"$0" -m ilp {line} --theory "$1"', sys.executable, THEORY]
    done = subprocess.run(script, capture_output=True, text=True)
    assert done.returncode == status and "Traceback" not in done.stderr


def test_evaluate_gives_the_weighted_accuracy_beside_the_plain(ilp, tmp_path):
    (theory := tmp_path / "of.pl").write_text("n(_, _, of, _).\n")
    rows = "verb noun1 prep noun2 attachment weight\n" + "buy it of us N 3\nbuy it of us V 1\n" * 4
    figures = json.loads(ilp("evaluate", "-", "--theory", theory, "--json", stdin=rows).stdout)
    assert (figures["accuracy"], figures["weighted_accuracy"]) == (0.5, 0.75)
    assert "by its weight, the accuracy is 75.00%" in ilp("evaluate", "-", "--folds", "2", stdin=rows).stdout


def test_a_disputing_rule_is_worded_as_show_words_it(ilp):
    row = ilp("predict", "-", "--disagreements", stdin="buy shares of stock V\n").stdout.splitlines()[1]
    assert row.endswith('If the preposition is "of", lean to the noun.')
