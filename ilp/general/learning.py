"""Puts a loaded task to the learners."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ilp.errors import InputError
from ilp.general.background import ALEPHS_DEPTH, PrologBackground
from ilp.general.declarations import Declarations, called, spelt
from ilp.general.diagnosis import faults_in_modes, is_undefined, reasons
from ilp.general.languages import make_language
from ilp.general.program import Program, parse_program
from ilp.general.program_text import format_program
from ilp.learn.bitsets import Array, Bitset, bitset, count
from ilp.learn.language import Candidate, Language
from ilp.learn.learners import Learnt, LearntRule, learn
from ilp.learn.modes import CONSTANT, OUTPUT, Mode
from ilp.learn.prover import Answers
from ilp.learn.settings import LEARNERS, Settings, one_of
from ilp.learn.task import Task
from ilp.logic.terms import Var
from ilp.logic.writer import format_clause
from ilp.progress import log
from wordnet_bk import Lexicon
from wordnet_bk.feed import gloss

NEGATIVE = 1


class Learner:
    """One choice of learner and settings. Its runs share the covers that they compute."""

    def __init__(
        self,
        declarations: Declarations,
        background: PrologBackground,
        lexicon: Lexicon | None,
        choices: dict[str, Any],
    ) -> None:
        self.declarations, self.background = declarations, background
        self.lexicon, self.choices = lexicon, choices
        given = {name: value for name, value in choices.items() if name != "learner"}
        # Without negatives, a decision list takes every other answer to be wrong.
        could_be_function = not background.labels.any() and all(map(_answer_places, background.heads))
        default = "clog" if could_be_function else "progol"
        self.name = one_of("the learner", choices.get("learner", default), LEARNERS)
        self.settings = Settings().updated(**_settings_for(self.name, declarations.settings, given))
        self.is_function = could_be_function and self.name == "clog"
        background.use(self.settings, limit_depth=True)
        if not background.labels.any() and not self.is_function:
            log.warning("There are no negative examples, so no clause is too general.")
        elif self.is_function and "learner" not in choices:
            log.info("There are no negative examples, so clog learns: every other answer counts as wrong.")
        self._answers = Answers(background)
        self.bodies = {head: self._usable(declarations.body_for(head)) for head in background.heads}
        self.languages = self._languages(self.settings)

    def _languages(self, settings: Settings) -> list[Language]:
        languages, lexicon = [], None if self.declarations.extends_wordnet else self.lexicon
        for head, body in self.bodies.items():
            places = _answer_places(head) if self.is_function else ()
            languages.append(
                make_language(self.background, head, body, settings, places, self._answers, lexicon)
            )
        return languages

    def _usable(self, body: Sequence[Mode]) -> list[Mode]:
        recursive = [mode for mode in body if called(mode) in self.background.targets]
        unusable = [
            mode for mode in recursive if called(mode) != mode.signature or not self.name.startswith("progol")
        ]
        for mode in unusable:
            log.warning("%s does not learn recursion through %s, so that mode is left out.", self.name, mode)
        return [mode for mode in body if mode not in unusable and not is_undefined(self.background, mode)]

    def learn(self, training: Array, source: str, *, insist: bool) -> Program:
        """If it must `insist` on a rule and there is none, the error says why."""
        self.background.use(self.settings, limit_depth=True)
        task = self._task(training)
        if not task.classes():
            raise InputError("there are no positive examples", source, remedy="Put some in the .f file.")
        learnt = learn(task, self.name)
        if insist and not learnt.stopped and not any(map(_is_general, learnt.rules)):
            raise InputError("no rule was learnt", source, remedy=self._why_nothing(task))
        rules = list({(rule.clause, rule.label): rule for rule in learnt.rules}.values())
        if self.name not in ("progol", "progol-max"):  # elsewhere a repeated clause may have a part to play
            rules = learnt.rules
        if insist:
            self._report(task, replace(learnt, rules=rules))
        record = {"task": ", ".join(map(spelt, sorted(self.background.targets))), "learner": self.name}
        record |= {"wordnet": self.lexicon.version} if self.lexicon else {}
        record |= {"stopped": learnt.stopped} if learnt.stopped else {}
        remark = partial(gloss, self.lexicon) if self.lexicon else None
        return parse_program(format_program(rules, record, self.settings, self.background, remark))

    def _why_nothing(self, task: Task) -> str:
        if self.settings.minpos > 2:  # a language leaves out the literals that minpos rules out
            task.languages = self._languages(self.settings.updated(minpos=2))
        found = reasons(self.declarations, self.background, task) + self._cut_short()
        return "Why:" + "".join(f"\n- {reason}" for reason in found)

    def _cut_short(self) -> list[str]:
        depth = self.settings.depth or ALEPHS_DEPTH
        line = f"Some proofs by recursive clauses were cut short at depth {depth}, and counted as failures."
        return [line] * self.background.cut_short

    def _task(self, training: Array) -> Task:
        background, labels = self.background, self.background.labels
        if self.is_function:
            keys: dict[tuple[int, ...], int] = {}
            labels = labels.copy()
            for language in self.languages:
                rows = language.values[language.matching][:, language.answers].tolist()
                labels[language.matching] = [keys.setdefault(tuple(row), len(keys)) for row in rows]
        is_recursive = any(
            mode.signature in background.targets for body in self.bodies.values() for mode in body
        )
        positives = np.flatnonzero(training & (background.labels == 0))
        background.begin(positives.tolist() if is_recursive else ())

        def admit(clause: Candidate) -> Bitset:
            background.add_clauses(format_clause(clause.clause()))
            covered = np.zeros(len(labels), bool)
            covered[positives] = background.proves(positives)
            return bitset(covered)

        return Task(
            languages=self.languages,
            labels=labels,
            training=bitset(training),
            settings=self.settings.updated(generalise=False),  # it needs two classes with rules
            order=np.arange(len(labels)),
            default=None if self.is_function else NEGATIVE,
            keeps_facts=self.settings.minpos <= 1,
            admit=admit if is_recursive else None,
        )

    def _report(self, task: Task, learnt: Learnt) -> None:
        for fault in faults_in_modes(self.declarations, self.background):
            log.warning("%s", fault)
        for line in self._cut_short():
            log.info("%s", line)
        if facts := sum(not _is_general(rule) for rule in learnt.rules):
            log.info("Examples kept as facts, since no rule generalises them: %d.", facts)
        if (
            self.name != "weighted"
            and not task.admit
            and (left := count(learnt.uncovered & bitset(self.background.labels == 0)))
        ):
            log.info("Positive examples left uncovered: %d.", left)


def _settings_for(learner: str, own: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    """Aleph's defaults, and a task's limits on a clause's errors, are made for covering."""
    if learner == "weighted":
        unbounded = {"noise": None, "minacc": 0, "minscore": None, "evalfn": "contrast", "m": 4}
        return {"seeds": 30, "minpos": 2, "max_rules": 200} | own | unbounded | given
    return ({"noise": None} if learner == "clog" else {}) | own | given


def _answer_places(head: Mode) -> list[int]:
    """The outputs, or else a constant in the last place, as in `class(+animal, #class)`."""
    return head.positions(OUTPUT) or [at for at in head.positions(CONSTANT) if at == len(head.places) - 1]


def _is_general(rule: LearntRule) -> bool:
    return any(isinstance(argument, Var) for argument in rule.head.arguments)
