"""Attachment rules run backwards: what must the words mean, for a rule to cover them?

`bass` is a fish, a voice or an instrument, so with no rule its tag is their common hypernym, entity.n.01.
A rule that asks for noun_sense(Noun1, food) leaves the two fish that people eat, and the tag is seafood.n.01.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from ilp.attachment.native import Words
from ilp.attachment.prediction import NO_RULE
from ilp.attachment.theory import SAME, Condition, Rule
from ilp.tagging.candidates import PARTS_OF_SPEECH, numbered
from ilp.tagging.distance import TOP
from wordnet_bk.lexicon import Lexicon, Pos
from wordnet_bk.morphology import entries
from wordnet_bk.ragged import Indices, Ragged, distinct, last_of_runs, locate, pack, sum_pairs, unpack

# A fact about a sense is one number: its kind, plus that of a synset, a class, an entry or an entry id.
_UNDER, _OF_CLASS, _OF_ENTRY, _OF_ID = (kind << 24 for kind in range(4))


@dataclass(frozen=True, slots=True)
class Cover:
    """Row `rows[i]` of the words is covered by `rules[used[i]]`, or stands alone under NO_RULE."""

    lexicon: Lexicon
    words: Words
    rules: Sequence[Rule] = ()
    rows: Indices = field(default_factory=lambda: np.zeros(0, np.int64))
    used: Indices = field(default_factory=lambda: np.zeros(0, np.int64))

    def completed(self) -> Cover:
        """With a pair under NO_RULE for each row that has no other."""
        bare = np.flatnonzero(np.bincount(self.rows, minlength=len(self.words[0])) == 0)
        places = np.searchsorted(self.rows, bare)
        rows, used = np.insert(self.rows, places, bare), np.insert(self.used, places, NO_RULE)
        return replace(self, rows=rows, used=used)

    def tags(self, slot: int) -> Indices:
        """For each pair, the deepest synset at or above all the senses that the rule leaves the word."""
        case_of, left, _ = self._senses_left(slot, self.rows, *self._demands(slot))
        owners, synsets = left.gather(np.arange(len(left.lengths)))
        below, above = self.lexicon.closure(synsets)
        cases, hypernyms, counts = sum_pairs(owners[below], above, np.ones(len(above)))
        common = np.flatnonzero(counts == left.lengths[cases])
        common = common[
            np.lexsort((-hypernyms[common], self.lexicon.depths[hypernyms[common]], cases[common]))
        ]
        deepest = common[last_of_runs(cases[common])]
        tags = np.full(len(left.lengths), TOP)
        tags[cases[deepest]] = hypernyms[deepest]
        return tags[case_of]

    def votes(self, slot: int) -> tuple[Indices, Indices]:
        """A pair's number with each sense that its rule leaves the word, where it rules out some other."""
        demands, demand_of = self._demands(slot)
        asking = np.flatnonzero(demands.lengths[demand_of])
        case_of, left, lost = self._senses_left(slot, self.rows[asking], demands, demand_of[asking])
        pairs = np.flatnonzero(lost[case_of])
        at, synsets = left.gather(case_of[pairs])
        return asking[pairs[at]], synsets

    def _demands(self, slot: int) -> tuple[Ragged, Indices]:
        """The distinct sets of facts that the rules ask of the word in `slot`, and each pair's among them."""
        used = distinct(self.used)
        asked = [
            () if at == NO_RULE else _asked(self.lexicon, self.rules[at].conditions, slot)
            for at in used.tolist()
        ]
        by_rule = np.zeros(len(self.rules) + 1, np.int64)
        demands, by_rule[used] = numbered(asked)
        return Ragged.from_rows(demands), by_rule[self.used]

    def _senses_left(
        self, slot: int, rows: Indices, demands: Ragged, demand_of: Indices
    ) -> tuple[Indices, Ragged, Indices]:
        """Each pair's *case* (a word with some demands), the senses left in each case, and how many are not.

        Those that meet the demands are left, or where no one sense meets them all, those that meet the most.
        """
        forms, form_of = numbered(self.words[slot])
        keys, case_of = np.unique(pack(form_of[rows], demand_of), return_inverse=True)
        form, demand = unpack(keys)

        synsets, facts = _senses(self.lexicon, forms, PARTS_OF_SPEECH[slot])
        cases, senses = synsets.places(form)
        tried, wanted = demands.gather(demand[cases])
        met = np.bincount(tried[locate(facts, pack(senses[tried], wanted)) >= 0], minlength=len(senses))
        most = np.zeros(len(keys), np.int64)
        np.maximum.at(most, cases, met)
        kept = met == most[cases]
        left = Ragged.from_pairs(*unpack(distinct(pack(cases, synsets.items[senses])[kept])), len(keys))
        return case_of, left, np.bincount(cases[~kept], minlength=len(keys))


def _senses(lexicon: Lexicon, forms: list[str], pos: Pos) -> tuple[Ragged, Indices]:
    """The synsets of each form, and in order the packed pairs of a place among them and a fact about it."""
    owners, found = Ragged.from_rows([entries(lexicon, form, pos) for form in forms]).gather(
        np.arange(len(forms))
    )
    at, synsets = lexicon.senses.gather(found)
    below, above = lexicon.closure(synsets)
    own = (
        _OF_CLASS + lexicon.broad_classes[synsets],
        _OF_ENTRY + found[at],
        _OF_ID + lexicon.entry_numbers[found[at]],
    )
    facts = np.concatenate([pack(below, _UNDER + above), *(pack(np.arange(len(at)), each) for each in own)])
    return Ragged.from_pairs(owners[at], synsets, len(forms)), np.sort(facts)


@lru_cache(maxsize=1 << 16)
def _asked(lexicon: Lexicon, conditions: tuple[Condition, ...], slot: int) -> tuple[int, ...]:
    """The facts that a rule asks of the word in `slot`, also where it stands again, as in n(_, B, _, B)."""
    slots = {slot}
    twins = [{each.slot, int(each.value)} for each in conditions if each.predicate == SAME]
    for pair in twins * len(twins):
        if slots & pair:
            slots |= pair
    facts = (_fact(lexicon, predicate, value) for at, predicate, value in conditions if at in slots)
    return tuple(fact for fact in facts if fact is not None)


@lru_cache(maxsize=1 << 16)
def _fact(lexicon: Lexicon, predicate: str, value: str) -> int | None:
    """None where the condition is about the spelling, and so about no one sense."""
    is_verb = predicate == "vlx" or "verb" in predicate
    if predicate.endswith("_sense"):
        kind, number = _UNDER, lexicon.find(value)
    elif predicate.endswith(("lx", "_lemma")):
        kind, number = _OF_ENTRY, lexicon.entry(value, "v" if is_verb else "n")
    elif predicate.endswith("_id"):
        kind, number = _OF_ID, lexicon.entry_number(value)
    elif predicate.endswith("_class"):
        name = f"{'verb' if is_verb else 'noun'}.{value}"
        names = [each.lower() for each in lexicon.class_names]
        kind, number = _OF_CLASS, names.index(name) if name in names else None
    else:
        return None
    return None if number is None else kind + number
