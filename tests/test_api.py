"""The Python interface gives what the commands give, and works with scikit-learn and pandas."""

import ast
import csv
import io
import json
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone, is_classifier
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV, cross_val_predict, cross_val_score

import ilp as api

FORK = ("eat", "pizza", "with", "fork")


@pytest.fixture(scope="module")
def sample():
    X, y = api.load_data("rrr:dev")
    return X[:600], y[:600]


@pytest.fixture(scope="module")
def frame(sample):
    return pd.DataFrame(sample[0]).assign(attachment=sample[1])


@pytest.fixture(scope="module")
def fitted(sample):
    return api.AttachmentClassifier(learner="progol", minpos=3).fit(*sample)


def columns(tsv):
    names, *rows = csv.reader(io.StringIO(tsv), delimiter="\t")
    return dict(zip(names, map(list, zip(*rows, strict=True)), strict=True))


@pytest.mark.parametrize(
    ("code", "absent"),
    [
        ("import ilp", {"numpy", "ilp.api"}),
        ("import ilp.cli", {"numpy", "ilp.api"}),
        (
            "import ilp; ilp.Theory.parse('n(_, _, of, _).').predict(['a b of c'])",
            {"sklearn", "numba", "nltk"},
        ),
    ],
)
def test_only_what_is_used_is_imported(code, absent):
    loaded = subprocess.check_output([sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"])
    assert absent.isdisjoint(loaded.decode().split())


def test_type_checkers_see_the_names_that_exist():
    typed = next(each for each in ast.parse(Path(api.__file__).read_text()).body if isinstance(each, ast.If))
    seen = {alias.asname: line.module for line in typed.body for alias in line.names}
    assert seen == {name: getattr(api, name).__module__ for name in api.__all__}
    assert not hasattr(api, "Theroy")


def test_fit_gives_the_theory_of_the_command(ilp, fitted, frame, tmp_path):
    frame.to_csv(tmp_path / "rows.csv", index=False)
    learnt = ilp("learn", tmp_path / "rows.csv", "--learner", "progol", "--minpos", 3).stdout
    assert fitted.theory_.program == learnt
    assert clone(fitted).fit(tmp_path / "rows.csv").theory_ == fitted.theory_


def test_a_saved_theory_predicts_as_the_commands_do(ilp, fitted, tmp_path):
    fitted.theory_.save(path := tmp_path / "theory.pl")
    theory, printed = api.Theory.load(path), columns(ilp("predict", "rrr:test", "--theory", path).stdout)
    assert theory == fitted.theory_
    predictions = theory.predict("rrr:test")
    assert [each.attachment for each in predictions] == printed["predicted"]
    assert [str(each.rule.number) if each.rule else "default" for each in predictions] == printed["rule"]
    figures = json.loads(ilp("evaluate", "rrr:test", "--theory", path, "--json").stdout)
    assert theory.evaluate("rrr:test") == figures
    classifier, (X, y) = api.AttachmentClassifier.from_theory(theory), api.load_data("rrr:test")
    assert classifier.score(X, y) == figures["accuracy"]
    probabilities = classifier.predict_proba(X)
    assert probabilities.sum(axis=1) == pytest.approx(1)
    chosen = probabilities[np.arange(len(X)), (classifier.predict(X) == "V").astype(int)]
    assert chosen == pytest.approx(np.array(printed["probability"], float), abs=0.000501)


def test_every_shape_of_input_gives_the_same(fitted, sample, frame):
    X = sample[0]
    shapes = [
        list(map(list, X)),
        list(map(str, X)),
        iter(X),
        np.array(X),
        frame.to_dict("list"),
        frame[frame.columns[::-1]].rename(columns=str.title).set_axis(range(600, 0, -1)),
        frame.astype("category"),
        frame.iloc[:, :4].set_axis(["v", "n1", "p", "n2"], axis=1),
        pd.Series(list(map(str, X))),
    ]
    assert [fitted.predict(each).tolist() for each in shapes] == [fitted.predict(X).tolist()] * len(shapes)
    assert fitted.predict_proba([]).shape == (0, 2)


def test_clone_pickle_and_model_selection(fitted, sample, frame):
    X, y = sample
    assert is_classifier(fitted)
    with pytest.raises(NotFittedError):
        clone(fitted).predict(X)
    assert (pickle.loads(pickle.dumps(fitted)).predict_proba(X) == fitted.predict_proba(X)).all()
    assert clone(api.AttachmentClassifier.from_theory(fitted.theory_)).fit(X, y).theory_ == fitted.theory_

    halves = [(np.arange(300), np.arange(300, 600))]
    by_hand = clone(fitted).fit(X[:300], y[:300]).score(X[300:], y[300:])
    assert cross_val_score(fitted, X, y, cv=halves).tolist() == [by_hand]
    search = GridSearchCV(fitted, {"minpos": [200, 3]}, cv=halves).fit(frame.iloc[:, :4], frame.attachment)
    assert (search.best_params_, search.best_score_) == ({"minpos": 3}, by_hand)
    for_noun = cross_val_predict(fitted, X, y, cv=2, method="predict_proba")[:, 0]
    assert for_noun[frame.prep == "of"].mean() > 0.9


@pytest.mark.parametrize("classes", [("n", "v"), ("noun", "verb"), (0, 1)])
def test_labels_come_back_as_they_were_spelt(fitted, sample, classes):
    X, y = sample
    spell = dict(zip("NV", classes, strict=True)).get
    respelt = clone(fitted).fit(X, np.array(list(map(spell, y))))
    assert respelt.predict(X).tolist() == list(map(spell, fitted.predict(X)))


@pytest.mark.parametrize("learner", ["clog", "weighted"])
def test_weights_outvote_rows(learner):
    X, y = [FORK] * 12, ["N"] * 9 + ["V"] * 3
    classifier = api.AttachmentClassifier(learner=learner)
    assert classifier.fit(X, y).predict([FORK]) == "N"
    assert classifier.fit(X, y, sample_weight=np.array([1.0] * 9 + [20] * 3)).predict([FORK]) == "V"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([FORK, FORK[:3]], "NV"), "X:2: the row is not a sequence of 4"),
        ((FORK, "NVNV"), "X:1: the row is not a sequence of 4"),
        (([FORK, ("eat", np.nan, "with", "fork")], "NV"), "X:2: the noun1 is nan.*keep_default_na"),
        (([("eat", " ", "with", "fork")], "N"), "X:1: the row has no noun1"),
        ((pd.DataFrame([FORK], columns=["noun1", "verb", "p", "n"]), "N"), "no column named prep, noun2"),
        ((api.Quadruple(*FORK)._asdict(), "N"), "X: is one row"),
        (([FORK], "NV"), "1 rows, but 2 values of attachment"),
        (([FORK], "X"), "y: the labels cannot be 'X'"),
        (([FORK], None), "X:1: the row has no attachment"),
        (([FORK], "N", [-1]), "the weight cannot be '-1'"),
        (([FORK], "N", [np.nan]), "the weight cannot be 'nan'"),
        (([], []), "no examples"),
    ],
)
def test_bad_input_is_named(arguments, message):
    X, y, *weights = arguments
    with pytest.raises(api.InputError, match=message):
        api.AttachmentClassifier().fit(X, y and list(y), *weights)


