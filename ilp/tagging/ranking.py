"""A probability for every sense of a word: the softmax of its weighted cues and its sense rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ilp.tagging.candidates import FIELDS, PARTS_OF_SPEECH, Candidates
from ilp.tagging.distance import TOP
from ilp.tagging.evidence import Surroundings, kinds, word_cues
from ilp.tagging.matching import Matches, Senses, find_rules
from ilp.tagging.relatedness import Vectors, cosines, sense_vectors, word_vectors
from ilp.tagging.reverse import Cover
from ilp.tagging.sense_rules import CUES, Names, SenseModel
from wordnet_bk.lexicon import Lexicon
from wordnet_bk.ragged import Floats, Indices, Ragged, distinct, last_of_runs, locate, pack, sum_pairs, unpack

type Pairs = tuple[Indices, Indices]


class Choices:
    """The senses open to each row's word in one slot. A *choice* is one sense in one row."""

    def __init__(self, lexicon: Lexicon, column: Sequence[str], slot: int) -> None:
        self.lexicon, self.slot = lexicon, slot
        self.candidates = Candidates.of(lexicon, column, PARTS_OF_SPEECH[slot])
        self.rows, self.at = self.candidates.synsets.places(self.candidates.codes)
        self.synsets, self.places = self.candidates.synsets.items[self.at], self.candidates.places[self.at]
        self.by_row = Ragged.from_pairs(self.rows, np.arange(len(self.rows)), len(column))

    @cached_property
    def sense_vectors(self) -> Vectors:
        return sense_vectors(self.lexicon, self.candidates.synsets.items)

    @cached_property
    def word_vectors(self) -> Vectors:
        return word_vectors(self.candidates, self.sense_vectors)

    def find(self, rows: Indices, synsets: Indices) -> Indices:
        """The choice of each synset in its row, or -1."""
        keys = pack(self.rows, self.synsets)
        order = np.argsort(keys, kind="stable")
        return np.append(order, -1)[locate(keys[order], pack(rows, synsets))]

    def grouped(self, choices: Indices, rules: Indices) -> Ragged:
        """A row of rules for each choice, and an empty last one for the choice -1."""
        return Ragged.from_pairs(*unpack(np.sort(pack(choices, rules))), len(self.rows) + 1)

    def votes(self, cover: Cover) -> Pairs:
        """Pairs of a choice and a pair of `cover` whose attachment rule prefers it to another sense."""
        pairs, synsets = cover.votes(self.slot)
        choices = self.find(cover.rows[pairs], synsets)
        return choices[choices >= 0], pairs[choices >= 0]

    def cues(self, cover: Cover, votes: Pairs, slots: Sequence[Choices]) -> Floats:
        """A column for each of CUES. The attachment rules count as a share, whose range suits any theory."""
        cues = {name: values[self.at] for name, values in word_cues(self.lexicon, self.candidates).items()}
        choices, pairs = votes
        voters = np.bincount(cover.rows[distinct(pairs)], minlength=len(self.candidates.codes))
        cues["attachment_rules"] = np.bincount(choices, minlength=len(self.rows)) / (voters[self.rows] + 1)
        for field, other in zip(FIELDS, slots, strict=True):
            cues[f"near_{field}"] = np.zeros(len(self.rows))
            if other is not self:
                forms = other.candidates.codes[self.rows]
                cues[f"near_{field}"] += cosines(self.sense_vectors, self.at, other.word_vectors, forms)
        return np.column_stack([cues[name] for name in CUES])

    def contexts(self, surroundings: Surroundings) -> Pairs:
        """Those of the rows that have more than one sense to choose from."""
        return surroundings.contexts(self.slot, np.flatnonzero(self.by_row.lengths > 1))

    def matches(self, contexts: Pairs, names: Names, keys: Indices) -> Matches:
        """The sense rules that hold, by their places in `keys`."""
        candidates = self.candidates
        at, codes = kinds(self.lexicon, candidates, names)
        ranks = np.arange(len(candidates.owners)) - candidates.synsets.starts[candidates.owners]
        by_form = Ragged.from_pairs(candidates.owners[at], codes, len(candidates.forms))
        senses = Senses(candidates.synsets.lengths, by_form, ranks[at])
        return Matches(self.rows, ranks[self.at], *find_rules(keys, contexts, candidates.codes, senses))


