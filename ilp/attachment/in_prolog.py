"""Runs a theory of attachment in SWI-Prolog, giving it the facts of each word as the word comes."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import numpy as np

from ilp.attachment.native import Array, Words
from ilp.attachment.theory import Theory
from ilp.attachment.theory_file import RULE_PREDICATES
from ilp.attachment.theory_text import ATTACH, DECLARATIONS, format_default
from ilp.files import PROLOG_FOLDER
from ilp.logic.reader import Sentence, read_terms
from ilp.logic.swipl import Prolog
from ilp.logic.terms import Clause, Signature, signature, subterms
from ilp.logic.writer import format_atom
from ilp.progress import progress
from wordnet_bk import Lexicon
from wordnet_bk.feed import BACKGROUND_NAMES, ID_PREDICATES, WORD_TABLES, FactFeed
from wordnet_bk.predicates import PREDICATES

RULE_FILES = ("wordnet.pl", "runner.pl")
ROWS_PER_BATCH = 500

# So that a theory's clause for one of these adds to the background, and does not replace it.
OPEN_PREDICATES = ", ".join(f"dynamic({name}/2), multifile({name}/2)" for name in ID_PREDICATES)

_KNOWN = ", ".join(f"{name}/2" for name in (*BACKGROUND_NAMES, "default"))
_KNOWN += ", n/4, v/4, attach/5, weight/1, sum_of_weights/5, strongest_rule/5"


class PrologRunner:
    """A theory that is not `trusted` has no directive run, and no clause that does more than compute."""

    def __init__(self, theory: Theory, lexicon: Lexicon, *, trusted: bool) -> None:
        self._file = str(Path(theory.source or "theory.pl").absolute())
        used = {predicate for rule in theory.rules for _, predicate, _ in rule.conditions}
        self._feed = FactFeed(lexicon, PREDICATES if theory.foreign else used)
        self._told: set[str] = set()
        self._prolog = Prolog("deciding.pl")
        self.close = self._prolog.close
        try:
            self._load(theory, trusted)
        except BaseException:
            self.close()
            raise

    def _load(self, theory: Theory, trusted: bool) -> None:
        prolog, file = self._prolog, format_atom(self._file)
        for name in RULE_FILES:
            prolog.run(f"ensure_loaded(theory:{format_atom(str(PROLOG_FOLDER / name))})")
        prolog.run(f"theory:({OPEN_PREDICATES}, {DECLARATIONS.strip(':- .')}, dynamic(attach/5))")
        sentences = list(read_terms(theory.program, theory.source))
        heads = {signature(Clause.from_term(sentence.term).head) for sentence in sentences}
        # A bare list of clauses leaves unsaid how they decide.
        unsaid = {("attach", 5): ATTACH["strongest"], ("default", 2): format_default(theory.default, 0)}
        ending = "".join(f"\n{text}" for head, text in unsaid.items() if head not in heads)
        if trusted:
            prolog.load(self._file, theory.program + ending, "theory")
        else:
            prolog.run(f"deciding:load_harmless({file}, {format_atom(theory.program + ending)}, [{_KNOWN}])")
        for (name, arity), places in _places(theory, [*sentences, *read_terms(ending)]).items():
            prolog.run(f"deciding:number_rules({name}/{arity}, [{','.join(places)}], {file})")
        if theory.foreign:
            prolog.services["facts"] = lambda word: self._telling([word])
            prolog.run(f"deciding:fetch_on_demand([{','.join(WORD_TABLES)}])")
            own = (subterms(each.term) for each in sentences if each.line in theory.foreign)
            prolog.run(self._telling(term for term in chain.from_iterable(own) if isinstance(term, str)))

    def decide(self, words: Words) -> tuple[Array, Array, Array]:
        """Whether it is the noun, the weight in thousandths (NaN: the rule's own), and the rule."""
        found = [numbers.reshape(-1, 4) for _, numbers in self._ask("decide", words)]
        is_noun, is_weighed, weight, rule = np.concatenate([np.zeros((0, 4), np.int64), *found]).T
        return is_noun == 1, np.where(is_weighed, weight, np.nan), rule

    def covering(self, words: Words) -> tuple[Array, Array]:
        found = [each.reshape(-1, 2) + np.array([start, 0]) for start, each in self._ask("covering", words)]
        rows, rules = np.concatenate([np.zeros((0, 2), np.int64), *found]).T
        return rows, rules

    def _ask(self, question: str, words: Words) -> Iterator[tuple[int, Array]]:
        self._prolog.run(self._telling(chain.from_iterable(words)))
        rows = [f"q({','.join(map(format_atom, row))})" for row in zip(*words, strict=True)]
        with progress("SWI-Prolog", len(rows)) as advance:
            for start in range(0, len(rows), ROWS_PER_BATCH):
                batch = rows[start : start + ROWS_PER_BATCH]
                goal = f"deciding:{question}([{','.join(batch)}], {format_atom(self._file)}, Reply)"
                yield start, self._prolog.numbers(goal)
                advance(len(batch))

    def _telling(self, words: Iterable[str]) -> str:
        """The goal that adds the facts of the words that are new."""
        new = set(words) - self._told
        self._told |= new
        listed, facts = ",".join(map(format_atom, new)), ",".join(self._feed.facts_for(new))
        return f"deciding:add_words([{listed}], [{facts}])"


def _places(theory: Theory, sentences: Iterable[Sentence]) -> dict[Signature, list[str]]:
    """`Index-Line` for each clause of n/4, v/4 and attach/5, with the index -1 if it is no rule."""
    places: dict[Signature, list[str]] = {head: [] for head in RULE_PREDICATES}
    index = 0
    for sentence in sentences:
        if (head := signature(Clause.from_term(sentence.term).head)) in places:
            is_rule = index < len(theory.rules) and theory.rules[index].text == sentence.text
            places[head].append(f"{index if is_rule else -1}-{sentence.line}")
            index += is_rule
    return places
