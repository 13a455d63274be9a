import json

import pytest

from ilp.attachment.theory import Condition, Rule
from ilp.attachment.theory_file import parse_theory
from ilp.general.program import parse_program
from ilp.report.english import in_english, rule_in_english
from wordnet_bk import load_lexicon
from wordnet_bk.predicates import PREDICATES

LEXICON = load_lexicon()


def sense(name):
    return f"'{LEXICON.id(name)}'"


THEORY = f"""
% 10 right, 5 wrong
n(_, N1, with, _) :- noun_sense(N1, {sense("food.n.01")}), weight(0.5).
% 2 right, 0 wrong
v(V, _, 'With', _) :- vlx(V, eat), weight(1.5).
% 90 right, 10 wrong
n(_, _, of, _) :- weight(2.5).
v(_, _, P, fork) :- lower_case(P, with).
"""


@pytest.fixture
def show(ilp, tmp_path):
    def run(program, *arguments, **options):
        (tmp_path / "t.pl").write_bytes(program.encode())
        return ilp("show", "--theory", "t.pl", *arguments, cwd=tmp_path, **options)

    return run


def test_the_rules_of_figure_3():
    """The paper's rules, with WordNet 3.0's ids for the senses that its figure spells out."""
    program = f"""
    n(A, B, _, B) :- verb_sense(A, {sense("grow.v.08")}).
    n(A, B, _, C) :- verb_sense(A, {sense("suffer.v.02")}),
        noun_sense(C, {sense("measure.n.02")}), noun_sense(B, {sense("time_period.n.01")}).
    n(A, B, _, _) :- vlx(A, attract), noun_sense(B, {sense("activity.n.01")}).
    n(A, _, about, B) :- verb_sense(A, {sense("interact.v.01")}), noun_sense(B, {sense("causal_agent.n.01")}).
    """
    theory = parse_theory(program, LEXICON)
    assert in_english(theory, theory.rules, LEXICON) == [
        "If the verb can be a way to [grow, develop, produce, get] "
        "and the object is the same word as the preposition's object, attach to the noun.",
        "If the verb can be a way to [suffer, sustain, have, get], "
        "the object can be a kind of [time period, period of time, period] "
        "and the preposition's object can be a kind of [measure, quantity, amount], attach to the noun.",
        'If the verb is a form of "attract" and the object can be a kind of [activity], attach to the noun.',
        'If the preposition is "about", the verb can be a way to [interact] '
        "and the preposition's object can be a kind of [causal agent, cause, causal agency], "
        "attach to the noun.",
    ]


@pytest.mark.parametrize("predicate", PREDICATES)
def test_every_predicate_has_english_even_for_an_unknown_value(predicate):
    assert "zzz" in rule_in_english(Rule("V", (Condition(1, predicate, "zzz"),)), LEXICON)


@pytest.mark.parametrize(
    ("arguments", "numbers"),
    [
        ("", [1, 2, 3, 4]),
        ("--prep WITH", [1, 2, 4]),
        ("--prep under", []),
        ("--word pizzas", [1]),
        ("--word ate", [2]),
        ("--word fork", [4]),
        ("--sense food.n.01", [1]),
        ("--sense food%1:03:00::", [1]),
        ("--attachment n --prep with", [1]),
        ("--sort cover --top 2", [3, 1]),
        ("--sort precision", [2, 3, 1, 4]),
    ],
)
def test_filters_and_orders(show, arguments, numbers):
    listed = json.loads(show(THEORY, "--json", *arguments.split()).stdout)["rules"]
    assert [rule["number"] for rule in listed] == numbers


def test_the_listing_is_prolog_with_counts(show):
    listing = show(THEORY.replace(":- ", ":-\n").replace("\n", "\r\n")).stdout
    assert "% 1. 10 right, 5 wrong, 66.7%" in listing
    assert [rule.conditions for rule in parse_theory(listing, LEXICON).rules] == [
        rule.conditions for rule in parse_theory(THEORY, LEXICON).rules
    ]


def test_summed_rules_only_lean(ilp):
    line = ilp("show", "--english", "--prep", "of", "--top", 1).stdout
    assert line.startswith('13. If the preposition is "of", lean to the noun. (')


@pytest.mark.parametrize(
    ("program", "english"),
    [
        ("flies(A) :- bird(A), \\+ penguin(A).", "If bird(A) and \\+(penguin(A)), then flies(A)."),
        ("flies(A) :- penguin(A), !, fail.", "If penguin(A), then not flies(A)."),
        ("past(A, B) :- ends(A, e), !, B = d.", "If ends(A, e), then past(A, d)."),
        ("past(A, B) :- !, split(B, A, [e, d]).", "If split(B, A, [e, d]), then past(A, B)."),
        (
            "vote(flies(A), -0.5) :- once((big(A), fat(A))).",
            "If big(A) and fat(A), then flies(A) gets a vote of -0.5.",
        ),
        (f"tasty(A) :- noun_sense(A, {sense('food.n.01')}).", "[food, nutrient], then tasty(A)."),
        ("flies(tweety).", "In every case, flies(tweety)."),
    ],
)
def test_a_general_task_in_english(program, english):
    theory = parse_program(program)
    assert in_english(theory, theory.rules, LEXICON)[0].endswith(english)


def test_a_general_task_is_filtered_by_its_atoms(show):
    program = "flies(A) :- bird(A).\nflies(A) :- bat(A).\n"
    assert show(program, "--word", "bat", "--english").stdout == "2. If bat(A), then flies(A). (no counts)\n"
    assert "not a theory of attachment" in show(program, "--prep", "of", status=2).stderr


@pytest.mark.parametrize("head", ["n(_, _, _, _)", "flies(_)"])
@pytest.mark.parametrize("arguments", [[], ["--english"], ["--html", "page.html"]])
def test_none_of_the_file_is_run(show, tmp_path, head, arguments):
    goal = "open(ran, write, S), close(S)"
    done = show(f":- {goal}.\n{head} :- {goal}.\n", *arguments)
    assert done.stdout or (tmp_path / "page.html").exists()
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("arguments", [[], ["--english"]])
def test_words_cannot_steer_the_terminal(show, arguments):
    listing = show("n('\x1b[2J[red]', _, _, _).", *arguments).stdout
    assert "\\x1b[2J[red]" in listing


@pytest.mark.parametrize(
    ("program", "arguments", "message"),
    [
        (THEORY, "--sense food", "has no sense food"),
        (THEORY, "--attachment X", "Give N or V"),
        (THEORY, "--html t.pl", "is also an input"),
        (THEORY, "--html p.html --json", "Ask for one"),
        (THEORY, "--html p.html --test missing.txt", "missing.txt"),
        ("n(a, b, c, d).\nn(a", "", "t.pl:2: syntax error"),
    ],
)
def test_bad_input(show, tmp_path, program, arguments, message):
    assert message in show(program, *arguments.split(), status=2).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["t.pl"]
    assert (tmp_path / "t.pl").read_text() == program
