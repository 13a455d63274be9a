"""Rebuild lexicon.npz: python data/wordnet/build.py NLTK_DATA/corpora/wordnet"""

import sys
from pathlib import Path

import numpy as np

from wordnet_bk.database import read_database

if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    arrays = read_database(Path(sys.argv[1]))
    del arrays["glosses"]
    np.savez_compressed(Path(__file__).with_name("lexicon.npz"), allow_pickle=False, **arrays)
