import os
import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest

from ilp.errors import InputError
from wordnet_bk import load_lexicon
from wordnet_bk.database import FILES, _depths, open_database
from wordnet_bk.morphology import entries
from wordnet_bk.predicates import solve

LEXICON = load_lexicon()


@pytest.fixture(scope="module")
def corpora():
    if "DUALITY_CORPORA" not in os.environ:
        pytest.skip("DUALITY_CORPORA does not name a folder with the full WordNets")
    return Path(os.environ["DUALITY_CORPORA"])


@pytest.mark.parametrize(
    ("word", "pos", "lemmas"),
    [
        ("saw", "v", ["saw", "see"]),
        ("FOUND", "v", ["found", "find"]),
        ("axes", "n", ["ax", "axis"]),
        ("took_place", "v", ["take_place"]),
        ("Took place", "v", ["take_place"]),
        ("excise_taxes", "n", ["excise_tax"]),
        ("attorneys_general", "n", ["attorney_general"]),
        ("vice-presidents", "n", ["vice_president"]),
        ("buy-out", "n", ["buyout"]),
        ("1-2", "n", []),
        ("-", "n", []),
        ("", "v", []),
    ],
)
def test_lemmas_of_words_as_typed(word, pos, lemmas):
    assert [LEXICON.lemmas[entry] for entry in entries(LEXICON, word, pos)] == lemmas


@pytest.mark.parametrize("sense", ["fund%1:21:00::", "Fund%1:21:00", "fund.n.01", "monetary_fund.n.1"])
def test_a_sense_has_several_spellings(sense):
    assert LEXICON.id(sense) == "113358549"
    assert LEXICON.name(sense) == "fund.n.01"
    assert LEXICON.describe("113358549") == "fund, monetary_fund"


@pytest.mark.parametrize("sense", ["fund.n.00", "fund.n.99", "fund%1:99:00::", "100000000", "299999999", ""])
def test_unknown_senses_are_not_found(sense):
    assert LEXICON.find(sense) is None


def test_entries_with_the_same_senses_share_an_id():
    ax, axe, axis = solve(LEXICON, "noun_id", ["ax", "axe", "axis"]).lists(3)
    assert ax == axe != axis
    assert LEXICON.describe(ax[0]) == "ax, axe"


def test_a_pickle_holds_no_copy_of_the_lexicon():
    assert pickle.loads(pickle.dumps(LEXICON)) is LEXICON


def test_a_cycle_of_hypernyms_is_cut():
    parents = [[1], [0], [0]]
    assert _depths(parents) == [2, 1, 3]
    assert parents == [[1], [], [0]]


def test_a_folder_that_is_no_wordnet_is_refused(tmp_path):
    with pytest.raises(InputError, match="is not a folder"):
        load_lexicon(tmp_path / "nowhere")
    with pytest.raises(InputError, match="has no lexnames"):
        load_lexicon(tmp_path)
    for name in FILES:
        (tmp_path / name).write_text("something else\n")
    with pytest.raises(InputError, match="damaged"):
        load_lexicon(tmp_path)


def test_the_embedded_lexicon_is_rebuilt_from_hard_linked_files(corpora, tmp_path):
    folder = shutil.copytree(corpora / "wordnet", tmp_path / "wordnet")
    for name in FILES:
        (tmp_path / name).hardlink_to(folder / name)
        (folder / name).chmod(0o664)
    full = load_lexicon(folder)
    assert full.version == "3.0"
    assert set(full.arrays) - set(LEXICON.arrays) == {"glosses"}
    assert all(np.array_equal(full.arrays[name], LEXICON.arrays[name]) for name in LEXICON.arrays)
    assert full.gloss("fund.n.01") == "a reserve of money set aside for some purpose"
    assert LEXICON.gloss("fund.n.01") == ""


@pytest.mark.parametrize(("folder", "version"), [("wordnet", "3.0"), ("wordnet31", "3.1")])
def test_the_whole_vocabulary_agrees_with_nltk(corpora, folder, version):
    lexicon = LEXICON if version == "3.0" else load_lexicon(corpora / folder)
    assert lexicon.version == version
    with open_database(corpora / folder) as nltk:
        for pos, predicate in (("n", "noun_sense"), ("v", "verb_sense")):
            above = check_synsets(lexicon, nltk, pos)
            lemmas = sorted(nltk.all_lemma_names(pos))
            inflected = [lemma + ending for lemma in lemmas[::7] for ending in ("s", "ed", "ing")]
            words = [*lemmas, *nltk._exception_map[pos], *inflected]
            for word, senses in zip(words, solve(lexicon, predicate, words).lists(len(words)), strict=True):
                expected = set().union(*(above[synset] for synset in nltk.synsets(word, pos)))
                # NLTK inflects only the end of a multiword.
                assert set(senses) >= expected if "_" in word or "-" in word else set(senses) == expected
            for entry in (lexicon.entry(lemma, pos) for lemma in lemmas[::50] if lemma.isalpha()):
                check_counts_and_frames(lexicon, nltk, entry, pos)


def check_synsets(lexicon, nltk, pos):
    """Compare each synset, and return the ids at and above it."""
    above = {}

    def climb(synset):
        if synset not in above:
            above[synset] = {f"{'nv'.index(pos) + 1}{synset.offset():08}"}
            above[synset].update(*map(climb, synset.hypernyms() + synset.instance_hypernyms()))
        return above[synset]

    for synset in nltk.all_synsets(pos):
        ours = lexicon.find(synset.name())
        assert int(lexicon.id(ours)[1:]) == synset.offset()
        assert lexicon.name(ours) == synset.name()
        assert lexicon.keys(ours) == [lemma.key() for lemma in synset.lemmas()]
        assert lexicon.class_names[lexicon.classes[ours]] == synset.lexname()
        assert lexicon.depths[ours] == synset.max_depth() + 1
        climb(synset)
    return above


def check_counts_and_frames(lexicon, nltk, entry, pos):
    span = lexicon.senses.span(entry)
    for synset, count, frames in zip(
        lexicon.senses[entry], lexicon.counts[span], lexicon.frames[span], strict=True
    ):
        members = nltk.synset(lexicon.name(synset)).lemmas()
        spellings = {each.key(): each for each in members if each.name().lower() == lexicon.lemmas[entry]}
        assert count == sum(each.count() for each in spellings.values())
        assert {bit for bit in range(40) if frames >> bit & 1} == {
            frame for each in spellings.values() for frame in each.frame_ids()
        }