def test_a_misspelt_setting_is_refused(sample):
    with pytest.raises(ValueError, match="Did you mean rounds"):
        api.AttachmentClassifier(settings={"round": 1}).fit(*sample)


def test_rules_are_those_that_show_lists(ilp):
    theory = api.Theory.load()
    shown = json.loads(ilp("show", "--prep", "with", "--word", "fork", "--json").stdout)["rules"]
    ours = [(rule.text, theory.english(rule)) for rule in theory.select(prep="with", word="fork")]
    assert ours == [(rule["prolog"], rule["english"]) for rule in shown] != []


def test_explain_says_what_the_command_says(ilp):
    explanation = api.explain(*FORK)
    assert f"{explanation}\n" == ilp("explain", *FORK).stdout
    assert json.loads(json.dumps(explanation.as_dict())) == json.loads(ilp("explain", *FORK, "--json").stdout)


def test_a_theory_displays_as_html_with_its_words_escaped(ilp, tmp_path):
    theory = api.Theory.parse("n(_, '<b>bold', of, _).")
    assert "&lt;b&gt;bold" in theory._repr_html_() and "<b>bold" not in theory._repr_html_()
    theory.save(path := tmp_path / "theory.pl")
    ilp("show", "--theory", path, "--html", page := tmp_path / "page.html")
    assert api.Theory.load(path).html() == page.read_text("utf-8")


