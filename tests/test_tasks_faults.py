"""What a user is told when a task is faulty, loops, or gives no rule."""

import logging
from pathlib import Path

import pytest

from ilp.errors import DualityError
from ilp.general.problem import Problem
from ilp.logic.swipl import Prolog

LETTERS = Path(__file__).parent / "stored" / "task-letters"
EXAMPLES = Path(__file__).parents[1] / "examples"
HEAD = ":- modeh(1, t(+x)).\n"
P = HEAD + ":- modeb(1, p(+x)).\n:- determination(t/1, p/1).\n"  # what follows is on line 4
V = HEAD + ":- modeb(*, v(+x, -x)).\n:- determination(t/1, v/2).\n"
FACTS = "p(a). p(b). p(c).\n"


@pytest.fixture
def task(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def opened(text, examples=LETTERS):
        Path("t.b").write_text(text + "\n")
        return Problem("t.b", examples)

    return opened


@pytest.fixture
def refusal(task):
    def message(*arguments):
        with pytest.raises(DualityError) as raised, task(*arguments) as problem:
            problem.learn()
        return str(raised.value)

    return message


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (HEAD + FACTS, "There is no modeb"),
        (HEAD + ":- modeb(1, p(+x)).\n" + FACTS, "No determination links t/1 to a modeb"),
        (P + ":- modeb(1, q(+x)).\np(z). q(a).", "t.b:4: the mode q(+x) has no determination"),
        (P + ":- determination(t/1, q/1).\np(a).", "t.b:4: q/1 has a determination but no modeb"),
        (P + "p(z).", "t.b:2: the mode p(+x) never succeeds"),
        (P.replace("p(+x)", "p(+y)") + FACTS, "t.b:2: the mode p(+y) needs a +y, a type that nothing"),
        (P, "t.b:2: the mode p(+x) calls p/1, which is not defined"),
        (P + "p(X) :- typo(X).", "t.b:4: typo/1 is not defined, so it fails where p/1 calls it"),
        (V.replace("v(", "noun_sense(").replace("v/", "noun_sense/"), "Add `:- use_wordnet.`"),
        (V + "v(_, f(_)).", "the mode v(+x, -x) gives only answers with an unbound argument"),
        (P + FACTS + "p(d).", "3 positive and 1 negative examples, which noise=0 rules out. Try --noise 1."),
        (P + FACTS + "p(d).\n:- set(noise, 1), set(minacc, 0.9).", "minacc=0.9 rules out. Try --minacc 0.75"),
        (P + FACTS + ":- set(minpos, 4).", "minpos=4 rules out. Try --minpos 3."),
        (P + FACTS + ":- set(minscore, 9).", "too little to beat minscore=9"),
        (P + FACTS + ":- set(clauselength, 1).", "Within clauselength=1, i=2 and nodes=5000, no clause"),
        (P + "p(X) :- p(X).", "t.b:4: p/1 may loop: p(a) has not ended"),
        (
            P + "p(X) :- q(X, 9).\nq(X, N) :- N > 0 -> M is N - 1, q(X, M) ; X @< d.\n:- set(depth, 5).",
            "t.b:4: p/1 has proofs, as of p(a), that were cut short at depth 5",
        ),
    ],
)
def test_when_nothing_is_learnt_it_says_why(refusal, text, reason):
    message = refusal(text)
    assert message.startswith("t.b: no rule was learnt. Why:\n- ") and reason in message


@pytest.mark.parametrize(
    ("text", "start"),
    [
        (P + "p(a).\np(b.\np(c).", "t.b:5: Syntax error"),
        (P + "p(_) :- halt.", "t.b:4: p/1 cannot answer p(a): it calls halt."),
        (P + "p(_) :- abort.", "t.b:4: p/1 cannot answer p(a): it calls abort."),
        (P + "p(_) :- throw(oops).", "t.b:4: p/1 cannot answer p(a): it throws oops."),
        (P + "p(X) :- X > 0.", "t.b:4: p/1 cannot answer p(a): "),
        (P + "p(_) :- aleph_random(_).", "t.b:4: p/1 cannot answer p(a): it calls Aleph's own aleph_random"),
        (P + "p(_) :- repeat, fail.", "t.b:4: p/1 loops: p(a) has not ended"),
        (P + ":- halt(1).", "t.b:4: it calls halt."),
        (P + "stop :- throw(oops).\n:- stop.", "t.b:5: it throws oops."),
        (P + ":- initialization(main).\nmain :- halt.", "t.b:4: it calls halt."),
        (P + "spin :- spin.\n:- spin.", "t.b:5: the directive loops"),
        (P + ":- [absent].", "t.b:4: there is no file absent."),
        (P + "atom(a).", "t.b:4: No permission to define atom/1"),
        (V + "v(_, N) :- N > 1.", "t.b:4: v/2 cannot answer v(a,_): an argument is unbound."),
        (V + "v(_, N) :- between(1, inf, N).", "t.b:4: v/2 has no end of answers"),
        (V.replace("-x", "#c") + "v(X, 1r3) :- X @< d.", "a constant is infinite, rational"),
        (FACTS, "t.b: the task has no modeh."),
    ],
)
def test_a_faulty_background_is_named_with_its_place(refusal, text, start):
    assert refusal(text).startswith(start)


