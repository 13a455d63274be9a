"""Rebuild vectors.npy: python data/tagger/build_vectors.py NLTK_DATA/corpora/wordnet"""

import re
import sys
from pathlib import Path

import numpy as np
import torch
from scipy import sparse
from transformers import AutoModel, AutoTokenizer

from ilp.tagging.relatedness import VECTORS, unit
from wordnet_bk import load_lexicon

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
LONGEST_TEXT, TOKENS_AT_ONCE = 48, 1500
DIMENSIONS = 64
SCALE, LEVELS = 24, 7  # fifteen levels are enough, and compress well


def read_synsets(wordnet: Path) -> tuple[list[str], sparse.csr_array]:
    """Each synset's synonyms, definition and examples as a text, and its links of every kind."""
    lexicon, texts, links = load_lexicon(), [], []
    places = {number: place for place, number in enumerate(lexicon.ids.tolist())}
    for name in ("data.noun", "data.verb"):
        for line in (wordnet / name).read_text("utf-8").splitlines():
            if line.startswith(" "):  # the licence
                continue
            fields, gloss = line.split("|", 1)
            for offset, pos in re.findall(r" (\d{8}) ([nv]) [0-9a-f]{4}", fields):
                links.append((len(texts), places[int(f"{'nv'.index(pos) + 1}{offset}")]))
            parts = [gloss.split('"')[0].strip().rstrip("; "), *re.findall('"([^"]*)"', gloss)]
            texts.append(f"{', '.join(lexicon.synonyms(len(texts))).replace('_', ' ')}: {'; '.join(parts)}")
    return texts, sparse.csr_array((np.ones(len(links), np.float32), np.array(links).T), (len(texts),) * 2)


def encode(texts: list[str]) -> np.ndarray:
    """Texts of one length go together, so none is padded."""
    model = AutoModel.from_pretrained(ENCODER, dtype=torch.bfloat16).eval()
    tokens = AutoTokenizer.from_pretrained(ENCODER)(texts, truncation=True, max_length=LONGEST_TEXT)[
        "input_ids"
    ]
    lengths = np.array(list(map(len, tokens)))
    vectors = np.zeros((len(texts), model.config.hidden_size), np.float32)
    for length in np.unique(lengths):
        rows = np.flatnonzero(lengths == length)
        for batch in np.array_split(rows, len(rows) * length // TOKENS_AT_ONCE + 1):
            with torch.inference_mode():
                states = model(torch.tensor([tokens[row] for row in batch])).last_hidden_state
            vectors[batch] = states.float().mean(1).numpy()
    return vectors


def condense(encoded: np.ndarray, links: sparse.csr_array) -> np.ndarray:
    """Mix each synset with those one and two links away, and keep the commoner senses' main directions."""
    own = unit(unit(encoded) - unit(encoded).mean(axis=0))
    neighbours = unit(links @ own)
    mixed = unit(own + neighbours + unit(links @ neighbours))
    lexicon = load_lexicon()
    weights = np.sqrt(np.bincount(lexicon.senses.items, lexicon.counts) + 0.1).astype(np.float32)
    centred = mixed - np.average(mixed, 0, weights)
    _, directions = np.linalg.eigh((centred.T * weights) @ centred)
    return np.rint(SCALE * unit(centred @ directions[:, -DIMENSIONS:])).clip(-LEVELS, LEVELS).astype(np.int8)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    texts, links = read_synsets(Path(sys.argv[1]))
    np.save(VECTORS, condense(encode(texts), links))
