"""The senses that each word of a column could have, and an order among them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ilp.attachment.quadruple import NOUN1, NOUN2, VERB, Quadruple
from wordnet_bk.lexicon import Lexicon, Pos
from wordnet_bk.likely import sense_shares
from wordnet_bk.morphology import entries
from wordnet_bk.ragged import Floats, Indices, Ragged, pack
from wordnet_bk.shapes import shapes

PARTS_OF_SPEECH: dict[int, Pos] = {VERB: "v", NOUN1: "n", NOUN2: "n"}  # of the slots that get a tag
FIELDS = tuple(Quadruple._fields[slot] for slot in PARTS_OF_SPEECH)


def numbered[Item: Hashable](items: Sequence[Item]) -> tuple[list[Item], Indices]:
    """The distinct items, and the place of each item among them."""
    codes = {item: code for code, item in enumerate(dict.fromkeys(items))}
    return list(codes), np.fromiter(map(codes.__getitem__, items), np.int64, len(items))


def once_each(numbers: Indices, convert: Callable[[int], object]) -> NDArray[np.object_]:
    """What `convert` makes of the numbers, asking it once for each distinct one."""
    values, at = np.unique(numbers, return_inverse=True)
    return np.array(list(map(convert, values.tolist())), object)[at]


@dataclass(frozen=True, slots=True)
class Candidates:
    """Row `i` has the word `forms[codes[i]]`. The other arrays run beside `synsets.items`."""

    forms: list[str]
    codes: Indices
    synsets: Ragged  # a row for each form, commonest first
    owners: Indices  # the form
    places: Indices  # in `lexicon.senses`
    shares: Floats  # of the form's frequency

    @classmethod
    def of(cls, lexicon: Lexicon, column: Sequence[str], pos: Pos) -> Self:
        forms, codes = numbered(column)
        found = Ragged.from_rows([taggable_entries(lexicon, form, pos) for form in forms])
        owners, places, shares = sense_shares(lexicon, forms, found)
        # Two lemmas may share a sense, as `axes` has the tool from ax and from axe. The commoner keeps it.
        order = np.lexsort((-shares, owners))
        pairs = pack(owners, lexicon.senses.items[places])[order]
        _, firsts, groups = np.unique(pairs, return_index=True, return_inverse=True)
        totals = np.bincount(groups, shares[order], len(firsts))
        ranked = np.lexsort((firsts, -totals, owners[order[firsts]]))
        kept = order[firsts[ranked]]
        synsets = lexicon.senses.items[places[kept]].astype(np.int64)
        by_form = Ragged.from_pairs(owners[kept], synsets, len(forms))
        return cls(forms, codes, by_form, owners[kept], places[kept], totals[ranked].astype(np.float64))


@lru_cache(maxsize=1 << 17)
def sense_key(lexicon: Lexicon, place: int) -> str:
    """The key, such as fund%1:21:00::, of a place in `lexicon.senses`."""
    lemma = lexicon.lemmas[lexicon.senses.starts.searchsorted(place, "right") - 1]
    return next(key for key in lexicon.keys(int(lexicon.senses.items[place])) if key.startswith(f"{lemma}%"))


def taggable_entries(lexicon: Lexicon, word: str, pos: Pos) -> tuple[int, ...]:
    """WordNet has `someone`, but its `it` is information technology, and its `he` is helium."""
    is_pronoun = pos == "n" and len(word) <= len("who") and "pronoun" in shapes(word)
    return () if is_pronoun else entries(lexicon, word, pos)
