"""How near in topic a sense is to another word, by the vectors of data/tagger."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ilp.files import DATA_FOLDER
from ilp.tagging.candidates import Candidates
from wordnet_bk import Lexicon
from wordnet_bk.ragged import Indices

type Vectors = NDArray[np.float32]

VECTORS = DATA_FOLDER / "tagger" / "vectors.npy"
VERSION = "3.0"  # of the WordNet that has a vector for each synset
PAIRS_AT_ONCE = 1024


@cache
def _table() -> NDArray[np.int8]:
    return np.load(VECTORS, mmap_mode="r", allow_pickle=False)


def sense_vectors(lexicon: Lexicon, synsets: Indices) -> Vectors:
    """Of length 1; with another WordNet they are zero, and so say nothing."""
    if lexicon.version != VERSION:
        return np.zeros((len(synsets), 1), np.float32)
    return unit(_table()[synsets].astype(np.float32))


def word_vectors(candidates: Candidates, senses: Vectors) -> Vectors:
    """For each form, the direction of its senses' vectors weighted by frequency; zero if it has none."""
    starts = candidates.synsets.starts
    known = np.diff(starts) > 0
    vectors = np.zeros((len(known), senses.shape[1]), np.float32)
    vectors[known] = np.add.reduceat(
        senses * candidates.shares[:, None].astype(np.float32), starts[:-1][known]
    )
    return unit(vectors)


def cosines(senses: Vectors, sense_of: Indices, words: Vectors, word_of: Indices) -> Vectors:
    """Of each pair, a block at a time so that the gathered vectors stay in the processor's cache."""
    found = np.empty(len(sense_of), np.float32)
    for start in range(0, len(found), PAIRS_AT_ONCE):
        block = slice(start, start + PAIRS_AT_ONCE)
        found[block] = np.einsum("ij,ij->i", senses[sense_of[block]], words[word_of[block]])
    return found


def unit(vectors: Vectors) -> Vectors:
    return vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + np.float32(1e-9))
