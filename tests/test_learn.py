"""Learning attachment through the commands, on the development set."""

import json
import re
from itertools import product

import pytest

from ilp.attachment.learning import learn_theory
from ilp.attachment.reading import read_table
from ilp.attachment.theory_file import load_theory
from wordnet_bk import load_lexicon


@pytest.mark.parametrize(
    ("learner", "background", "floor", "most_rules"),
    [
        ("progol", "paper", 0.81, 3000),
        ("progol-max", "paper", 0.82, 5000),
        ("clog", "paper", 0.81, 300),
        ("progol", "rich", 0.84, 1000),
        ("clog", "rich", 0.84, 300),
        ("weighted", "rich", 0.862, 10000),
    ],
)
def test_accuracy_on_the_development_set(ilp, tmp_path, learner, background, floor, most_rules):
    ilp("learn", "--learner", learner, "--background", background, "-o", tmp_path / "t.pl")
    figures = json.loads(ilp("evaluate", "rrr:dev", "--theory", tmp_path / "t.pl", "--json").stdout)
    assert figures["accuracy"] >= floor
    assert figures["rules"] <= most_rules


@pytest.mark.parametrize("learner", ["progol", "progol-max", "clog", "weighted"])
def test_the_same_input_gives_the_same_file(ilp, learner):
    runs = [ilp("learn", "rrr:dev", "--learner", learner, "--threads", threads).stdout for threads in (1, 3)]
    assert runs[0] == runs[1]


def test_max_rules_bounds_the_theory(ilp, tmp_path):
    ilp("learn", "rrr:dev", "--max-rules", 50, "-o", tmp_path / "t.pl")
    assert 40 < len(load_theory(tmp_path / "t.pl", load_lexicon()).rules) <= 50


def test_a_shared_variable_is_learnt():
    nouns = ["day", "face", "door", "coast", "bumper", "xyzzy"]
    rows = [("go", one, "to", other) for one in nouns for other in nouns]
    labels = ["N" if one == other else "V" for _, one, _, other in rows]
    theory = learn_theory(list(zip(*rows, strict=True)), labels, learner="progol", background="paper")
    assert [rule.conditions for rule in theory.rules if rule.attachment == "N"] == [((1, "same", "3"),)]


@pytest.mark.parametrize(
    ("noun_attached", "predicates"),
    [
        (r"(eat|drink) (\w+) \w+ \2", ["same", "verb_sense"]),
        (r"(eat|drink) (pizza|sushi) \w+ (fork|spoon)", ["noun_sense", "noun_sense", "verb_sense"]),
        (r"(eat|drink) \w+ about (fork|spoon)", ["=", "noun_sense", "verb_sense"]),
    ],
)
def test_rules_like_those_of_figure_2_are_learnt(noun_attached, predicates):
    nouns = ["pizza", "sushi", "fork", "spoon", "idea"]
    rows = list(product(["eat", "drink", "own", "seem"], nouns, ["about", "with", "in"], nouns))
    labels = ["N" if re.fullmatch(noun_attached, " ".join(row)) else "V" for row in rows]
    theory = learn_theory(list(zip(*rows, strict=True)), labels, learner="progol", background="paper")
    (rule,) = (each for each in theory.rules if each.attachment == "N")
    assert sorted(each.predicate for each in rule.conditions) == predicates
    assert (rule.right, rule.wrong) == (labels.count("N"), 0)


def test_one_rule_serves_every_preposition_that_a_noun_goes_with():
    pairs = {"access": "to", "ban": "on", "stake": "in", "demand": "for", "protection": "against"}
    rows = list(product(["get", "want"], pairs, pairs.values(), ["banks", "oil"]))
    labels = ["N" if pairs[noun] == prep else "V" for _, noun, prep, _ in rows]
    theory = learn_theory(list(zip(*rows, strict=True)), labels, learner="progol")
    assert "n(_, N1, P, _) :-\n    noun_favours_prep(N1, P),\n    weight" in theory.program


@pytest.mark.parametrize("limit", [{"minacc": 0.8}, {"noise": 5}])
def test_generalised_clauses_are_fewer_and_keep_to_the_settings(limit):
    table = read_table("rrr:dev")
    plain, general = (
        learn_theory(table.words(), table.attachments(), learner="progol", generalise=on, **limit).rules
        for on in (False, True)
    )
    assert len(general) < len(plain)
    assert {rule.conditions for rule in general} - {rule.conditions for rule in plain}
    assert min(rule.precision for rule in general) >= limit.get("minacc", 0.6)
    assert max(rule.wrong for rule in general) <= limit.get("noise", len(table))


def test_a_weight_counts_as_repeated_rows():
    words = [["eat", "eat"], ["pizza", "pizza"], ["with", "with"], ["fork", "fork"]]
    for learner in ("clog", "weighted"):
        for weights, expected in (([9, 1], "N"), ([1, 9], "V")):
            theory = learn_theory(words, ["N", "V"], weights, learner=learner)
            assert (theory.rules[0].attachment if theory.rules else theory.default) == expected


def test_cross_validation_tests_each_example_once(ilp):
    figures = json.loads(ilp("evaluate", "rrr:dev", "--folds", 3, "--learner", "clog", "--json").stdout)
    assert (figures["examples"], len(figures["folds"])) == (4039, 3)
    assert 0.76 < figures["accuracy"] < 0.87


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--learner", "progl"], "Did you mean progol?"),
        (["--minacc", "85"], "from 0 to 1"),
        (["--set", "nois=3"], "Did you mean noise?"),
        (["--background", "poor"], "the background cannot be poor"),
    ],
)
def test_a_bad_setting_is_named(ilp, options, message):
    assert message in ilp("learn", *options, status=2).stderr


def test_reproduce_prints_the_papers_tables(ilp, tmp_path):
    from ilp.report.paper import format_reproduction

    figures = json.loads(ilp("reproduce", "--json", cwd=tmp_path).stdout)
    assert figures["facts"]["n"]["facts"] + figures["facts"]["v"]["facts"] == 20801
    for learner, theory in figures["theories"].items():
        assert len(load_theory(tmp_path / theory["file"], load_lexicon()).rules) == sum(
            theory["rules"].values()
        )
        for side in "NV":
            assert figures["tagging"][learner][side]["score"] > figures["tagging"]["none"][side]["score"]
    assert all(f"Table {number}:" in format_reproduction(figures) for number in range(1, 7))
