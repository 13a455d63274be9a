"""New quadruples for the teacher to label, made by changing words of known ones.

A swap takes some words from a donor that shares another, the anchor, which keeps the result plausible:
`bought stake in company` takes its object from `bought shares for cash`, anchored on the verb.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from ilp.attachment.quadruple import NOUN1, NOUN2, PREP, VERB, Quadruple

type Gap = tuple[Quadruple, int]
type Proposer = Callable[[Sequence[Gap], int], list[list[str]]]
"""For each quadruple and slot, at most so many words that could stand there."""
type Sureness = Callable[[Sequence[Quadruple]], Iterable[float]]
"""For each quadruple, the probability that a theory gives to its own answer."""


class Swap(NamedTuple):
    slots: tuple[int, ...]
    anchor: int


SWAP_SHARES = {
    Swap((VERB,), PREP): 3,
    Swap((NOUN1,), PREP): 3,
    Swap((NOUN2,), PREP): 2,
    Swap((VERB, NOUN1), PREP): 2,
    Swap((VERB, NOUN2), PREP): 1,
    Swap((NOUN1, NOUN2), PREP): 1,
    # These put words beside prepositions that they never met.
    Swap((VERB,), NOUN1): 2,
    Swap((NOUN1,), VERB): 2,
    Swap((PREP, NOUN2), VERB): 2,
    Swap((PREP, NOUN2), NOUN1): 2,
}
WORDS_PER_GAP = 10
GAPS_AT_ONCE = 2048
SIFTED_AT_ONCE = 20_000
KEPT_WHEN_SURE = 0.1  # a theory can be sure and wrong
# So many repeats in a row mean that a small table has no more to give.
PATIENCE = 2000


def doubt_by_preposition(quadruples: Sequence[Quadruple], attachments: Sequence[str]) -> dict[str, float]:
    """1 where the rarer attachment has a tenth of the examples or more; near 0 for the likes of `of`."""
    counts = Counter(zip((quadruple.prep for quadruple in quadruples), attachments, strict=True))
    smoothed = {prep: (counts[prep, "N"] + 1, counts[prep, "V"] + 1) for prep, _ in counts}
    return {prep: min(1.0, 10 * min(both) / sum(both)) for prep, both in smoothed.items()}


def draw(
    known: Sequence[Quadruple], doubt: Mapping[str, float], chance: random.Random
) -> Iterator[Quadruple]:
    """Known quadruples without end, each as often as its preposition is in doubt."""
    totals = list(accumulate(doubt.get(quadruple.prep, 1.0) for quadruple in known))
    while True:
        yield from chance.choices(known, cum_weights=totals)


def swapped(
    known: Sequence[Quadruple], doubt: Mapping[str, float], chance: random.Random
) -> Iterator[Quadruple]:
    donors = defaultdict(list)
    for quadruple in known:
        for slot, word in enumerate(quadruple):
            donors[slot, word].append(quadruple)
    swaps = list(Counter(SWAP_SHARES).elements())
    for base in draw(known, doubt, chance):
        slots, anchor = chance.choice(swaps)
        donor = chance.choice(donors[anchor, base[anchor]])
        if donor.prep == base.prep or PREP not in slots or chance.random() < doubt.get(donor.prep, 1.0):
            yield _changed(base, {slot: donor[slot] for slot in slots})


def proposed(bases: Iterator[Quadruple], propose: Proposer, chance: random.Random) -> Iterator[Quadruple]:
    """Quadruples with one word from `propose`, which may be a word that no known quadruple has."""
    while True:
        gaps = [(next(bases), chance.choice((VERB, VERB, NOUN1, NOUN1, NOUN2))) for _ in range(GAPS_AT_ONCE)]
        proposals = propose(gaps, WORDS_PER_GAP)
        if not any(proposals):
            return
        for (base, slot), words in zip(gaps, proposals, strict=True):
            yield from (_changed(base, {slot: word}) for word in words)


def sifted(candidates: Iterable[Quadruple], sureness: Sureness, chance: random.Random) -> Iterator[Quadruple]:
    """Mostly the candidates that a theory is unsure of, where a label teaches it most."""
    stream = iter(candidates)
    while batch := list(islice(stream, SIFTED_AT_ONCE)):
        for candidate, sure in zip(batch, sureness(batch), strict=True):
            if chance.random() < KEPT_WHEN_SURE + 4 * sure * (1 - sure):
                yield candidate


def take_new(candidates: Iterable[Quadruple], count: int, seen: set[Quadruple]) -> list[Quadruple]:
    """The first `count` candidates outside `seen`, which they join; fewer if they run dry."""
    new: list[Quadruple] = []
    stream, repeats = iter(candidates), 0
    while len(new) < count and repeats < PATIENCE and (candidate := next(stream, None)):
        repeats = repeats + 1 if candidate in seen else 0
        if not repeats:
            seen.add(candidate)
            new.append(candidate)
    return new


def _changed(base: Quadruple, words: Mapping[int, str]) -> Quadruple:
    return Quadruple(*(words.get(slot, word) for slot, word in enumerate(base)))
