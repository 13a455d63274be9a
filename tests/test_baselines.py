import math
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk.classify import BinaryMaxentFeatureEncoding, MaxentClassifier
from scipy.sparse import csr_array

from ilp.attachment.quadruple import Quadruple
from ilp.attachment.reading import read_table
from ilp.baselines.arc_eager import derivation
from ilp.baselines.catalogue import SHIPPED, catalogue
from ilp.baselines.clusters import MAX_CLASSES, UNKNOWN, embedded_clusters, read_clusters
from ilp.baselines.counting import BackedOff
from ilp.baselines.features import FeatureIndex, keys_of
from ilp.baselines.hill_climbing import climb
from ilp.baselines.maxent import iterative_scaling
from ilp.baselines.mst import spanning_trees
from ilp.baselines.network import PRIOR, bayes_score
from ilp.baselines.significance import chi_squared, interval, mcnemar
from ilp.baselines.swarm import maximise
from ilp.baselines.trees import TREES
from ilp.errors import InputError

TRAINED = [name for name in catalogue(embedded_clusters()) if name != SHIPPED]
few_words = st.builds(Quadruple, *[st.sampled_from("ab")] * 4)


def fitted(name, quadruples, attachments):
    return catalogue(embedded_clusters())[name].system.fit(quadruples, attachments)


@pytest.fixture(scope="module")
def sets():
    return read_table("rrr:train"), read_table("rrr:test")


@pytest.mark.parametrize(
    ("name", "most_below"),
    [
        *(("majority", 0.0005), ("preposition", 0.0005), ("backed-off", 0.003), ("backed-off-words", 0.003)),
        *(
            (name, 0.015)
            for name in ("maxent", "maxent-ngrams", "network", "arc-eager", "arc-eager-optimised")
        ),
    ],
)
def test_the_published_figure_is_reached(sets, name, most_below):
    training, test = sets
    system, published = catalogue(embedded_clusters())[name]
    answers = system.fit(training.quadruples(), training.attachments()).predict(test.quadruples())
    assert np.mean(answers == test.attachments()) >= published - most_below


@pytest.mark.parametrize("name", TRAINED[1:])
def test_a_small_sample_beats_the_majority(sets, name):
    training, test = sets[0].take(range(1500)), sets[0].take(range(1500, 2000))
    system = fitted(name, training.quadruples(), training.attachments())
    assert np.mean(system.predict(test.quadruples()) == test.attachments()) > 0.68
    assert system.size > 0


@pytest.mark.parametrize("name", TRAINED)
@pytest.mark.parametrize("attachment", "NV")
def test_one_example_with_odd_words_is_enough(name, attachment):
    odd = Quadruple("o'clock", "1\\/2", "%", "naïve: x")
    assert fitted(name, [odd], [attachment]).predict([odd]).tolist() == [attachment]


def test_joined_features_learn_what_no_single_word_tells():
    """The paper's portraits and paintings, with glasses and with ice-cream."""
    pairs = product(("paintings", "portraits"), ("glasses", "ice-cream"))
    quadruples = [Quadruple("painted", noun1, "with", noun2) for noun1, noun2 in pairs]
    system = fitted("c2c-joined", quadruples * 50, list("VNNV") * 50)
    assert system.predict(quadruples).tolist() == list("VNNV")


@given(st.lists(st.tuples(few_words, st.sampled_from("NV")), min_size=1, max_size=12), few_words)
def test_backing_off_agrees_with_counting_by_hand(examples, query):
    def votes(shared):
        """Those of the tuples with the preposition and so many other words."""
        return [
            attachment
            for mask in product((0, 1), (0, 1), (1,), (0, 1))
            for words, attachment in examples
            if sum(mask) == shared + 1
            and all(a == b for a, b, on in zip(words, query, mask, strict=True) if on)
        ]

    decisive = (each for each in map(votes, (3, 2, 1, 0)) if each.count("N") != each.count("V"))
    expected = max("NV", key=next(decisive, ["N"]).count)
    assert BackedOff().fit(*zip(*examples, strict=True)).predict([query]).tolist() == [expected]


