"""The ranked tagger: its probabilities, its file, its training and its commands."""

import json
import subprocess
import sys
from math import exp

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ilp.attachment.reading import read_table
from ilp.attachment.theory_file import parse_theory
from ilp.errors import InputError
from ilp.tagging.output import ranked_senses, tag_table
from ilp.tagging.scoring import score
from ilp.tagging.sense_rules import SHIPPED, load_model, save_model
from ilp.tagging.tagger import Tagger
from wordnet_bk import load_lexicon
from wordnet_bk.morphology import synsets
from wordnet_bk.predicates import solve

LEXICON = load_lexicon()
DEV = read_table("brown:dev")
RULES = f"v(_, N1, with, _) :- noun_sense(N1, '{LEXICON.id('food.n.02')}').\n"
THEORY = parse_theory(RULES, LEXICON)
TAGGER = Tagger(THEORY, LEXICON)
HEADER = "duality-tagger\t1\nwordnet\t3.0\n"
TREE = (
    "# text = We ate pizza with zorgs\r\n"
    "1\tWe\twe\tPRON\tPRP\t_\t2\tnsubj\t_\t_\r\n"
    "2\tate\teat\tVERB\tVBD\t_\t0\troot\t_\t{}\r\n"
    "3\tpizza\tpizza\tNOUN\tNN\t_\t2\tobj\t_\tA=é{}\r\n"
    "4\twith\twith\tADP\tIN\t_\t5\tcase\t_\t_\r\n"
    "5\tzorgs\tzorg\tNOUN\tNNS\t_\t2\tobl\t_\t_\r\n\r\n"
)


def model_of(tmp_path, text):
    (tmp_path / "tagger.txt").write_text(text)
    return load_model(tmp_path / "tagger.txt", LEXICON)


def test_a_handwritten_model_gives_the_softmax_of_its_weights(tmp_path):
    text = "attachment_rules\t0\t2\t0\n\n# a note\n1.5\tnoun1\t\t\tverb\tverb_lemma\teat\tsea_bass.n.01\n"
    tagger = Tagger(THEORY, model=model_of(tmp_path, HEADER + text))
    first, second, third, *_ = senses = ranked_senses(tagger, ("ate", "bass", "with", "fork"), "V")["noun1"]
    total = exp(1.5 + 1) + exp(1) + len(senses) - 2  # the one vote of the theory counts a half
    assert (first.name, first.key, second.name) == ("sea_bass.n.01", "bass%1:13:02::", "freshwater_bass.n.01")
    assert [each.probability * total for each in senses[:3]] == pytest.approx([exp(2.5), exp(1), 1])
    assert list(map(str, first.sense_rules)) == ["sea_bass.n.01 if verb is eat (+1.50)"]
    assert (first.attachment_rules, second.sense_rules, third.attachment_rules) == ([THEORY.rules[0]], [], [])


def test_the_sense_rules_that_hold_are_those_found_one_by_one():
    rules = list(map(TAGGER.model.rule, range(len(TAGGER.model.keys))))
    found = 0
    for words, attachment in list(zip(DEV.quadruples(), DEV.attachments(), strict=True))[:8]:
        tests = {(rule.other, rule.predicate) for rule in rules if rule.predicate}
        values = {test: spelt(test[1], getattr(words, test[0])) for test in tests}
        fitting = [
            rule
            for rule in rules
            if rule.attachment in ("", attachment)
            and rule.prep in ("", words.prep.lower())
            and (not rule.predicate or rule.value in values[rule.other, rule.predicate])
        ]
        for slot, senses in ranked_senses(TAGGER, words, attachment).items():
            shared = set.intersection(*map(kinds, senses))
            for sense in senses:
                telling = kinds(sense) - shared
                expected = [rule for rule in fitting if rule.slot == slot and rule.kind in telling]
                assert sorted(sense.sense_rules) == sorted(expected)
                found += len(expected)
    assert found > 100


def spelt(predicate, word):
    values = solve(LEXICON, predicate, [word]).values
    return set(map(LEXICON.name, values)) if predicate.endswith("sense") else set(values)


def kinds(sense):
    synset = LEXICON.find(sense.key)
    entry = LEXICON.entry(sense.key.split("%")[0], LEXICON.pos(synset))
    frames = LEXICON.frames[LEXICON.senses.span(entry)][LEXICON.senses[entry].index(synset)]
    return {
        *map(LEXICON.name, LEXICON.paths_up(synset)),
        LEXICON.class_names[LEXICON.broad_classes[synset]],
        *(f"frame.{bit}" for bit in range(40) if frames >> bit & 1),
    }


WORD = st.sampled_from(["axes", "saw", "Banks", "men", "took_place", "run", "75", "\t"]) | st.text(max_size=3)


@settings(max_examples=25)
@given(st.lists(st.tuples(WORD, WORD, st.sampled_from(["with", "OF", "?"]), WORD), max_size=4))
def test_every_sense_has_a_probability_whatever_the_other_rows(rows):
    rankings = TAGGER.rank([[row[slot] for row in rows] for slot in range(4)])
    for at, row in enumerate(rows):
        for ranking, senses in zip(rankings, ranked_senses(TAGGER, row).values(), strict=True):
            together = sorted(ranking.probabilities[ranking.choices.rows == at], reverse=True)
            assert [sense.probability for sense in senses] == pytest.approx(together)
            assert not senses or sum(together) == pytest.approx(1)
            assert all(LEXICON.name(sense.key) == sense.name for sense in senses)
        verbs = ranked_senses(TAGGER, row)["verb"]
        assert sorted(LEXICON.find(sense.name) for sense in verbs) == sorted(synsets(LEXICON, row[0], "v"))


