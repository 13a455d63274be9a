import csv
import gzip
import runpy

import pytest

from ilp.attachment.reading import read_table
from ilp.attachment.table import SENSE_COLUMNS
from ilp.files import DATA_FOLDER
from wordnet_bk import load_lexicon
from wordnet_bk.morphology import synsets


def documents(sentence_ids):
    return {name.partition("-")[0] for name in sentence_ids}


def test_no_document_is_in_two_parts():
    held_out = runpy.run_path(DATA_FOLDER / "brown" / "semcor.py")["TEST_DOCUMENTS"]
    train, dev, test = (
        documents(read_table(f"brown:{part}").columns["sentence_id"]) for part in ("train", "dev", "test")
    )
    with gzip.open(DATA_FOLDER / "brown" / "pairs.tsv.gz", "rt", encoding="utf-8") as file:
        train |= documents(row["sentence_id"] for row in csv.DictReader(file, delimiter="\t"))
    assert len(held_out) == 62
    assert test <= held_out
    assert train.isdisjoint(dev | held_out)
    assert dev.isdisjoint(held_out)


@pytest.mark.parametrize("part", ["train", "dev", "test"])
def test_each_sense_is_one_of_its_words(part):
    table, lexicon = read_table(f"brown:{part}"), load_lexicon()
    for name in SENSE_COLUMNS:
        assert part == "train" or all(table.columns[name])
        for word, keys in zip(table.columns[name.removesuffix("_sense")], table.columns[name], strict=True):
            found = {lexicon.find(key) for key in keys.split(";") if key}
            assert found <= set(synsets(lexicon, word, name[0]))
