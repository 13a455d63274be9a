"""Decides attachments with a theory, natively or in SWI-Prolog."""

from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np

from ilp.attachment.native import Array, Matcher, Words
from ilp.attachment.theory import Theory
from ilp.errors import InputError
from ilp.progress import log
from wordnet_bk import Lexicon

if TYPE_CHECKING:
    from ilp.attachment.in_prolog import PrologRunner

ENGINES = ("native", "swipl")
NO_RULE = -1


class Decisions(NamedTuple):
    """For each row: the attachment, the probability of it, and the index of the deciding rule."""

    is_noun: Array
    probability: Array
    rule: Array

    def attachments(self) -> list[str]:
        return np.where(self.is_noun, "N", "V").tolist()


class Predictor:
    """Use it in a `with` block, which ends its SWI-Prolog if it has one.

    The native engine leaves a theory with foreign clauses to SWI-Prolog, once sure that they only compute.
    """

    def __init__(self, theory: Theory, lexicon: Lexicon, engine: str = "native") -> None:
        if engine not in ENGINES:
            raise InputError(f"there is no engine {engine}", remedy="Choose native or swipl.")
        self.theory = theory
        self._prolog: PrologRunner | None = None
        # Whole thousandths add up alike in both engines, whatever the order. The default's comes last.
        weights = np.array([*(rule.strength for rule in theory.rules), theory.default_weight])
        self._weights = np.trunc(weights * 1000 + np.copysign(0.5, weights))
        self._for_noun = np.array([*(rule.attachment == "N" for rule in theory.rules), theory.default == "N"])
        if engine == "native" and not theory.foreign:
            self._matcher = Matcher(theory.rules, lexicon)
            return
        from ilp.attachment import in_prolog

        self._prolog = in_prolog.PrologRunner(theory, lexicon, trusted=engine == "swipl")
        if engine == "native":
            place = f"{theory.source}:" if theory.source else "Line "
            log.info("%s%d needs SWI-Prolog, which runs this theory.", place, theory.foreign[0])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._prolog:
            self._prolog.close()

    def decide(self, words: Words) -> Decisions:
        """`words` has a column for each of the verb, its object, the preposition and its object."""
        is_noun, weight, rule = self._prolog.decide(words) if self._prolog else self._decide_natively(words)
        weight = np.where(np.isnan(weight), self._weights[rule], weight)
        return Decisions(is_noun, 0.5 + 0.5 * np.tanh(weight / 2000), rule)

    def covering(self, words: Words) -> tuple[Array, Array]:
        """Every pair of a row and the index of a rule whose body holds for it, in order."""
        if self._prolog:
            rows, rules = self._prolog.covering(words)
        else:
            pairs = [(rows + block.start, rules) for block, rows, rules in self._matcher.blocks(words)]
            rows, rules = np.concatenate([np.zeros((2, 0), np.int64), *pairs], axis=1)
        return np.divmod(np.sort(rows * len(self._weights) + rules), len(self._weights))

    def _decide_natively(self, words: Words) -> tuple[Array, Array, Array]:
        combine, size = self.theory.combine, len(self.theory.rules)
        keys = () if combine == "first" else (~self._for_noun[:-1], -self._weights[:-1])
        by_rank = np.r_[np.lexsort((np.arange(size), *keys)), NO_RULE]
        ranks, signed = np.argsort(by_rank[:-1]), np.where(self._for_noun, self._weights, -self._weights)
        margin, best = np.full(len(words[0]), signed[-1]), np.full(len(words[0]), size)
        for block, rows, rules in self._matcher.blocks(words):
            rank = ranks[rules]
            if combine == "sum":  # the deciding rule is the strongest on the winning side
                margin[block] += np.bincount(rows, signed[rules], block.stop - block.start)
                rank[self._for_noun[rules] != (margin[block] >= 0)[rows]] = size
            np.minimum.at(best[block], rows, rank)
        rule = by_rank[best]
        if combine == "sum":
            return margin >= 0, np.abs(margin), rule
        return self._for_noun[rule], self._weights[rule], rule
