"""What speaks for a sense: cues from the word itself, the kinds that the sense is of, and the other words."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ilp.attachment.native import Words
from ilp.attachment.quadruple import PREP, Quadruple
from ilp.tagging.candidates import PARTS_OF_SPEECH, Candidates, numbered, once_each
from ilp.tagging.sense_rules import DESCRIPTIONS, LINKS, Names, context_keys
from wordnet_bk.lexicon import Lexicon
from wordnet_bk.predicates import SENSE_PREDICATES, solve
from wordnet_bk.ragged import Floats, Indices, Ragged, pack, unpack


def word_cues(lexicon: Lexicon, candidates: Candidates) -> dict[str, Floats]:
    """The cues that do not depend on the row, for each candidate."""
    forms, owners, places = candidates.forms, candidates.owners, candidates.places
    entries = np.searchsorted(lexicon.senses.starts, places, "right") - 1
    uninflected = [
        forms[at].lower() == lexicon.lemmas[entry] for at, entry in zip(owners, entries, strict=True)
    ]
    return {
        "log_share": np.log(candidates.shares),
        "uninflected": np.array(uninflected, bool),
        "proper_name": lexicon.proper[places] & ~np.array([form.islower() for form in forms], bool)[owners],
    }


def kinds(lexicon: Lexicon, candidates: Candidates, names: Names) -> tuple[Indices, Indices]:
    """Pairs of a candidate and a kind that it is of: its synset, a hypernym, its class or a verb frame.

    A kind that all the word's senses share cannot tell them apart, and is left out.
    """
    synsets, frames = candidates.synsets.items, lexicon.frames[candidates.places]
    below, above = lexicon.closure(synsets)
    framed, frame = np.nonzero(frames[:, None] >> np.arange(int(frames.max(initial=0)).bit_length()) & 1)
    at = np.concatenate((below, np.arange(len(synsets)), framed))
    codes = np.concatenate(
        (
            once_each(above, lambda synset: names[synset_name(lexicon, synset)]),
            once_each(lexicon.broad_classes[synsets], lambda number: names[lexicon.class_names[number]]),
            once_each(frame, lambda number: names[f"frame.{number}"]),
        )
    ).astype(np.int64)
    at, codes = unpack(np.sort(pack(at, codes)[codes >= 0]))
    owners = candidates.owners[at]
    _, groups, sizes = np.unique(pack(owners, codes), return_inverse=True, return_counts=True)
    telling = sizes[groups] < candidates.synsets.lengths[owners]
    return at[telling], codes[telling]


synset_name = lru_cache(maxsize=1 << 17)(Lexicon.name)


class Surroundings:
    """The rows' words as sense rules see them. An empty word is absent, as in a verb-object pair."""

    def __init__(self, lexicon: Lexicon, words: Words, attachments: Sequence[str], names: Names) -> None:
        self._names = names
        self._attachments = np.array(attachments)
        self._prepositions = numbered([word.lower() for word in words[PREP]])
        self._conditions = {slot: self._describe(lexicon, words[slot], slot) for slot in PARTS_OF_SPEECH}

    def _describe(self, lexicon: Lexicon, column: Sequence[str], slot: int) -> tuple[Ragged, Indices]:
        forms, codes = numbered(column)
        field = Quadruple._fields[slot]
        present = np.flatnonzero([bool(form) for form in forms])
        found = [(present, np.full(len(present), self._names[f"{field}\t\t"]))]
        for predicate in DESCRIPTIONS[PARTS_OF_SPEECH[slot]]:
            rows, at, values = solve(lexicon, predicate, [forms[each] for each in present])
            if predicate in SENSE_PREDICATES:
                values = [synset_name(lexicon, value) for value in values]
            conditions = [self._names[f"{field}\t{predicate}\t{value}"] for value in values]
            found.append((present[rows], np.array(conditions, np.int64)[at]))
        rows, conditions = np.concatenate(found, axis=1)
        known = unpack(np.sort(pack(rows, conditions)[conditions >= 0]))
        return Ragged.from_pairs(*known, len(forms)), codes

    def contexts(self, slot: int, rows: Indices) -> tuple[Indices, Indices]:
        """Pairs of one of the `rows` and the key of a context that its word in `slot` is in."""
        found = []
        prepositions, codes = self._prepositions
        for other, attachment, by_preposition in LINKS[slot]:
            start = f"{Quadruple._fields[slot]}\t{attachment}\t"
            each = [self._names[start + (prep if by_preposition else "")] for prep in prepositions]
            situations = np.array(each, np.int64)[codes[rows]]
            fits = (situations >= 0) & ((self._attachments[rows] == attachment) | (not attachment))
            conditions, forms = self._conditions[other]
            at, held = conditions.gather(forms[rows[fits]])
            found.append((rows[fits][at], context_keys(situations[fits][at], held)))
        rows, keys = np.concatenate(found, axis=1)
        return rows, keys
