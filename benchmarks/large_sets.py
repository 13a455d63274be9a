"""Labelled quadruples in any number: python benchmarks/large_sets.py TIMES FILE

Each row takes a preposition from rrr:train, and its three other words from three different rows with that
preposition. A quarter of those words are then swapped for WordNet lemmas, so the vocabulary keeps growing
with the rows. The label is drawn with the shipped theory's probability: learnable, and noisy.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ilp.attachment.prediction import Predictor
from ilp.attachment.reading import read_table
from ilp.attachment.table import WORD_COLUMNS, Columns
from ilp.attachment.theory_file import load_theory
from ilp.attachment.writing import TableWriter
from ilp.files import writing
from wordnet_bk import Lexicon, load_lexicon

TRAINING_ROWS = 20_801
FROM_WORDNET = 0.25
SMOOTHING = 0.2  # added to each lemma's count, so that any lemma can be drawn
ROWS_AT_ONCE = 100_000


def vocabulary(lexicon: Lexicon, *, verbs: bool) -> tuple[np.ndarray, np.ndarray]:
    """The lemmas of one part of speech, and the probability of each."""
    first_verb = int(lexicon.arrays["first_verb_entry"])
    part = slice(first_verb, None) if verbs else slice(first_verb)
    counts = np.add.reduceat(lexicon.counts, lexicon.senses.starts[:-1])[part] + SMOOTHING
    return np.array(lexicon.lemmas[part], object), counts / counts.sum()


def recombined(rows: int, seed: int = 0) -> Iterator[Columns]:
    lexicon, random = load_lexicon(), np.random.default_rng(seed)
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


def write_set(path: Path, rows: int, seed: int = 0) -> None:
    with writing(path) as file:
        writer = TableWriter(file)
        for columns in recombined(rows, seed):
            writer.write(columns)


if __name__ == "__main__":
    write_set(Path(sys.argv[2]), round(float(sys.argv[1]) * TRAINING_ROWS))
