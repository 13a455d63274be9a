"""Gives the verb and the two nouns of quadruples their senses, by any of the methods."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ilp.attachment.native import Words
from ilp.attachment.prediction import NO_RULE, Predictor
from ilp.attachment.theory import Theory
from ilp.attachment.theory_file import load_theory
from ilp.errors import InputError
from ilp.tagging.candidates import PARTS_OF_SPEECH
from ilp.tagging.distance import TOP
from ilp.tagging.evidence import Surroundings
from ilp.tagging.methods import Method
from ilp.tagging.ranking import Choices, Ranking, by_frequency, by_model, strongest
from ilp.tagging.reverse import Cover
from ilp.tagging.sense_rules import SenseModel, load_model
from wordnet_bk import Lexicon, load_lexicon
from wordnet_bk.ragged import Floats, Indices

ROWS_AT_ONCE = 20_000
NO_MORE = -2  # in place of the third sense of a word that has two

type Attachments = Sequence[str] | None  # N or V for each row; an empty one is predicted


class Picks(NamedTuple):
    """One slot of ranked readings. A tag that is no sense of its word has the choice -1."""

    ranking: Ranking
    tags: Indices
    choices: Indices
    probabilities: Floats


class Readings(NamedTuple):
    """Reading `i` gives row `rows[i]` the three `tags[i]`, by the rule with index `rules[i]` or NO_RULE."""

    rows: Indices
    tags: Indices
    rules: Indices
    picks: Sequence[Picks] = ()


class Tagger:
    """Without a theory or a model it takes those that ship. Use it in a `with` block, like a Predictor.

    The ranked method can give the `top` few senses, or climb to a hypernym that has `min_probability`.
    """

    def __init__(
        self,
        theory: Theory | None = None,
        lexicon: Lexicon | None = None,
        method: str = Method.ranked,
        *,
        model: SenseModel | None = None,
        top: int = 1,
        min_probability: float = 0,
    ) -> None:
        _check_options(method, model, top, min_probability)
        self.lexicon, self.method = lexicon or load_lexicon(), Method(method)
        self.top, self.min_probability = top, min_probability
        self._theory, self._model, self._exits = theory, model, ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._exits.close()

    @cached_property
    def theory(self) -> Theory:
        return self._theory or load_theory(None, self.lexicon)

    @cached_property
    def model(self) -> SenseModel:
        return self._model or load_model(None, self.lexicon)

    @cached_property
    def predictor(self) -> Predictor:
        return self._exits.enter_context(Predictor(self.theory, self.lexicon))

    @cached_property
    def _sides(self) -> NDArray[np.str_]:
        return np.array([rule.attachment for rule in self.theory.rules], str)

    @cached_property
    def _strengths(self) -> Floats:
        """In a decision list, the earlier rule is the stronger."""
        strengths = np.array([rule.strength for rule in self.theory.rules], float)
        return -np.arange(len(strengths), dtype=float) if self.theory.combine == "first" else strengths

    def attach(self, words: Words, attachments: Attachments = None) -> list[str]:
        """The attachments, with the theory's prediction wherever none is given."""
        given = [""] * len(words[0]) if attachments is None else list(attachments)
        if "" not in given:
            return given
        predicted = self.predictor.decide(words).attachments()
        return [known or guess for known, guess in zip(given, predicted, strict=True)]

    def cover(self, words: Words, attachments: Attachments = None) -> Cover:
        """Each row's covering rules of its attachment; only the first for a decision list."""
        rows, used = self.predictor.covering(words)
        agrees = self._sides[used] == np.array(self.attach(words, attachments), str)[rows]
        rows, used = rows[agrees], used[agrees]
        if self.theory.combine == "first" or self.method == Method.best_rule:
            best = strongest(rows, used, self._strengths, len(words[0]))
            rows, used = np.flatnonzero(best != NO_RULE), best[best != NO_RULE]
        return Cover(self.lexicon, words, self.theory.rules, rows, used)

    def rank(self, words: Words, attachments: Attachments = None) -> list[Ranking]:
        """For each slot, the probability of every sense: the model's if ranked, else by frequency."""
        slots = [Choices(self.lexicon, words[slot], slot) for slot in PARTS_OF_SPEECH]
        if self.method != Method.ranked:
            return list(map(by_frequency, slots))
        attachments = self.attach(words, attachments)
        cover = self.cover(words, attachments)
        surroundings = Surroundings(self.lexicon, words, attachments, self.model.names)
        return list(by_model(slots, self.model, cover, surroundings))

    def read(self, words: Words, attachments: Attachments = None) -> Readings:
        """At least one reading for each row of the four columns, in order."""
        if self.method in (Method.ranked, Method.frequent_sense):
            return self._ranked_readings(self.rank(words, attachments))
        cover = Cover(self.lexicon, words) if self.method == Method.none else self.cover(words, attachments)
        cover = cover.completed()
        return Readings(cover.rows, np.column_stack(list(map(cover.tags, PARTS_OF_SPEECH))), cover.used)

    def _ranked_readings(self, rankings: list[Ranking]) -> Readings:
        most = np.max([ranking.choices.by_row.lengths for ranking in rankings], axis=0)
        top = min(self.top, int(most.max(initial=1)))
        rows, ranks = np.nonzero(np.arange(top) < np.maximum(most, 1)[:, None])
        picks = [self._pick(ranking, rows, ranks) for ranking in rankings]
        rules = np.full(len(rows), NO_RULE)
        if self.method == Method.ranked:
            votes = [each.ranking.attachment_rules.gather(each.choices) for each in picks]
            readings, voters = np.concatenate(votes, axis=1)
            rules = strongest(readings, voters, self._strengths, len(rows))
        return Readings(rows, np.column_stack([each.tags for each in picks]), rules, picks)

    def _pick(self, ranking: Ranking, rows: Indices, ranks: Indices) -> Picks:
        if self.min_probability:
            tags, probabilities = ranking.climb(self.min_probability)
            return Picks(ranking, tags, ranking.choices.find(rows, tags), probabilities)
        choices = ranking.best(int(ranks.max(initial=0)) + 1)[rows, ranks]
        tags = np.append(ranking.choices.synsets, TOP)[choices]
        tags[(choices < 0) & (ranks > 0)] = NO_MORE
        return Picks(ranking, tags, choices, np.append(ranking.probabilities, 1)[choices])


def _check_options(method: str, model: SenseModel | None, top: int, min_probability: float) -> None:
    if method not in list(Method):
        raise InputError(f"there is no method {method}", remedy=f"Choose among {', '.join(Method)}.")
    if top < 1:
        raise InputError(f"top is {top}", remedy="Ask for 1 sense or more.")
    if not 0 <= min_probability <= 1:
        raise InputError(f"the least probability is {min_probability}", remedy="Give one from 0 to 1.")
    if method != Method.ranked and (model or top > 1 or min_probability):
        cause = f"the method {method} has no use for a tagger file, top senses or a least probability"
        raise InputError(cause, remedy="Leave them out, or choose the method ranked.")
    if top > 1 and min_probability:
        raise InputError(
            "a least probability gives each word one tag", remedy="Ask for it or for top senses."
        )
