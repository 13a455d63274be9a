"""Labelled quadruples in any number: python benchmarks/large_sets.py TIMES FILE

Each row takes a preposition from rrr:train, and its three other words from three different rows with that
preposition. A quarter of those words are then swapped for WordNet lemmas, so the vocabulary keeps growing
with the rows. The label is drawn with the shipped theory's probability: learnable, and noisy.

FILE ends in one of FORMATS. A `.gold` file is a table with a random sense for each word.
"""

import csv
import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import TextIO

import numpy as np
from jobs import TRAINING_ROWS

from ilp.attachment.prediction import Predictor
from ilp.attachment.reading import read_table
from ilp.attachment.table import SENSE_COLUMNS, WORD_COLUMNS, Columns
from ilp.attachment.theory_file import load_theory
from ilp.attachment.writing import TableWriter
from ilp.files import writing
from ilp.logic.terms import Struct
from ilp.logic.writer import format_term
from ilp.tagging.candidates import FIELDS, PARTS_OF_SPEECH
from wordnet_bk import Lexicon, load_lexicon
from wordnet_bk.morphology import synsets

COLUMNS = (*WORD_COLUMNS, "attachment")
FROM_WORDNET = 0.25
SMOOTHING = 0.2  # added to each lemma's count, so that any lemma can be drawn
ROWS_AT_ONCE = 100_000


def vocabulary(lexicon: Lexicon, *, verbs: bool) -> tuple[np.ndarray, np.ndarray]:
    """The lemmas of one part of speech, and the probability of each."""
    first_verb = int(lexicon.arrays["first_verb_entry"])
    part = slice(first_verb, None) if verbs else slice(first_verb)
    counts = np.add.reduceat(lexicon.counts, lexicon.senses.starts[:-1])[part] + SMOOTHING
    return np.array(lexicon.lemmas[part], object), counts / counts.sum()


def recombined(rows: int) -> Iterator[Columns]:
    lexicon, random = load_lexicon(), np.random.default_rng(0)
    predictor = Predictor(load_theory(None, lexicon), lexicon)
    training = {name: np.array(cells, object) for name, cells in read_table("rrr:train").columns.items()}
    _, groups, sizes = np.unique(training["prep"], return_inverse=True, return_counts=True)
    by_preposition, starts = np.argsort(groups, kind="stable"), np.cumsum(sizes) - sizes
    for done in range(0, rows, ROWS_AT_ONCE):
        chosen, columns = random.choice(groups, min(ROWS_AT_ONCE, rows - done)), {}
        for name in WORD_COLUMNS:
            words = training[name][by_preposition[starts[chosen] + random.integers(sizes[chosen])]]
            if name != "prep":
                lemmas, shares = vocabulary(lexicon, verbs=name == "verb")
                swapped = random.random(len(words)) < FROM_WORDNET
                words[swapped] = random.choice(lemmas, swapped.sum(), p=shares)
            columns[name] = words.tolist()
        decisions = predictor.decide(list(columns.values()))
        is_noun = decisions.is_noun == (random.random(len(chosen)) < decisions.probability)
        yield columns | {"attachment": np.where(is_noun, "N", "V").tolist()}


def rows_in(chunks: Iterable[Columns]) -> Iterator[tuple[str, ...]]:
    return (row for columns in chunks for row in zip(*columns.values(), strict=True))


def write_table(file: TextIO, chunks: Iterable[Columns]) -> None:
    writer = TableWriter(file)
    for columns in chunks:
        writer.write(columns)


def write_gold(file: TextIO, chunks: Iterable[Columns]) -> None:
    lexicon, random, writer = load_lexicon(), Random(0), TableWriter(file)
    for columns in chunks:
        for name, field, pos in zip(SENSE_COLUMNS, FIELDS, PARTS_OF_SPEECH.values(), strict=True):
            ids = {word: list(map(lexicon.id, synsets(lexicon, word, pos))) for word in set(columns[field])}
            columns[name] = [random.choice(ids[word] or [""]) for word in columns[field]]
        writer.write(columns)


def write_csv(file: TextIO, chunks: Iterable[Columns]) -> None:
    csv.writer(file).writerow(COLUMNS)
    csv.writer(file).writerows(rows_in(chunks))


def write_json_lines(file: TextIO, chunks: Iterable[Columns]) -> None:
    file.writelines(json.dumps(dict(zip(COLUMNS, row, strict=True))) + "\n" for row in rows_in(chunks))


def write_facts(file: TextIO, chunks: Iterable[Columns]) -> None:
    file.writelines(format_term(Struct(row[4].lower(), row[:4])) + ".\n" for row in rows_in(chunks))


def write_trees(file: TextIO, chunks: Iterable[Columns]) -> None:
    for *words, attachment in rows_in(chunks):
        links = (0, "root"), (1, "obj"), (4, "case"), (2, "nmod") if attachment == "N" else (1, "obl")
        for number, (word, (head, relation)) in enumerate(zip(words, links, strict=True), 1):
            file.write(f"{number}\t{word}\t_\t_\t_\t_\t{head}\t{relation}\t_\t_\n")
        file.write("\n")


FORMATS = {
    ".tsv": write_table,
    ".gold": write_gold,
    ".csv": write_csv,
    ".jsonl": write_json_lines,
    ".pl": write_facts,
    ".conllu": write_trees,
}

if __name__ == "__main__":
    times, path = float(sys.argv[1]), Path(sys.argv[2])
    with writing(path) as output:
        FORMATS[path.suffix](output, recombined(round(times * TRAINING_ROWS)))
