"""How far a tag is from the right sense in the hypernym graph.

The tag climbs `L1` links and the right sense `L2` to a common hypernym, which lies `L` links below
the virtual `top` by its longest path. Of several common hypernyms, the nearest counts.
"""

from functools import lru_cache
from typing import NamedTuple

from wordnet_bk import Lexicon

TOP = -1  # stands where a synset does, above every root


class Distance(NamedTuple):
    """From 0 (the same sense) to 1 (nothing in common)."""

    printed: float  # (L1 + L2) / (2L + L1 + L2), as Kazakov, Cussens and Manandhar print it
    stetina_nagao: float  # (L1/(L + L1) + L2/(L + L2)) / 2, with which they computed their Figure 4


@lru_cache(maxsize=1 << 16)
def links_up(lexicon: Lexicon, synset: int) -> dict[int, int]:
    """The synset and its hypernyms, each with the length of the shortest path to it."""
    paths = {} if synset == TOP else lexicon.paths_up(synset)
    return {hypernym: len(path) - 1 for hypernym, path in paths.items()}


@lru_cache(maxsize=1 << 16)
def distance(lexicon: Lexicon, tag: int, gold: int) -> Distance:
    from_tag, from_gold = links_up(lexicon, tag), links_up(lexicon, gold)
    printed = stetina_nagao = 1.0
    for hypernym in from_tag.keys() & from_gold.keys():
        l1, l2, depth = from_tag[hypernym], from_gold[hypernym], int(lexicon.depths[hypernym])
        printed = min(printed, (l1 + l2) / (2 * depth + l1 + l2))
        stetina_nagao = min(stetina_nagao, (l1 / (depth + l1) + l2 / (depth + l2)) / 2)
    return Distance(printed, stetina_nagao)
