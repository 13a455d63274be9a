"""The hypernym distance between senses given by name."""

from ilp.errors import InputError
from ilp.files import PathLike
from ilp.tagging import distance as by_number
from ilp.tagging.distance import TOP, Distance
from wordnet_bk import Lexicon, load_lexicon


def distance(tag: str, gold: str, *, wordnet: PathLike | None = None) -> Distance:
    """From 0 to 1, by both formulas. A sense is a name (`asset.n.01`), a sense key, an id or `top`."""
    lexicon = load_lexicon(wordnet)
    return by_number.distance(lexicon, _synset(lexicon, tag), _synset(lexicon, gold))


def _synset(lexicon: Lexicon, sense: str) -> int:
    if (synset := TOP if sense == "top" else lexicon.find(sense)) is None:
        raise InputError(f"{sense} is neither top nor a noun or verb sense of WordNet {lexicon.version}")
    return synset