@pytest.mark.parametrize("least", [0.3, 0.9, 1])
def test_the_climb_ends_at_the_deepest_synset_that_holds_enough(least):
    table = DEV.take(range(15))
    columns = tag_table(Tagger(THEORY, model=TAGGER.model, min_probability=least), table)
    for row, (words, attachment) in enumerate(zip(table.quadruples(), table.attachments(), strict=True)):
        for slot, senses in ranked_senses(TAGGER, words, attachment).items():
            held = {"top": 1}
            for sense in senses:
                for name in map(LEXICON.name, LEXICON.paths_up(sense.name)):
                    held[name] = held.get(name, 0) + sense.probability
            enough = {name: depth(name) for name in held if held[name] > least - 1e-9}
            tag = columns[f"{slot}_tag"][row]
            assert tag == senses[0].name if senses[0].name in enough else enough[tag] == max(enough.values())
            assert float(columns[f"{slot}_probability"][row]) == pytest.approx(held[tag], abs=6e-4)


def depth(name):
    return 0 if name == "top" else LEXICON.depths[LEXICON.find(name)]


def test_the_shipped_tagger_beats_the_frequent_sense_and_keeps_its_word():
    assert score(TAGGER, [DEV])["difference"]["score"] > 0.01
    assert score(Tagger(THEORY, model=TAGGER.model, min_probability=0.9), [DEV])["right"] >= 0.9


def test_the_shipped_file_is_written_back_as_it_is(tmp_path):
    save_model(TAGGER.model, tmp_path / "copy.txt")
    assert (tmp_path / "copy.txt").read_bytes() == SHIPPED.read_bytes()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ":1: the file is not a tagger"),
        (HEADER.replace("\t1", "\t2"), ":1: the tagger has format 2"),
        (HEADER.replace("3.0", "3.1"), ":2: the tagger has the senses of WordNet 3.1"),
        (HEADER + "log_share\t1\n", ":3: the line is neither"),
        (HEADER + "\nnan\tverb\t\t\tnoun1\t\t\teat.v.01\n", ":4: 'nan' is not a weight"),
        (HEADER + "1\tverb\tN\t\tnoun1\t\t\teat.v.01\n", ":3: this rule could never hold"),
        (HEADER + "1\tverb\t\t\tnoun1\tverb_class\tbody\teat.v.01\n", ":3: this rule could never hold"),
    ],
)
def test_a_bad_tagger_file_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        model_of(tmp_path, text)


@pytest.mark.parametrize(
    "options",
    [
        {"method": "best"},
        {"top": 0},
        {"min_probability": np.nan},
        {"top": 2, "min_probability": 0.5},
        {"method": "none", "top": 2},
    ],
)
def test_options_that_make_no_sense_are_refused(options):
    with pytest.raises(InputError):
        Tagger(**options)


def test_training_on_one_s_own_gold(ilp, tmp_path):
    rows = ["ate,bass,with,fork,V,sea_bass.n.01", "heard,bass,in,choir,V,bass.n.03"] * 20
    (tmp_path / "gold.csv").write_text("\n".join(["verb,noun1,prep,noun2,attachment,noun1_sense", *rows]))
    (tmp_path / "rules.pl").write_text(RULES)
    ilp("train", "gold.csv", "--theory", "rules.pl", "-o", "mine.txt", cwd=tmp_path)
    options = ("--theory", "rules.pl", "--tagger", "mine.txt", "--json")
    figures = json.loads(ilp("score", "gold.csv", *options, cwd=tmp_path).stdout)
    assert figures["accuracy"] == 1
    assert figures["difference"]["low"] > 0.3
    assert (
        "gold sense"
        in ilp("train", "-", "--theory", "rules.pl", stdin="a b c d V", status=2, cwd=tmp_path).stderr
    )


def test_the_top_senses_take_a_row_each():
    columns = tag_table(Tagger(THEORY, model=TAGGER.model, top=10**12), DEV.take([0, 1]), first_row=7)
    senses = ranked_senses(TAGGER, DEV.quadruples()[1], DEV.attachments()[1])
    rows = [at for at, row in enumerate(columns["row"]) if row == "8"]
    assert len(rows) == max(map(len, senses.values()))
    for slot, ranked in senses.items():
        keys = [columns[f"{slot}_key"][at] for at in rows]
        assert keys == [sense.key for sense in ranked] + [""] * (len(rows) - len(ranked))


def test_senses_go_into_misc_and_no_other_byte_changes(ilp, tmp_path):
    (tmp_path / "in.conllu").write_bytes(TREE.format("_", "").encode())
    (tmp_path / "rules.pl").write_text(RULES)
    ilp("tag", "in.conllu", "--misc", "--theory", "rules.pl", "-o", "out.conllu", cwd=tmp_path)
    assert (tmp_path / "out.conllu").read_bytes() == TREE.format(
        "Sense=eat.v.01", "|Sense=pizza.n.01"
    ).encode()


def test_tagging_a_row_imports_nothing_heavy(tmp_path):
    (tmp_path / "rules.pl").write_text(RULES)
    command = [sys.executable, "-X", "importtime", "-m", "ilp", "tag", "-", "--theory", tmp_path / "rules.pl"]
    done = subprocess.run(command, input="eat pizza with fork", capture_output=True, text=True, check=True)
    imported = {line.split()[-1].split(".")[0] for line in done.stderr.splitlines()}
    assert "numpy" in imported
    assert not imported & {"numba", "nltk", "scipy", "sklearn", "pandas", "torch"}