@pytest.mark.parametrize(
    ("positives", "negatives", "part"),
    [
        ("t(a).\nt(b c).", "", "e.f:2: Syntax error"),
        ("t(a).", "t(d).\nt(E).", "e.n:2: an example must be a fact without variables"),
        ("t(a).\nu(b).", "", "e.f:2: the example u(b) fits no modeh"),
        ("", "t(d).", "t.b: there are no positive examples"),
        ("", "", "t.b: the task has no examples"),
        ("t(a). t(b).", "t(a). t(d).", "1 example is both positive and negative"),
    ],
)
def test_faulty_examples(refusal, positives, negatives, part):
    Path("e.f").write_text(positives + "\n")
    Path("e.n").write_text(negatives + "\n")
    assert part in refusal(P + FACTS, "e")


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (V + "v(X, f(X, N)) :- between(1, 1000, N).", "100,000 literals"),
        (
            V + "v(_, N) :- between(1, 300, N).\n:- modeb(1, w(+x, +x, +x)), determination(t/1, w/3).\n"
            "w(_, _, _) :- fail.",
            "2,000,000 calls",
        ),
    ],
)
def test_a_bottom_clause_past_its_limit_is_refused(refusal, text, limit):
    assert f"task-letters.f:1: the bottom clause of this example is past the limit of {limit}" in refusal(
        text
    )


# Only d and e reach the second clause of v/2, and only in the search, where answers are fetched cheaply.
@pytest.mark.parametrize(
    "goal",
    [
        "list_to_assoc([k-Y], Tree), get_assoc(k, Tree, k)",  # a library is loaded here
        "r(900), Y = k.\n:- table r/1.\nr(N) :- r(M), M < 900, N is M + 1.\nr(0) :- true",
        "catch(( between(1, 9000, N), N == 9000 ), _, fail), Y = k",
        "atom_concat(d, og, Stem), atom_concat(Stem, s, Word), once(noun_sense(Word, _)), Y = k",
    ],
)
def test_the_limit_on_cheap_answers_loses_none(task, goal):
    text = V.replace("-x", "-c") + ":- modeb(1, w(+c)), determination(t/1, w/1).\n:- use_wordnet.\nw(k).\n"
    with task(f"{text}v(X, k) :- X @< d.\nv(d, Y) :- {goal}.\n") as problem:
        (rule,) = problem.learn(noise=1).rules
    assert (rule.right, rule.wrong) == (3, 1)


def test_an_answer_with_a_variable_is_not_miscounted_silently(task, caplog):
    text = V + ":- modeb(1, w(+x)), determination(t/1, w/1).\nv(a,k). v(b,k). v(c,k). v(d,_). v(e,j). w(k)."
    with task(text) as problem:
        problem.learn()
    assert "t.b:5: v/2 leaves an argument unbound, as in v(d,_)" in caplog.text


def test_recursive_proofs_that_were_cut_short_are_mentioned(caplog):
    caplog.set_level(logging.INFO, "ilp")
    with Problem(EXAMPLES / "ancestor.pl") as problem:
        problem.learn()
    assert "cut short at depth 10" in caplog.text


def test_two_tasks_in_one_process_share_nothing(task):
    with task(P + FACTS + ":- set(minpos, 3).") as first, task(P + "p(a). p(b). :- op(0, fy, #).") as second:
        counts = [[rule.right for rule in each.learn().rules] for each in (first, second, first)]
    assert counts == [[3], [2, 1], [3]]


def test_a_task_can_be_used_after_a_refusal_but_not_after_it_is_closed(task):
    with task(P + FACTS + "p(d).") as problem:
        with pytest.raises(DualityError, match="--noise 1"):
            problem.learn()
        program = problem.learn(noise=1)
    assert [(rule.right, rule.wrong) for rule in program.rules] == [(3, 1)]
    with pytest.raises(DualityError, match="has been closed"):
        problem.evaluate(program)


def test_the_server_outlives_a_request_that_it_cannot_read():
    with Prolog() as prolog:
        with pytest.raises(DualityError, match="Syntax error"):
            prolog.run("a b")
        assert prolog.ask("Reply is 6 * 7") == 42
