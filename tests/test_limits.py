"""The limits of docs/limits.md: what is past one is refused, under a cap on memory and processor time."""

import os
import resource
from functools import partial

import pytest

ROW = "eat pizza with fork V\n"
MANY = 1_000_000


def cap(megabytes):
    resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


@pytest.fixture
def capped(ilp, tmp_path):
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # each would reserve memory of its own

    def run(line, text="", status=2, megabytes=1024):
        (tmp_path / "file.b").write_text(text)
        options = {"cwd": tmp_path, "env": one_thread, "preexec_fn": partial(cap, megabytes)}
        return ilp(*line.replace("FILE", "file.b").split(), stdin=ROW, status=status, **options)

    return run


PAST_A_LIMIT = {
    "line": ("predict FILE", lambda: ROW + "a" * 30 * MANY, "over 1,000,000 characters"),
    "endless data": ("predict /dev/zero", str, "not UTF-8"),
    "endless theory": ("predict - --theory /dev/zero", str, "over 200,000,000 characters"),
    "endless tagger": ("tag - --tagger /dev/zero", str, "over 200,000,000 characters"),
    "brackets": ("predict - --theory FILE", lambda: "n(" * MANY, "nested more than 200"),
    "goals": ("predict - --theory FILE", lambda: "n(_, _, _, _) :- " + "a, " * MANY, "nested more than 200"),
    "brackets in data": ("predict FILE", lambda: "n(" * 400_000 + ".\n", "nested more than 200"),
    "brackets in JSON": ("predict FILE", lambda: '{"verb": ' + "[" * 900_000, "file.b:1"),
    "digits": ("predict - --theory FILE", lambda: "7" * MANY + ".", "more than 1,000 digits"),
    "places": ("learn FILE", lambda: f":- modeh(1, p({'+t, ' * 60}+t)).", "60 places"),
    "bottom clause": (
        "learn FILE",
        lambda: (
            """:- modeh(1, p(+t)). :- modeb(*, q(+t, -t)). :- determination(p/1, q/2).
        q(A, B) :- between(1, 1000, C), B is 1000 * A + C.
        :- begin_in_pos. p(1). :- end_in_pos."""
        ),
        "bottom clause",
    ),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_past_a_limit(capped, limit):
    line, text, message = PAST_A_LIMIT[limit]
    assert message in capped(line, text()).stderr


@pytest.mark.parametrize("command", ["predict", "tag"])
@pytest.mark.parametrize("word", ["a", "a-", "1,"])
def test_a_line_just_within_the_limit(capped, command, word):
    long = word * (999_000 // len(word)) + "s"
    assert long in capped(f"{command} FILE", f"eat\tpizza\twith\t{long}\n", status=0).stdout


def test_a_clause_with_very_many_variables(capped):
    variables = ", ".join(f"X{number}" for number in range(100_000))
    assert "of" in capped("show --theory FILE", f"n(_, _, of, _).\nown([{variables}]).", status=0).stdout


def test_running_out_of_memory_is_said_plainly(capped):
    assert "the memory ran out" in capped("predict - --theory /dev/zero", megabytes=250).stderr