def test_iterative_scaling_agrees_with_nltk():
    chance = np.random.default_rng(0)
    values, noun = chance.integers(3, size=(200, 2)), chance.random(200) < 0.6
    examples = [
        (dict(enumerate(row)), label) for row, label in zip(values.tolist(), noun.tolist(), strict=True)
    ]
    encoding = BinaryMaxentFeatureEncoding.train(examples)
    encoding.C = 2
    oracle = MaxentClassifier.train(examples, "gis", trace=0, encoding=encoding, max_iter=30)
    features = csr_array(np.hstack([np.eye(3)[column] for column in values.T]))
    ours = 1 / (1 + np.exp(-(features @ iterative_scaling(features, noun, 30))))
    assert ours == pytest.approx([oracle.prob_classify(row).prob(True) for row, _ in examples], abs=1e-3)


def test_a_family_scores_the_product_of_its_predictions_in_turn():
    rows = np.random.default_rng(0).integers(3, size=(40, 2)).tolist()
    expected = sum(
        math.log((rows[:at].count(row) + PRIOR) / (sum(each[0] == row[0] for each in rows[:at]) + 3 * PRIOR))
        for at, row in enumerate(rows)
    )
    variables = dict(zip(("parent", "child"), np.array(rows, np.uint64).T, strict=True))
    assert bayes_score(variables, {"child": 3}, "child", frozenset({"parent"})) == pytest.approx(expected)


@pytest.mark.parametrize(("max_parents", "arcs"), [(1, 2), (2, 3)])
def test_hill_climbing_keeps_to_its_limit_and_makes_no_cycle(max_parents, arcs):
    graph = climb(dict.fromkeys("abc", frozenset()), lambda node, parents: len(parents), max_parents)
    assert sum(map(len, graph.values())) == arcs


def test_the_swarm_finds_a_peak():
    peak = maximise(lambda point: -np.sum((point - 0.3) ** 2), 3, particles=6, generations=40, seed=0)
    assert peak == pytest.approx([0.3] * 3, abs=0.02)


@pytest.mark.parametrize("tree", TREES.values())
def test_the_transitions_build_their_tree(tree):
    *_, (state, transition) = derivation(tree)
    assert state.after(transition).arcs == set(tree)


def test_the_spanning_trees_number_as_cayley_says():
    assert len(set(spanning_trees())) == 5**3


def test_an_unseen_feature_has_the_last_number():
    index = FeatureIndex(keys_of(["a", "b", "a"]))
    assert sorted(index.numbers(keys_of(["b", "a", "c"])).tolist()) == [0, 1, 2]
    assert index.matrix(keys_of(["c", "d"]).reshape(1, 2)).nnz == 0


def test_the_embedded_clusters_group_like_words():
    clusters = embedded_clusters()
    assert len(set(clusters.classes.values())) == MAX_CLASSES
    assert clusters.of("Monday") == clusters.of("Tuesday") != clusters.of("bought")
    assert clusters.of("no such word") == UNKNOWN


def test_a_paths_file_keeps_its_classes(tmp_path):
    (tmp_path / "paths").write_text("0\tcat\t3\n0\tdog\t2\n\n10\tate\t1\n101\tran\t1\n")
    assert read_clusters(tmp_path / "paths").classes == {"cat": "0", "dog": "0", "ate": "10", "ran": "101"}


@pytest.mark.parametrize(("text", "message"), [("0 cat 3\ncat 0\n", "paths:2"), ("\n", "no clusters")])
def test_a_bad_paths_file_is_refused(tmp_path, text, message):
    (tmp_path / "paths").write_text(text)
    with pytest.raises(InputError, match=message):
        read_clusters(tmp_path / "paths")


@pytest.mark.parametrize(
    ("accuracy", "low", "high"), [(0.831, 0, 0.01), (0.841, 0.05, 1), (0.851, 0.05, 1), (0.837, 0.01, 0.05)]
)
def test_chi_squared_gives_sogaards_figure_6(accuracy, low, high):
    assert low < chi_squared(round(accuracy * 3097), round(0.859 * 3097), 3097) < high


def test_mcnemar_counts_only_the_differences():
    right, other = np.array([[1] * 9 + [0, 1, 0], [0] * 9 + [1, 1, 0]], bool)
    assert mcnemar(right, other) == pytest.approx(2 * (1 + 10) / 2**10)
    assert mcnemar(right, right) == 1


def test_the_interval_is_wilsons():
    z = 1.959964
    assert interval(0, 20) == pytest.approx((0, z * z / (20 + z * z)))
