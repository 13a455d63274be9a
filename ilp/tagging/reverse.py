"""Attachment rules run backwards: what must the words mean, for a rule to cover them?

`bass` is a fish, a voice or an instrument, so with no rule its tag is their common hypernym, entity.n.01.
A rule that asks for noun_sense(Noun1, food) leaves the two fish that people eat, and the tag is seafood.n.01.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from ilp.attachment.prediction import NO_RULE
from ilp.attachment.theory import SAME, Rule
from ilp.tagging.candidates import PARTS_OF_SPEECH, Words, numbered
from ilp.tagging.distance import TOP, links_up
from wordnet_bk.lexicon import Lexicon, Pos
from wordnet_bk.morphology import entries
from wordnet_bk.ragged import Indices, Ragged, pack, unpack

Facts = frozenset[tuple[str, str]]  # predicates of a word, with their values
Case = tuple[str, Pos, Facts]  # a word, and what a rule demands of it


@dataclass(frozen=True, slots=True)
class Cover:
    """Row `rows[i]` of the words is covered by `rules[used[i]]`, or stands alone under NO_RULE."""

    lexicon: Lexicon
    rules: Sequence[Rule]
    words: Words
    rows: Indices
    used: Indices

    def completed(self) -> "Cover":
        """With a pair under NO_RULE for each row that has no other."""
        bare = np.flatnonzero(np.bincount(self.rows, minlength=len(self.words[0])) == 0)
        places = np.searchsorted(self.rows, bare)
        return replace(
            self, rows=np.insert(self.rows, places, bare), used=np.insert(self.used, places, NO_RULE)
        )

    def tags(self, slot: int) -> Indices:
        """For each pair, the deepest synset at or above all the senses that the rule leaves the word."""
        cases, at = self._cases(slot)
        tags = [_common_hypernym(self.lexicon, senses_left(self.lexicon, *case)) for case in cases]
        return np.array(tags, np.int64)[at]

    def votes(self, slot: int) -> tuple[Indices, Indices]:
        """A pair's number with each sense that its rule leaves the word, where it rules out some other."""
        cases, at = self._cases(slot)
        return Ragged.from_rows([_narrowed(self.lexicon, *case) for case in cases]).gather(at)

    def _cases(self, slot: int) -> tuple[list[Case], Indices]:
        """The distinct cases, and which of them each pair is."""
        used, rule_codes = np.unique(self.used, return_inverse=True)
        asked = [frozenset() if at == NO_RULE else demands(self.rules[at], slot) for at in used.tolist()]
        (forms, form_codes), (wishes, wish_codes) = numbered(self.words[slot]), numbered(asked)
        pairs, at = np.unique(pack(form_codes[self.rows], wish_codes[rule_codes]), return_inverse=True)
        cases = zip(*(codes.tolist() for codes in unpack(pairs)), strict=True)
        return [(forms[form], PARTS_OF_SPEECH[slot], wishes[wish]) for form, wish in cases], at


def demands(rule: Rule, slot: int) -> Facts:
    """What the rule asks of the word in `slot`, also where it stands again, as in n(_, B, _, B)."""
    slots = {slot}
    twins = [{each.slot, int(each.value)} for each in rule.conditions if each.predicate == SAME]
    for pair in twins * len(twins):
        if slots & pair:
            slots |= pair
    return frozenset((each.predicate, each.value) for each in rule.conditions if each.slot in slots)


def senses_left(lexicon: Lexicon, word: str, pos: Pos, demanded: Facts) -> tuple[int, ...]:
    """The senses that meet the demands; where no one sense meets them all, those that meet the most."""
    left: dict[int, None] = {}
    most = 0
    for entry in entries(lexicon, word, pos):
        for synset, facts in _senses(lexicon, entry, pos):
            met = len(demanded & facts)
            if met > most:
                left, most = {}, met
            if met == most:
                left[synset] = None
    return tuple(left)


def _narrowed(lexicon: Lexicon, word: str, pos: Pos, demanded: Facts) -> tuple[int, ...]:
    every = _all_senses(lexicon, word, pos, frozenset())
    left = senses_left(lexicon, word, pos, demanded) if demanded and len(every) > 1 else every
    return left if len(left) < len(every) else ()


_all_senses = lru_cache(maxsize=1 << 16)(senses_left)


@lru_cache(maxsize=1 << 16)
def _common_hypernym(lexicon: Lexicon, synsets: tuple[int, ...]) -> int:
    above = [set(links_up(lexicon, synset)) for synset in synsets or (TOP,)]
    return max(sorted(set.intersection(*above)), key=lexicon.depths.__getitem__, default=TOP)


@lru_cache(maxsize=1 << 12)
def _senses(lexicon: Lexicon, entry: int, pos: Pos) -> list[tuple[int, Facts]]:
    """Each sense of the entry, with what would hold of a word that had no other."""
    kind, lemma = "noun" if pos == "n" else "verb", lexicon.lemmas[entry]
    shared = [
        (f"{pos}lx", lemma),
        (f"{kind}_lemma", lemma),
        (f"{kind}_id", f"id{lexicon.entry_numbers[entry]}"),
    ]
    senses = []
    for synset in lexicon.senses[entry]:
        ids = list(map(lexicon.id, links_up(lexicon, synset)))
        facts = [(name, each) for name in (f"{kind}_sense", f"likely_{kind}_sense") for each in ids]
        facts.append((f"{kind}_class", lexicon.class_values[lexicon.broad_classes[synset]]))
        senses.append((synset, frozenset(shared + facts)))
    return senses
