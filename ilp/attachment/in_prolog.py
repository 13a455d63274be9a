"""Runs a theory of attachment in SWI-Prolog, giving it the facts of each word as the word comes."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import numpy as np

from ilp.attachment.native import Array, Words
from ilp.attachment.theory import Theory
from ilp.attachment.theory_text import ATTACH, DECLARATIONS, format_default
from ilp.files import PROLOG_FOLDER
from ilp.logic.reader import read_terms
from ilp.logic.swipl import Prolog
from ilp.logic.terms import Clause, signature, subterms
from ilp.logic.writer import format_atom
from ilp.progress import progress
from wordnet_bk import Lexicon
from wordnet_bk.feed import FactFeed
from wordnet_bk.predicates import PREDICATES

RULE_FILES = ("wordnet.pl", "runner.pl")
ROWS_PER_BATCH = 500

_RULE_PREDICATES = (("n", 4), ("v", 4), ("attach", 5))
_TABLES = ("nsemid", "vsemid", "idflathyp", "idVflathyp", "likely_noun_senses", "likely_verb_senses")
_KNOWN = ", ".join(
    [*(f"{name}/2" for name in (*PREDICATES, *_TABLES)), "n/4, v/4, attach/5, default/2, weight/1"]
)


class PrologRunner:
    """A theory that is not `trusted` has no directive run, and no clause that could do harm."""

    def __init__(self, theory: Theory, lexicon: Lexicon, *, trusted: bool) -> None:
        self._file = str(Path(theory.source or "theory.pl").absolute())
        sentences = list(read_terms(theory.program, theory.source))
        heads = [signature(Clause.from_term(sentence.term).head) for sentence in sentences]
        self._rules = _rule_indices(
            theory, zip(heads, (sentence.text for sentence in sentences), strict=True)
        )
        used = {predicate for rule in theory.rules for _, predicate, _ in rule.conditions}
        self._feed = FactFeed(lexicon, PREDICATES if theory.foreign else used)

        self._prolog = prolog = Prolog("deciding.pl")
        self.close = prolog.close
        for name in RULE_FILES:
            prolog.load(name, (PROLOG_FOLDER / name).read_text("utf-8"), "theory")
        prolog.run(f"theory:({DECLARATIONS.strip(':- .')})")
        # A bare list of clauses leaves unsaid how they decide.
        unsaid = {("attach", 5): ATTACH["strongest"], ("default", 2): format_default(theory.default, 0)}
        program = "\n".join([theory.program, *(text for head, text in unsaid.items() if head not in heads)])
        if trusted:
            prolog.load(self._file, program, "theory")
        else:
            file, text = format_atom(self._file), format_atom(program)
            prolog.run(f"deciding:load_harmless({file}, {text}, {list(theory.foreign)}-[{_KNOWN}])")
        own = chain.from_iterable(subterms(each.term) for each in sentences if each.line in theory.foreign)
        self._tell(term for term in own if isinstance(term, str))

    def decide(self, words: Words) -> tuple[Array, Array, Array]:
        """Whether it is the noun, the weight in thousandths (NaN: the rule's own), and the rule."""
        found = np.concatenate(
            [np.zeros(0, np.int64), *(numbers for _, numbers in self._ask("decide", words))]
        )
        is_noun, is_weighed, weight, predicate, nth = found.reshape(-1, 5).T
        return is_noun == 1, np.where(is_weighed, weight, np.nan), self._rule(predicate, nth)

    def covering(self, words: Words) -> tuple[Array, Array]:
        found = [
            numbers.reshape(-1, 3) + np.array([start, 0, 0])
            for start, numbers in self._ask("covering", words)
        ]
        rows, predicate, nth = np.concatenate([np.zeros((0, 3), np.int64), *found]).T
        rules = self._rule(predicate, nth)
        return rows[rules >= 0], rules[rules >= 0]

    def _rule(self, predicate: Array, nth: Array) -> Array:
        return self._rules[predicate, np.minimum(nth, self._rules.shape[1] - 1)]

    def _ask(self, question: str, words: Words) -> Iterator[tuple[int, Array]]:
        self._tell(chain.from_iterable(words))
        rows = [f"q({','.join(map(format_atom, row))})" for row in zip(*words, strict=True)]
        with progress("SWI-Prolog", len(rows)) as advance:
            for start in range(0, len(rows), ROWS_PER_BATCH):
                batch = rows[start : start + ROWS_PER_BATCH]
                goal = f"deciding:{question}([{','.join(batch)}], {format_atom(self._file)}, Reply)"
                yield start, self._prolog.numbers(goal)
                advance(len(batch))

    def _tell(self, words: Iterable[str]) -> None:
        if facts := self._feed.facts_for(words):
            self._prolog.run(f"forall(lists:member(Fact, [{','.join(facts)}]), assertz(theory:Fact))")


def _rule_indices(theory: Theory, clauses: Iterable[tuple[tuple[str, int], str]]) -> Array:
    """`[predicate, nth]` is the index of the rule that is that predicate's nth clause, or -1."""
    rows: list[list[int]] = [[-1] for _ in _RULE_PREDICATES]
    index = 0
    for head, text in clauses:
        if head in _RULE_PREDICATES:
            is_rule = index < len(theory.rules) and theory.rules[index].text == text
            rows[_RULE_PREDICATES.index(head)].append(index if is_rule else -1)
            index += is_rule
    width = max(map(len, rows)) + 1
    return np.array([row + [-1] * (width - len(row)) for row in rows])
