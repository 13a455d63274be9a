"""The paper's tagging, and its score."""

import json
from collections import Counter
from statistics import mean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ilp.attachment.learning import learn_theory
from ilp.attachment.reading import read_chunks, read_table
from ilp.attachment.theory_file import parse_theory
from ilp.errors import InputError
from ilp.tagging.distance import TOP, distance
from ilp.tagging.output import tag_table
from ilp.tagging.scoring import bootstrap_interval, score
from ilp.tagging.tagger import Tagger
from wordnet_bk import load_lexicon
from wordnet_bk.morphology import entries, synsets
from wordnet_bk.predicates import solve

LEXICON = load_lexicon()
DEV = read_table("brown:dev")
FOOD, TOOL, SINGER = map(LEXICON.id, ("food.n.02", "instrumentality.n.03", "singer.n.01"))
RULES = f"""
v(_, N1, with, _) :- noun_sense(N1, '{FOOD}'), weight(0.5).
v(_, _, with, N2) :- noun_sense(N2, '{TOOL}'), weight(2.0).
n(_, N1, with, _) :- noun_sense(N1, '{SINGER}'), weight(1.0).
n(_, N, after, N) :- noun_sense(N, '{FOOD}').
v(V, _, at, _) :- vlx(V, saw).
"""
LIST = f"""
attach(_, _, _, N2, C) :- noun_sense(N2, '{TOOL}'), !, C = v.
attach(_, N1, _, _, C) :- noun_sense(N1, '{FOOD}'), !, C = v.
"""


def readings(text, method="readings", program=RULES):
    *words, attachment = f"{text} ".split(" ")[:5]
    with Tagger(parse_theory(program, LEXICON), LEXICON, method) as tagger:
        found = tagger.read([[word] for word in words], [attachment])
    names = [["top" if tag == TOP else LEXICON.name(tag) for tag in row] for row in found.tags.tolist()]
    return [(*row, rule + 1) for row, rule in zip(names, found.rules.tolist(), strict=True)]


def paths(synset):
    """Every path up to `top`."""
    parents = LEXICON.hypernyms[synset]
    return [[synset, *path] for parent in parents for path in paths(parent)] or [[synset, TOP]]


def test_figure_4():
    """A right verb, a noun left at top, and a tag with L1 = 1, L2 = 3 and L = 2, as in WordNet 1.6."""
    pairs = [("receive.v.01", "receive.v.01"), ("top", "part.n.01"), ("relation.n.01", "time_period.n.01")]
    found = [
        distance(LEXICON, TOP if tag == "top" else LEXICON.find(tag), LEXICON.find(gold))
        for tag, gold in pairs
    ]
    assert 1 - np.mean(found, axis=0) == pytest.approx((0.500, 0.511), abs=5e-4)


@given(st.integers(0, len(LEXICON.ids) - 1), st.integers(-40, 40))
def test_the_distance_is_the_least_over_all_paths(tag, step):
    gold = (tag + step**3) % len(LEXICON.ids)
    meetings = [
        (up.index(node), other.index(node), max(map(len, paths(node))) - 1 if node != TOP else 0)
        for up in paths(tag)
        for other in paths(gold)
        for node in set(up) & set(other)
    ]
    printed = min((l1 + l2) / (2 * depth + l1 + l2) for l1, l2, depth in meetings)
    cited = min((l1 / (depth + l1) + l2 / (depth + l2)) / 2 for l1, l2, depth in meetings)
    assert distance(LEXICON, tag, gold) == distance(LEXICON, gold, tag) == pytest.approx((printed, cited))


def test_a_reading_for_each_covering_rule_of_the_attachment():
    assert readings("zz bass with fork V") == [
        ("top", "seafood.n.01", "entity.n.01", 1),
        ("top", "entity.n.01", "fork.n.04", 2),
    ]
    assert readings("zz bass with fork N") == [("top", "bass.n.03", "entity.n.01", 3)]


def test_a_missing_attachment_is_predicted():
    assert readings("zz bass with fork") == readings("zz bass with fork V")
    assert readings("zz bass with voice") == readings("zz bass with voice N")


def test_the_best_rule_is_the_strongest_and_in_a_list_the_first():
    assert readings("zz bass with fork V", "best-rule") == readings("zz bass with fork V")[1:]
    assert [each[-1] for each in readings("zz bass with fork V", program=LIST)] == [1]


def test_where_no_rule_covers_the_reading_is_that_of_no_rules():
    expected = [("top", "entity.n.01", "pizza.n.01", 0)]
    assert readings("eat bass on pizzas V") == readings("eat bass with pizzas V", "none") == expected


def test_a_shared_variable_narrows_both_words():
    assert readings("zz bass after bass N") == [("top", "seafood.n.01", "seafood.n.01", 4)]


def test_a_lemma_keeps_its_own_senses():
    assert readings("saw zz at zz V") == [("saw.v.01", "top", "top", 5)]


def test_the_frequent_sense_is_that_of_the_commonest_lemma():
    assert readings("found funds in it V", "frequent-sense") == [("find.v.01", "fund.n.01", "top", 0)]