def test_the_tagger_tags_and_scores_as_the_commands_do(ilp, fitted, tmp_path):
    fitted.theory_.save(path := tmp_path / "theory.pl")
    tagger = api.SenseTagger(method="readings", theory=fitted.theory_)
    options = "brown:dev", "--method", "readings", "--theory", path
    printed = columns(ilp("tag", *options).stdout)
    assert tagger.tag("brown:dev")["noun2_tag"] == printed["noun2_tag"]
    firsts = pd.DataFrame(printed).drop_duplicates("row")[["verb_tag", "noun1_tag", "noun2_tag"]]
    assert tagger.predict("brown:dev").tolist() == firsts.to_numpy().tolist()
    assert tagger.evaluate("brown:dev") == json.loads(ilp("score", *options, "--json").stdout)


def test_a_tagger_learns_senses_and_keeps_them(fitted, tmp_path):
    X, y = [FORK] * 400, [(None, None, "branching.n.01")] * 400
    tagger = api.SenseTagger(theory=fitted.theory_)
    assert tagger.predict([FORK])[0, 2] == "fork.n.01"
    assert tagger.fit(X, y).score(X, y) == 1
    assert tagger.senses(*FORK)["noun2"][0].name == "branching.n.01"
    tagger.save(path := tmp_path / "senses.txt")
    for copy in (pickle.loads(pickle.dumps(tagger)), clone(tagger).set_params(tagger=path)):
        assert copy.predict([FORK])[0, 2] == "branching.n.01"
    assert cross_val_score(tagger, X, y, cv=2).tolist() == [1, 1]


def test_distance():
    # Each is two links below carnivore.n.01, whose longest path to `top` has 12.
    assert api.distance("cat.n.01", "dog%1:05:00::") == pytest.approx((4 / 28, 2 / 14))
    assert api.distance("top", "dog.n.01") == (1, 1)
    with pytest.raises(api.InputError, match=r"dog\.n\.99"):
        api.distance("dog.n.99", "dog.n.01")


def test_a_general_task_is_learnt_as_by_the_command(ilp, tmp_path):
    (task := tmp_path / "flies.b").write_text(
        ":- modeh(1, flies(+animal)).\n:- modeb(1, bird(+animal)).\n:- determination(flies/1, bird/1).\n"
        "bird(owl). bird(tit). bird(jay).\n"
    )
    task.with_suffix(".f").write_text("flies(owl). flies(tit). flies(jay).\n")
    task.with_suffix(".n").write_text("flies(cat). flies(dog).\n")
    with api.Problem(task) as problem:
        program = problem.learn(threads=1)
        program.save(path := tmp_path / "flies.pl")
        assert problem.evaluate(api.Program.load(path))["accuracy"] == 1
    assert [rule.text.split() for rule in program.rules] == [["flies(A)", ":-", "bird(A)."]]
    assert path.read_text() == ilp("learn", task).stdout
    assert "bird(A)" in program._repr_html_() and "bird(A)" in program.html()
