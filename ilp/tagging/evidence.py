"""What speaks for a sense: cues from the word itself, the kinds that the sense is of, and the other words."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ilp.attachment.quadruple import PREP, Quadruple
from ilp.tagging.candidates import PARTS_OF_SPEECH, Candidates, Words, numbered
from ilp.tagging.distance import links_up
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
    """Pairs of a candidate and a kind that it is of, but for the kinds that all its word's senses share."""
    pairs = zip(candidates.synsets.items.tolist(), lexicon.frames[candidates.places].tolist(), strict=True)
    table = Ragged.from_rows([[names[kind] for kind in _kinds(lexicon, *pair)] for pair in pairs])
    at, codes = table.gather(np.arange(len(candidates.owners)))
    at, codes = at[codes >= 0], codes[codes >= 0]
    owners = candidates.owners[at]
    _, groups, sizes = np.unique(pack(owners, codes), return_inverse=True, return_counts=True)
    telling = sizes[groups] < np.diff(candidates.synsets.starts)[owners]
    return at[telling], codes[telling]


@lru_cache(maxsize=1 << 16)
def _kinds(lexicon: Lexicon, synset: int, frames: int) -> list[str]:
    """The synset, its hypernyms, its lexicographer class and its verb frames."""
    return [
        *(synset_name(lexicon, hypernym) for hypernym in links_up(lexicon, synset)),
        lexicon.class_names[lexicon.broad_classes[synset]],
        *(f"frame.{frame}" for frame in range(frames.bit_length()) if frames >> frame & 1),
    ]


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
