"""Features as 64-bit keys, so that whole columns of them are joined and looked up at once."""

from collections.abc import Sequence
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from ilp.attachment.quadruple import PREP, Quadruple
from ilp.baselines.clusters import Clusters

type Keys = NDArray[np.uint64]

_ODD = np.uint64(0x9E3779B97F4A7C15)


def keys_of(texts: Sequence[str]) -> Keys:
    known = {text: int.from_bytes(blake2b(text.encode(), digest_size=8).digest()) for text in set(texts)}
    return np.array([known[text] for text in texts], np.uint64)


def conjoin(template: str, columns: Sequence[Keys]) -> Keys:
    """A key for each row's combination of values, apart from those of any other template."""
    joined = keys_of([template])
    for column in columns:
        joined = (joined ^ column) * _ODD
        joined ^= joined >> np.uint64(32)
    return joined


def word_keys(quadruples: Sequence[Quadruple]) -> dict[str, Keys]:
    return {name: keys_of([each[slot] for each in quadruples]) for slot, name in enumerate(Quadruple._fields)}


def standard_features(quadruples: Sequence[Quadruple], clusters: Clusters) -> dict[str, Keys]:
    """Søgaard's Figure 1: the four words, and the clusters of all but the preposition."""
    return word_keys(quadruples) | {
        f"{name}_cluster": keys_of([clusters.of(each[slot]) for each in quadruples])
        for slot, name in enumerate(Quadruple._fields)
        if slot != PREP
    }


class FeatureIndex:
    """Numbers the keys that training showed. Every other key has the number `len(index)`."""

    def __init__(self, keys: Keys) -> None:
        self._keys = np.unique(keys, return_counts=True)[0]  # with counts it sorts, which beats hashing

    def __len__(self) -> int:
        return len(self._keys)

    def numbers(self, keys: Keys) -> NDArray[np.int32]:
        places = np.searchsorted(self._keys, keys).astype(np.int32)
        places[self._keys.take(places, mode="clip") != keys] = len(self)
        return places

    def matrix(self, keys: Keys) -> csr_array:
        """A row of ones and zeros for each row of `keys`."""
        numbers = self.numbers(keys)
        starts = np.arange(0, numbers.size + 1, numbers.shape[1], dtype=np.int32)
        ones = csr_array((np.ones(numbers.size), numbers.ravel(), starts), (len(numbers), len(self) + 1))
        return ones[:, :-1]