def softmax(scores: Floats, rows: Indices) -> Floats:
    """Within each run of equal `rows`."""
    highest = np.full(rows[-1] + 1 if len(rows) else 0, -np.inf)
    np.maximum.at(highest, rows, scores)
    odds = np.exp(scores - highest[rows])
    return odds / np.bincount(rows, odds)[rows]


def strongest(groups: Indices, rules: Indices, strengths: Floats, size: int) -> Indices:
    """The strongest rule in each of `size` groups, the earlier of two equals, or -1."""
    by_rank = np.argsort(-strengths, kind="stable")
    best = np.full(size, len(strengths))
    np.minimum.at(best, groups, np.argsort(by_rank)[rules])
    return np.append(by_rank, -1)[best]


@dataclass(frozen=True, slots=True)
class Ranking:
    """The probability of each choice, and the indices of the rules that bear on it."""

    choices: Choices
    probabilities: Floats
    attachment_rules: Ragged
    sense_rules: Matches

    def best(self, count: int) -> Indices:
        """A column for each row's likeliest choice, its second and so on; -1 where it has no more."""
        choices, left = self.choices, self.probabilities.copy()
        best = np.full((len(choices.candidates.codes), count), -1)
        rows = np.flatnonzero(choices.by_row.lengths)
        starts, lengths = choices.by_row.starts[rows], choices.by_row.lengths[rows]
        most = min(count, int(lengths.max(initial=0)))
        for rank in range(most):  # few ranks are asked for, so this beats sorting
            highest = np.flatnonzero(left == np.repeat(np.maximum.reduceat(left, starts), lengths))
            first = highest[np.searchsorted(highest, starts)]
            best[rows, rank], left[first] = np.where(rank < lengths, first, -1), -1
        return best

    def climb(self, least: float) -> tuple[Indices, Floats]:
        """For each row, the deepest synset whose senses hold `least` of the probability, and how much.

        The likeliest sense itself is preferred, and `top` holds everything.
        """
        choices, size = self.choices, len(self.choices.candidates.codes)
        below, above = choices.lexicon.closure(choices.synsets)
        rows, synsets, held = sum_pairs(choices.rows[below], above, self.probabilities[below])
        enough = held >= least - 1e-9
        rows, synsets, held = rows[enough], synsets[enough], held[enough]
        likeliest = synsets == choices.synsets[self.best(1)[rows, 0]]
        order = np.lexsort((held, choices.lexicon.depths[synsets], likeliest, rows))
        last = order[last_of_runs(rows[order])]
        tags, probabilities = np.full(size, TOP), np.ones(size)
        tags[rows[last]], probabilities[rows[last]] = synsets[last], held[last]
        return tags, probabilities


def by_frequency(choices: Choices) -> Ranking:
    none = choices.grouped(choices.rows[:0], choices.rows[:0])
    none_by_row = Ragged.from_pairs(none.items, none.items, len(choices.candidates.codes))
    unmatched = Matches(choices.rows, np.zeros_like(choices.rows), none_by_row, none)
    return Ranking(choices, choices.candidates.shares[choices.at], none, unmatched)


def by_model(
    slots: list[Choices], model: SenseModel, cover: Cover, others: Surroundings
) -> Iterator[Ranking]:
    for choices, cue_weights in zip(slots, model.cues, strict=True):
        matches = choices.matches(choices.contexts(others), model.names, model.keys)
        voted, pairs = votes = choices.votes(cover)
        scores = choices.cues(cover, votes, slots) @ cue_weights
        probabilities = softmax(scores + matches.sums(model.weights), choices.rows)
        yield Ranking(choices, probabilities, choices.grouped(voted, cover.used[pairs]), matches)
