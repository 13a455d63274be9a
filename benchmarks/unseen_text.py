"""Score brown:test as if WordNet had not counted it: python benchmarks/unseen_text.py NLTK_DATA/corpora

WordNet's sense frequencies were counted on SemCor, so this takes the test documents' tags back out of them.
WordNet's order of senses, and its example sentences, are left as they are.
"""

import runpy
import sys
from pathlib import Path

from ilp.attachment.reading import read_chunks
from ilp.files import DATA_FOLDER
from ilp.report.scores import format_scores
from ilp.tagging.scoring import score
from ilp.tagging.tagger import Tagger
from wordnet_bk import Lexicon, load_lexicon


def without_test_counts(corpora: Path) -> Lexicon:
    lexicon = load_lexicon()
    counts = lexicon.counts.copy()
    documents = runpy.run_path(str(DATA_FOLDER / "brown" / "semcor.py"))["documents"](corpora)
    sentences = (words for each in documents if each.part == "test" for words in each.sentences().values())
    for key in (key for words in sentences for word in words for key in word.keys):
        if (synset := lexicon.find(key)) is not None:
            entry = lexicon.entry(key.lower().partition("%")[0], lexicon.pos(synset))
            counts[lexicon.senses.starts[entry] + lexicon.senses[entry].index(synset)] -= 1
    return Lexicon({**lexicon.arrays, "counts": counts.clip(0)})


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    unseen = without_test_counts(Path(sys.argv[1]))
    for options in ({"method": "frequent-sense"}, {}, {"min_probability": 0.9}):
        with Tagger(lexicon=unseen, **options) as tagger:
            print(format_scores(score(tagger, read_chunks("brown:test"))), end="\n\n")