def test_a_learnt_theory_s_readings_agree_with_brute_force():
    train = read_table("rrr:dev").take(range(1500))
    theory = learn_theory(train.words(), train.attachments(), learner="progol", background="paper")
    table, expected = DEV.take(range(60)), []
    for row, (words, attachment) in enumerate(zip(table.quadruples(), table.attachments(), strict=True)):
        covering = [rule for rule in theory.rules if rule.attachment == attachment and covers(rule, words)]
        for rule in covering or [None]:
            tags = [brute_tag(words, slot, rule) for slot in (0, 1, 3)]
            expected.append((str(row + 1), *tags, str(rule.number) if rule else ""))
    with Tagger(theory, LEXICON, "readings") as tagger:
        columns = tag_table(tagger, table)
    names = ("row", "verb_tag", "noun1_tag", "noun2_tag", "rule")
    assert list(zip(*map(columns.get, names), strict=True)) == expected
    assert len({each[-1] for each in expected}) > 10


def covers(rule, words):
    return all(
        words[slot] == (value if name == "=" else words[int(value)])
        if name in ("=", "same")
        else value in solve(LEXICON, name, [words[slot]]).values
        for slot, name, value in rule.conditions
    )


def brute_tag(words, slot, rule):
    pos = "n" if slot else "v"
    senses = synsets(LEXICON, words[slot], pos)
    for at, name, value in rule.conditions if rule else ():
        if at == slot and name.endswith("sense"):
            senses = [each for each in senses if any(LEXICON.find(value) in path for path in paths(each))]
        elif at == slot and name not in ("=", "same"):
            named = entries(LEXICON, words[slot], pos)
            named = [
                each for each in named if value in (LEXICON.lemmas[each], f"id{LEXICON.entry_numbers[each]}")
            ]
            senses = [each for entry in named for each in LEXICON.senses[entry]]
    common = set.intersection(*({node for path in paths(each) for node in path} for each in senses))
    deepest = max(sorted(common - {TOP}), key=lambda node: max(map(len, paths(node))), default=TOP)
    return "top" if deepest == TOP else LEXICON.name(deepest)


def test_the_score_is_a_mean_over_slots_then_readings_then_rows(tmp_path):
    path = tmp_path / "gold.csv"
    path.write_text(
        "verb,noun1,prep,noun2,attachment,noun1_sense,noun2_sense\n"
        "eat,bass,with,fork,V,sea_bass.n.01,fork%1:06:00::\n"
        f"hear,bass,with,fork,N,bass.n.01;{LEXICON.id('bass.n.03')},\n"
        "see,bass,with,fork,N,,\n"
    )
    pairs = [("seafood.n.01", "sea_bass.n.01"), ("entity.n.01", "fork.n.01")]
    pairs += [("entity.n.01", "sea_bass.n.01"), ("fork.n.04", "fork.n.01")]
    first = mean(1 - distance(LEXICON, *map(LEXICON.find, pair)).printed for pair in pairs)
    with Tagger(parse_theory(RULES, LEXICON), LEXICON, "readings") as tagger:
        figures = score(tagger, read_chunks(path, 1))
    assert (figures["examples"], figures["readings"], figures["accuracy"]) == (2, 1.5, 0.5)
    assert (figures["score"], figures["V"]["score"], figures["N"]["score"]) == pytest.approx(
        ((first + 1) / 2, first, 1)
    )
    assert [figures["slots"][slot]["examples"] for slot in ("verb", "noun1", "noun2")] == [0, 2, 1]
    assert figures["slots"]["verb"]["score"] is figures["top3_recall"] is None


def test_the_interval_is_near_the_normal_one():
    values = np.random.default_rng(1).normal(0.02, 0.2, 1000)
    margin = 1.96 * values.std() / len(values) ** 0.5
    assert bootstrap_interval(Counter(values.tolist())) == pytest.approx(
        (values.mean() - margin, values.mean() + margin), abs=0.002
    )


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("bass.n.99", "gold.csv:3: bass.n.99 is not a noun"),
        ("eat.v.01", ":3: eat.v.01 is not a noun"),
        ("", "no gold"),
    ],
)
def test_gold_that_cannot_be_used_is_refused(tmp_path, cell, message):
    (tmp_path / "gold.csv").write_text(
        f"verb,noun1,prep,noun2,attachment,noun1_sense\na,b,c,d,N,\na,b,c,d,N,{cell}\n"
    )
    with pytest.raises(InputError, match=message):
        score(Tagger(method="none"), read_chunks(tmp_path / "gold.csv"))


def test_the_commands(ilp, tmp_path):
    (tmp_path / "rules.pl").write_text(RULES)
    options = ("--theory", tmp_path / "rules.pl", "--method", "readings")
    text = "verb,noun1,prep,noun2,rule,noun1_sense\nzz,bass,with,fork,=1+1,sea_bass.n.01\n"
    assert ilp("tag", "-", *options, stdin=text).stdout.splitlines() == [
        "row\tverb\tnoun1\tprep\tnoun2\tinput_rule\tnoun1_sense\tverb_tag\tnoun1_tag\tnoun2_tag\trule",
        "1\tzz\tbass\twith\tfork\t'=1+1\tsea_bass.n.01\ttop\tseafood.n.01\tentity.n.01\t1",
        "1\tzz\tbass\twith\tfork\t'=1+1\tsea_bass.n.01\ttop\tentity.n.01\tfork.n.04\t2",
    ]
    figures = json.loads(ilp("score", "-", *options, "--json", stdin=text).stdout)
    assert (figures["examples"], figures["readings"], figures["N"]["examples"]) == (1, 2, 0)
    assert f"{figures['score']:.3f}" in ilp("score", "-", *options, stdin=text).stdout
    assert "also an input" in ilp("tag", "-", *options, "-o", options[1], stdin=text, status=2).stderr
