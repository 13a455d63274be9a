import json
import os
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ilp.attachment.reading import read_table
from ilp.files import PROLOG_FOLDER
from wordnet_bk import load_lexicon
from wordnet_bk.affinity import affinity_levels
from wordnet_bk.export import background_facts
from wordnet_bk.likely import likely_entries
from wordnet_bk.predicates import (
    AVOIDS,
    FAVOURS,
    PREDICATES,
    PREPOSITION_PREDICATES,
    PREPOSITIONS,
    SENSE_PREDICATES,
    holds,
    solve,
)

LEXICON = load_lexicon()
ODD = ["75", "1\\/2", "%", "'s", "N.V.", "o'clock", "café", "İ", "日本", "a b", "[]", "", "x\n", "US", "axes"]
WORDS = sorted({*ODD, *(word for column in read_table("rrr:dev").words() for word in column[:300])})
needs_prolog = pytest.mark.skipif(not shutil.which("swipl"), reason="needs SWI-Prolog")


def values(predicate, word):
    return solve(LEXICON, predicate, [word]).values


def swipl(goal, *files):
    command = ["swipl", "--on-warning=status", "--on-error=status", "-g", goal, "-t", "halt"]
    rules = PROLOG_FOLDER / "wordnet.pl"
    done = subprocess.run(
        [*command, rules, *files], capture_output=True, text=True, env={**os.environ, "LC_ALL": "C"}
    )
    assert done.returncode == 0, done.stderr
    return done


@pytest.mark.parametrize(
    ("predicate", "word", "expected"),
    [
        ("word_shape", "pizza", []),
        ("word_shape", "1.5", ["decimal", "digits", "number"]),
        ("word_shape", "1989", ["digits", "number", "year"]),
        ("word_shape", "Million", ["number"]),
        ("word_shape", "%", ["percentage"]),
        ("word_shape", "Inc.", ["company", "name"]),
        ("word_shape", "US", ["capitals", "name"]),
        ("word_shape", "It", ["pronoun"]),
        ("lower_case", "N.V.", ["n.v."]),
        ("noun_lemma", "years", ["year"]),
        ("noun_lemma", "30-year", ["30-year", "year"]),
        ("noun_lemma", "Blorgs", ["blorg"]),
        ("verb_lemma", "found", ["find"]),
        ("verb_lemma", "securitized", ["securitize"]),
        ("verb_lemma", "'re", ["'re", "be"]),
        ("noun_class", "pizza", ["food"]),
        ("noun_class", "him", ["person"]),
        ("noun_class", "it", []),
        ("noun_class", "1989", ["time"]),
        ("noun_class", "1,059.04", ["quantity"]),
        ("verb_class", "ate", ["consumption"]),
        ("verb_favours_prep", "prevented", ["from"]),
        ("verb_favours_prep", "Accusing", ["of"]),
        ("noun_favours_prep", "stakes", ["in"]),
        ("noun_favours_prep", "access", ["to"]),
        ("noun_takes_prep", "ban", ["on"]),
        ("noun_takes_prep", "Blorgs", []),
        ("noun_avoids_prep", "Blorgs", []),
    ],
)
def test_rich_predicates(predicate, word, expected):
    assert values(predicate, word) == expected


def test_likely_senses_agree_with_adding_up_by_hand():
    for word, found in zip(WORDS, solve(LEXICON, "likely_noun_sense", WORDS).lists(len(WORDS)), strict=True):
        mass, total = Counter(), 0
        for entry in likely_entries(LEXICON, word, "n"):
            for rank, synset in enumerate(LEXICON.senses[entry]):
                place = LEXICON.senses.starts[entry] + rank
                weight = LEXICON.counts[place] + 1 / (rank + 1)
                weight *= 0.1 if word.islower() and LEXICON.proper[place] else 1
                total += weight
                mass.update(dict.fromkeys(LEXICON.paths_up(synset), weight))
        assert set(found) == {LEXICON.id(synset) for synset in mass if mass[synset] / total > 0.300001}


@pytest.mark.parametrize("predicate", SENSE_PREDICATES)
def test_senses_are_listed_general_before_specific(predicate):
    order = [(LEXICON.depths[LEXICON.find(each)], each) for each in solve(LEXICON, predicate, WORDS).values]
    assert len(order) > 100
    assert order == sorted(set(order))


@settings(max_examples=40)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=6), max_size=5))
def test_a_word_s_solutions_do_not_depend_on_the_other_words(words):
    for predicate in PREDICATES:
        together = solve(LEXICON, predicate, words)
        assert together.lists(len(words)) == [values(predicate, word) for word in words]
        assert together.values == solve(LEXICON, predicate, words[::-1]).values


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from(["of", "in", "to", "In", ""])), max_size=9))
def test_holds_agrees_with_solve(pairs):
    words, preps = [word for word, _ in pairs], [prep for _, prep in pairs]
    for predicate in PREPOSITION_PREDICATES:
        expected = [prep in values(predicate, word) for word, prep in pairs]
        assert holds(LEXICON, predicate, words, preps).tolist() == expected


def test_affinities_are_counted_in_phrases():
    phrases = ["they hurled the ball at him; a tax on it", "she wants to sing; the song of a bird"] * 20
    phrases += ["he sleeps; the dog; the cat; the hat; we swim; they jog; it rains"] * 50
    levels = affinity_levels(LEXICON, phrases)

    def level(lemma, pos, prep):
        return levels[LEXICON.entry(lemma, pos), PREPOSITIONS.index(prep)]

    assert level("hurl", "v", "at") == level("tax", "n", "on") == FAVOURS
    assert level("sleep", "v", "at") == level("dog", "n", "on") == AVOIDS
    assert level("want", "v", "to") == 0  # an infinitive
    assert level("levy", "n", "on") > 0  # the hypernym of tax
    assert level("poem", "n", "on") == 0


def test_only_the_tables_that_are_needed_are_written():
    assert list(background_facts(LEXICON, ["ate"], ["verb_id"])) == ["vlx.pl", "vsemid.pl"]


@needs_prolog
def test_prolog_answers_as_solve_does(tmp_path):
    for name, text in background_facts(LEXICON, WORDS).items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    (tmp_path / "words.pl").write_text("".join(f"word({[*map(ord, word)]}).\n" for word in WORDS))
    goal = (
        f"forall((member(P, [{','.join(PREDICATES)}]), word(Codes), atom_codes(W, Codes)),"
        "(findall(C, (call(P, W, V), atom(V), atom_codes(V, C)), Cs), write(Cs), nl))"
    )
    done = swipl(goal, *tmp_path.iterdir())
    assert done.stderr == ""
    answers = [{"".join(map(chr, codes)) for codes in json.loads(line)} for line in done.stdout.splitlines()]
    assert answers == [
        set(row) for name in PREDICATES for row in solve(LEXICON, name, WORDS).lists(len(WORDS))
    ]


@needs_prolog
def test_the_prolog_unit_tests(tmp_path):
    tests = shutil.copy(Path(__file__).with_name("wordnet.plt"), tmp_path / "tests.pl")
    assert "passed" in swipl("run_tests", tests).stderr
