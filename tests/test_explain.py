import json
import pickle
import shutil
import subprocess
import sys
from dataclasses import FrozenInstanceError
from itertools import pairwise
from math import exp

import pytest

from ilp.attachment.learning import learn_theory
from ilp.attachment.prediction import Predictor
from ilp.attachment.reading import read_table
from ilp.attachment.theory_file import load_theory, parse_theory
from ilp.errors import InputError
from ilp.report.explanation import format_explanation
from ilp.tagging.explanation import explain
from ilp.tagging.output import ranked_senses
from ilp.tagging.tagger import Tagger
from wordnet_bk import load_lexicon
from wordnet_bk.predicates import SENSE_PREDICATES, solve

LEXICON = load_lexicon()
PIZZA = ("eat", "pizza", "with", "fork")
TOOLS = f"v(_, _, with, N2) :- noun_sense(N2, '{LEXICON.id('tableware.n.01')}'), weight(2.0).\n"
FOOD = "n(_, N1, _, _) :- noun_class(N1, food), weight(0.5).\n"
SUM = "default(n, 0.25).\nattach(V, N1, P, N2, C) :- sum_of_weights(V, N1, P, N2, C).\n"


@pytest.fixture(scope="module")
def train():
    return read_table("rrr:train").take(range(1500))


@pytest.fixture(scope="module", params=["shipped", "progol", "clog", "weighted"])
def theory(request, train):
    if request.param == "shipped":
        return load_theory(None, LEXICON)
    return learn_theory(train.words(), train.attachments(), learner=request.param, background="paper")


def holds(rule, words):
    def values(slot, predicate):
        return [words[slot]] if predicate == "=" else solve(LEXICON, predicate, [words[slot]]).values

    return all(
        words[each.slot] == words[int(each.value)]
        if each.predicate == "same"
        else (words[2] if each.is_relative else each.value) in values(each.slot, each.predicate)
        for each in rule.conditions
    )


def test_it_agrees_with_predict_and_tag_and_its_evidence_is_real(theory, train):
    rows = set(zip(train.quadruples(), train.attachments(), strict=True))
    predictor, tagger = Predictor(theory, LEXICON), Tagger(theory)
    for words in [PIZZA, ("Saw", "it", "in", "1989"), *read_table("rrr:dev").quadruples()[:3]]:
        found = explain(words, theory, examples=train)
        decided = predictor.decide([[word] for word in words])
        assert [found.attachment] == decided.attachments()
        assert found.probability == decided.probability[0]
        assert (found.rule.number if found.rule else 0) == decided.rule[0] + 1
        assert found.senses == ranked_senses(tagger, words)
        assert all(reason.rule.attachment == found.attachment for reason in found.supporting)
        assert all(reason.rule.attachment != found.attachment for reason in found.opposing)
        for reason in (*found.supporting, *found.opposing):
            assert holds(reason.rule, words)
            assert all(
                example in rows and holds(reason.rule, example.quadruple) for example in reason.examples
            )
            named = [
                LEXICON.name(value) if predicate in SENSE_PREDICATES else f"{predicate[:4]}.{value}"
                for _, predicate, value in sorted(reason.rule.conditions)
                if predicate.endswith(("_sense", "_class"))
            ]
            assert [path.steps[-1].lower() for path in reason.paths] == named
            for path in reason.paths:
                synsets = [each for each in map(LEXICON.find, path.steps) if each is not None]
                assert all(above in LEXICON.hypernyms[below] for below, above in pairwise(synsets))


def test_no_rule_that_holds_is_left_out(theory):
    found = explain(PIZZA, theory, examples=None)
    listed = {reason.rule for reason in (*found.supporting, *found.opposing) if reason.rule.number <= 1000}
    assert listed == {rule for rule in theory.rules[:1000] if holds(rule, PIZZA)}


def test_the_text_of_a_sum(ilp, tmp_path):
    (tmp_path / "t.pl").write_text(SUM + FOOD + TOOLS)
    (tmp_path / "e.txt").write_text("stir tea with spoon V\neat soup with fork V\nlose box with spoons N\n")
    arguments = "explain", *PIZZA, "--theory", "t.pl", "--examples", "e.txt"
    text = " ".join(ilp(*arguments, cwd=tmp_path).stdout.split())
    probability = 1 / (1 + exp(-1.25))
    assert f'"with fork" attaches to the verb "eat" (V), with probability {probability:.3f}.' in text
    assert "log odds of 1.25: 2.00 for, 0.50 against, and -0.25 by default" in text
    assert "fork > fork.n.01 > cutlery.n.02 > tableware.n.01" in text
    assert 'as in "eat soup with fork", "stir tea with spoon" but not "lose box with spoons"' in text
    record = json.loads(ilp(*arguments, "--json", cwd=tmp_path).stdout)
    assert record["probability"] == pytest.approx(probability)
    assert (record["rule"], record["for"][0]["number"], record["against"][0]["number"]) == (2, 2, 1)
    assert sum(sense["probability"] for sense in record["senses"]["noun2"]) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize(
    ("program", "attachment", "how"),
    [
        ("n(_, _, of, _).", "V", "No rule holds"),
        (SUM + TOOLS + "n(eat, _, _, _).", "N", "Rule 2 decides. It has no weight"),
        (FOOD + TOOLS, "V", "Rule 2 decides, as the strongest"),
        (
            "attach(_, _, with, _, C) :- !, C = n.\n% 9 right, 0 wrong\nattach(_, _, _, _, C) :- !, C = v.",
            "N",
            "Rule 1 decides, as the first",
        ),
    ],
)
def test_hand_written_theories(program, attachment, how):
    found = explain(PIZZA, parse_theory(program, LEXICON), examples=None)
    assert found.attachment == attachment
    assert how in format_explanation(found)


@pytest.mark.skipif(not shutil.which("swipl"), reason="needs SWI-Prolog")
def test_a_clause_in_any_prolog():
    theory = parse_theory(SUM + TOOLS + "n(_, N1, _, _) :- atom_length(N1, 5).", LEXICON)
    found = explain(PIZZA, theory)
    assert (found.attachment, found.rule.number, found.supporting[0].examples) == ("N", 2, ())
    assert "atom_length(N1, 5)" in format_explanation(found)
    assert explain(("eat", "soup", "with", "fork"), theory).opposing == ()


def test_an_explanation_is_a_value():
    found = explain(PIZZA, parse_theory(TOOLS, LEXICON))
    assert pickle.loads(pickle.dumps(found)) == found
    with pytest.raises(FrozenInstanceError):
        found.attachment = "N"


@pytest.mark.parametrize(
    "words", [("eat", " ", "with", "fork"), ("eat", "a\x1b[2J", "with", "b"), PIZZA[:3], "stop"]
)
def test_bad_words_are_refused(words):
    with pytest.raises(InputError):
        explain(words, parse_theory(TOOLS, LEXICON))


def test_it_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "ilp", "explain", *PIZZA]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "numpy" in loaded
    assert loaded.isdisjoint({"numba", "nltk", "scipy", "sklearn", "pyswip", "jinja2"})
